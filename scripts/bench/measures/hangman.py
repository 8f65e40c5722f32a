"""From starting the process to the end of Hangman's first screen."""

from collections.abc import Iterator
from statistics import median

from figures import Figure, now_ms
from program import Program

RUNS = 50


def measure(program: Program) -> Iterator[Figure]:
    times = []
    for _ in range(RUNS):
        started = now_ms()
        with program.start("hangman") as process:
            process.wait_for("Ошибки (0 из 7)")
            times.append(now_ms() - started)
    yield Figure("Hangman's first screen", median(times), 10, "ms")
