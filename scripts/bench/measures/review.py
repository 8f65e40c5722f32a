"""Reviewing whole games between two bots."""

import time
from collections.abc import Iterator
from typing import Any

from figures import Figure, now_ms
from program import Program, Server

GAMES = 5


def finished_game(server: Server, rules: str) -> tuple[str, str]:
    """Its path and its token."""
    created = server.call("/api/games", {"rules": rules, "players": [{"bot": 4}, {"bot": 3}]})
    path, token = f"/api/games/{created['id']}", created["token"]
    while not server.call(path, token=token)["finished"]:
        time.sleep(0.2)
    return path, token


def measure(program: Program) -> Iterator[Figure]:
    with program.serve() as server:
        for rules in ("scrabble-ru", "erudit"):
            games = [finished_game(server, rules) for _ in range(GAMES)]
            times, turns = [], 0
            for path, token in games:
                started = now_ms()
                review: Any = server.call(f"{path}/review", token=token)
                times.append(now_ms() - started)
                turns += len(review["turns"])
            name = f"A review under `{rules}`, slowest of {GAMES} games ({turns} turns)"
            yield Figure(name, max(times), 1000, "ms")
