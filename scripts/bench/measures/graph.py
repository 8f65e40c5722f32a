"""Building the word graph of a list, and of one ten times as long."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from figures import Figure
from program import Program
from runs import Run, children_cpu_ms, net_ms
from workload import ALL_MOVES, Workload

GROWTH = 10
CONTEXT = 3
TRIES_PER_WORD = 50


def measure(program: Program, work: Workload) -> Iterator[Figure]:
    words = work.words.read_text("utf-8").split()
    large = replace(work, words=program.folder / "large.txt")
    large.words.write_text("\n".join(_grown(words)), encoding="utf-8")
    pairs = [
        (
            Run(each.moves(program, "--threads", "1", *ALL_MOVES)),
            Run([str(program.binary), "words", "check", "--words", str(each.words), words[0]]),
        )
        for each in (work, large)
    ]
    small_ms, large_ms = net_ms(pairs, work.rounds, children_cpu_ms)
    yield Figure(f"Building the word graph of {len(words):,} words", small_ms, 150, "ms")
    yield Figure(f"The same for {GROWTH} times the words", large_ms / small_ms, 12, "×")


def _grown(words: list[str]) -> list[str]:
    """`words` among made-up ones, where each letter follows the last few as in some real word."""
    followers = defaultdict(list)
    for word in words:
        padded = " " * CONTEXT + word + " "
        for end in range(CONTEXT, len(padded)):
            followers[padded[end - CONTEXT : end]].append(padded[end])

    rng, grown, wanted = random.Random(1), set(words), GROWTH * len(words)
    longest = max(map(len, words))
    for _ in range(TRIES_PER_WORD * wanted):
        padded = " " * CONTEXT
        while (letter := rng.choice(followers[padded[-CONTEXT:]])) != " ":
            padded += letter
        if 2 <= len(padded) - CONTEXT <= longest:
            grown.add(padded[CONTEXT:])
        if len(grown) == wanted:
            return sorted(grown)
    raise RuntimeError("the word list is too small to make up enough words from")
