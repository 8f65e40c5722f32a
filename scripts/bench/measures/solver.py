"""Hangman's solver on every word of a list, from starting the process to its exit."""

from collections.abc import Iterator
from statistics import median

from figures import Figure, now_ms
from program import Program
from workload import Workload

RUNS = 3
# The targets are for a list of 59,201 Russian nouns.
SECONDS = 5
MOST_LOST = 1250


def measure(program: Program, work: Workload) -> Iterator[Figure]:
    times = []
    for _ in range(RUNS):
        started = now_ms()
        output = program.output("hangman", "solve", "--all", "--words", str(work.words.resolve()))
        times.append(now_ms() - started)
    won, words = map(int, output.splitlines()[-1].split("\t"))
    yield Figure(f"Hangman's solver on {words:,} words", median(times) / 1000, SECONDS, "s")
    yield Figure("Words that the solver loses", words - won, MOST_LOST + 1, "words")
