"""The round trip of a move's preview, as the board fills."""

from collections.abc import Iterator
from itertools import islice
from statistics import quantiles

from erudit import Game
from figures import Figure, now_ms
from program import Program

GAMES = 3
TURNS = 24
TRIALS_A_TURN = 100


def measure(program: Program) -> Iterator[Figure]:
    words = program.output("words", "list", "--words", "ru").split()
    words.sort(key=len, reverse=True)
    times, legal = [], 0
    with program.serve() as server:
        for _ in range(GAMES):
            game = Game(server)
            for _ in range(TURNS):
                accepted = []
                for tiles in list(islice(game.trials(words), TRIALS_A_TURN)):
                    started = now_ms()
                    verdict = game.call("/preview", {"play": tiles})
                    times.append(now_ms() - started)
                    if verdict["play"]:
                        accepted.append(tiles)
                legal += len(accepted)
                game.take_turn(max(accepted, key=len, default=None))
    name = f"A move's preview, 99th percentile of {len(times):,} ({legal:,} legal)"
    yield Figure(name, quantiles(times, n=100)[98], 2, "ms")
