"""A first launch: the time to its first answer, and its memory."""

from collections.abc import Iterator
from statistics import median

from erudit import Game
from figures import Figure, now_ms
from program import Program

RUNS = 20


def measure(program: Program) -> Iterator[Figure]:
    words = program.output("words", "list", "--words", "ru").split()
    times, idle, playing = [], [], []
    for _ in range(RUNS):
        started = now_ms()
        with program.serve() as server:
            times.append(now_ms() - started)
            idle.append(server.process.resident_mb())
            game = Game(server)
            game.call("/preview", {"play": next(game.trials(words))})
            playing.append(server.process.resident_mb())
    yield Figure("Server ready", median(times), 100, "ms")
    yield Figure("Server memory when ready", max(idle), 40, "MB")
    yield Figure("Server memory after a game's first preview", max(playing), 40, "MB")
