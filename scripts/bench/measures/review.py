"""Reviewing whole games between two bots, as the page does."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from http.client import HTTPConnection
from statistics import median

from figures import Figure, now_ms
from generator import UNLIMITED
from program import Program, Server

from .bots import play_hinted

GAMES = 3
TURNS_AT_ONCE = 2


def finished_game(server: Server, rules: str) -> tuple[str, str]:
    """Its path and its token."""
    created = server.call("/api/games", {"rules": rules, "players": [{"bot": 4}, {"bot": 3}]})
    path, token = f"/api/games/{created['id']}", created["token"]
    while not server.call(path, token=token)["finished"]:
        time.sleep(0.2)
    return path, token


def _review(server: Server, path: str, token: str) -> tuple[float, float]:
    """The times until the first verdicts and until the last."""
    started, times = now_ms(), []
    review = server.call(f"{path}/review?turns=0", token=token)
    while review["judged"] < len(review["turns"]):
        review = server.call(f"{path}/review?turns={review['judged'] + TURNS_AT_ONCE}", token=token)
        times.append(now_ms() - started)
    return times[0], times[-1]


def measure(program: Program) -> Iterator[Figure]:
    with program.serve() as server:
        for rules in ("scrabble-ru", "erudit", "scrabble-en"):
            times = [_review(server, *finished_game(server, rules)) for _ in range(GAMES)]
            name = f"A review under `{rules}`, slowest of {GAMES}"
            yield Figure(f"{name}: first verdicts", max(first for first, _ in times), 1000, "ms")
            yield Figure(f"{name}: all of them", max(last for _, last in times) / 1000, 10, "s")


def beside_a_game(program: Program) -> Iterator[Figure]:
    """Level 4's replies while another connection reviews games, and for as many games alone."""
    with program.serve(*UNLIMITED) as server, ThreadPoolExecutor() as pool:
        finished = [finished_game(server, "scrabble-ru") for _ in range(GAMES)]
        play_hinted(server, 4)
        reader = replace(server, connection=HTTPConnection("127.0.0.1", server.connection.port))
        reviews = pool.submit(lambda: [_review(reader, *game) for game in finished])
        games = []
        while not reviews.done():
            games.append(play_hinted(server, 4)[1])
        reviews.result()
        beside = [reply for replies in games for reply in replies]
        alone = [reply for _ in games for reply in play_hinted(server, 4)[1]]
    for name, replies in ("alone", alone), ("beside a review", beside):
        yield Figure(
            f"Level 4's reply {name}, median of {len(replies)}", median(replies), None, "ms"
        )
        yield Figure("The same, the slowest", max(replies), None, "ms")
