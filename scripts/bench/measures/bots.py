"""How well and how quickly the bots play, under `scrabble-ru` unless a figure names the rules."""

import json
import statistics
import time
from collections.abc import Iterator

from figures import Figure, now_ms
from program import Program, Server

RULES = "scrabble-ru"
MATCHES = [("2", "1", 1000, 65), ("3", "2", 1000, 65), ("4", "3", 1000, 65), ("5", "4", 400, 55)]
TOP_LEVEL = 5
LADDERS = ["original --points-limit 200", "original", "erudit", RULES, "scrabble-en"]
UNUSUAL_RULES = "\n".join(
    ["base = 'erudit'", "rack = 10", "blanks = 6", "board = '''", *["." * 21] * 21, "'''"]
)


def strength(program: Program) -> Iterator[Figure]:
    for first, second, games, target in [*MATCHES, ("4", "top", 1000, 58)]:
        options = ["--rules", RULES, "--games", str(games), "--format", "json"]
        result = json.loads(program.output("selfplay", first, second, *options))
        (low, high), (own, other) = result["interval"], result["mean_scores"]
        name = (
            f"`selfplay {first} {second}`, {games:,} games: interval {low:.1%} to {high:.1%},"
            f" mean score {own:.0f} to {other:.0f}"
        )
        yield Figure(name, 100 * result["win_rate"], target, "%", at_least=True)


def ladder(program: Program) -> Iterator[Figure]:
    for rules in LADDERS:
        options = ["--rules", *rules.split(), "--games", "1000", "--format", "json"]
        matches = [
            ("selfplay", f"r{low + 200}", f"r{low}", *options) for low in range(400, 2000, 200)
        ]
        rates = [100 * json.loads(program.output(*match))["win_rate"] for match in matches]
        name = f"A lead of 200 under `{rules}` wins {', '.join(f'{rate:.0f}' for rate in rates)}%"
        yield Figure(f"{name}: the least", min(rates), 70, "%", at_least=True)
        yield Figure("The same, the most", max(rates), 82, "%")


def unusual_rules(program: Program) -> Iterator[Figure]:
    usual, unusual = (
        statistics.median(_first_hint(program, rules) for _ in range(5))
        for rules in ({"rules": "erudit"}, {"rules_file": UNUSUAL_RULES})
    )
    name = f"A new server's first hint under unusual rules, {unusual:.0f} ms against {usual:.0f}"
    yield Figure(name, unusual / usual, 4, "×")


def _first_hint(program: Program, rules: dict[str, str]) -> float:
    with program.serve() as server:
        created = server.call("/api/games", {**rules, "hints": True, "players": [{}, {}]})
        started = now_ms()
        server.call(f"/api/games/{created['id']}/hints", {"version": 1}, created["token"])
        return now_ms() - started


def speed(program: Program) -> Iterator[Figure]:
    with program.serve() as server:
        play_hinted(server, 1)
        hints: list[float] = []
        for level in range(1, TOP_LEVEL + 1):
            games = [play_hinted(server, level) for _ in range(5 if level < TOP_LEVEL else 2)]
            replies = [reply for _, own in games for reply in own]
            hints += [hint for own, _ in games for hint in own]
            name = f"A reply of level {level}, slowest of {len(replies)}"
            yield Figure(name, max(replies), 20 if level < TOP_LEVEL else 2000, "ms")
        yield Figure(f"A hint's first step, slowest of {len(hints)}", max(hints), 1000, "ms")


def play_hinted(server: Server, level: int) -> tuple[list[float], list[float]]:
    """Follows the hints through a game with a bot. Gives the times of the hints and replies."""
    setup = {"rules": RULES, "hints": True, "players": [{}, {"bot": level}]}
    created = server.call("/api/games", setup)
    path, token = f"/api/games/{created['id']}", created["token"]
    state, hints, replies = server.call(path, token=token), [], []
    while not state["finished"]:
        started = now_ms()
        state = server.call(f"{path}/hints", {"version": state["version"]}, token)
        hints.append(now_ms() - started)
        while state["hint"]["place"] and not state["hint"]["play"]:
            state = server.call(f"{path}/hints", {"version": state["version"]}, token)
        play = state["hint"]["play"]
        turn = {"play": play["tiles"]} if play else {"exchange": ""}
        state = server.call(f"{path}/turns", {"version": state["version"], **turn}, token)
        started = now_ms()
        while state["to_move"] == 1 and not state["finished"]:
            time.sleep(0.001 if level < TOP_LEVEL else 0.02)
            state = server.call(path, token=token)
        replies.append(now_ms() - started)
    return hints, replies
