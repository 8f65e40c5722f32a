"""Reading a large word file, from starting the process to its exit."""

import random
from collections.abc import Iterator
from statistics import median

from figures import Figure, now_ms
from program import Program

WORDS = 600_000
RUNS = 5
LETTERS = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"


def measure(program: Program) -> Iterator[Figure]:
    rng = random.Random(1)
    words: dict[str, None] = {}
    while len(words) < WORDS:
        word = "".join(rng.choices(LETTERS, k=rng.randint(4, 15)))
        words[word] = None
    (program.folder / "large.txt").write_text("\n".join(words), encoding="utf-8")
    if len(program.output("words", "list", "--words", "large.txt").split()) != WORDS:
        raise RuntimeError("the program did not read every word")

    times = []
    for _ in range(RUNS):
        started = now_ms()
        program.output("words", "check", "--words", "large.txt", word)
        times.append(now_ms() - started)
    yield Figure(f"Reading a file of {WORDS:,} words", median(times), 1000, "ms")
