"""Many live games at once, and what they leave in memory afterwards."""

import time
from collections.abc import Iterator

from figures import Figure
from generator import UNLIMITED, generate
from program import Program

GAMES = 2_000
STREAMS = 5_000
# A little above the target, which a schedule of exactly 1,000 could only approach.
TURNS_A_SECOND = 1_020
TURNS_A_GAME = 18

WAVE = 20_000
# A game is dropped after 30 s alone, by a sweep every 5 s.
IDLE_SECONDS = 40


def live(program: Program) -> Iterator[Figure]:
    with program.serve(*UNLIMITED) as server:
        seen = generate(program, server, "play", GAMES, STREAMS, TURNS_A_SECOND, TURNS_A_GAME)
        memory = server.process.resident_mb()
    name = f"Durable turns in {seen['games']:,} games with {seen['streams']:,} streams"
    yield Figure(name, seen["turns"] / seen["seconds"], 1_000, "a second", at_least=True)
    share = 100 * seen["plays"] / seen["turns"]
    yield Figure(f"Of the {seen['turns']:,} turns, those that lay tiles", share, None, "%")
    yield Figure("A turn seen at all other seats, median", seen["median_ms"], None, "ms")
    yield Figure("The same, 99th percentile", seen["p99_ms"], 50, "ms")
    yield Figure("The same, worst", seen["worst_ms"], None, "ms")
    yield Figure("Peak memory under that load", memory, 250, "MB")


def idle(program: Program) -> Iterator[Figure]:
    """An allocator may keep what was freed, so the proof is that new games reuse it."""
    with program.serve(*UNLIMITED) as server:
        generate(program, server, "fill", 1)
        empty = server.process.resident_mb()
        generate(program, server, "fill", WAVE)
        first = server.process.resident_mb()
        time.sleep(IDLE_SECONDS)
        generate(program, server, "fill", WAVE)
        second = server.process.resident_mb()
    yield Figure(f"Memory that {WAVE:,} new games add", first - empty, None, "MB")
    growth = 100 * (second - first) / (first - empty)
    yield Figure("What as many more add once those are idle, against that", growth, 25, "%")
