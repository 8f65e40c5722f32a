"""Hangman's statistics after very many rounds, against a few."""

import json
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing
from datetime import date, timedelta
from pathlib import Path
from statistics import median

from figures import Figure, now_ms
from program import Program, Server

FEW, MANY = 100, 100_000
RUNS = 200
# "No longer" leaves room for noise.
MOST_RATIO = 1.5
KEY = "a-key-that-is-long-enough"
# The last format that kept only a log of results, which the program sums up when it first opens it.
FIXTURE = Path(__file__).parents[3] / "tests/fixtures/format-6/slovoteka.db"


def _result(number: int) -> str:
    """Every tenth round is a day's word."""
    day = date(1990, 1, 1) + timedelta(days=number // 10)
    mode = {"random": None} if number % 10 else {"daily": day.isoformat()}
    return json.dumps({"mode": mode, "word": "ЖИРАФ", "misses": number % 8})


def _store(program: Program, rounds: int) -> str:
    folder = program.folder / f"hangman-{rounds}"
    folder.mkdir()
    with closing(sqlite3.connect(shutil.copy(FIXTURE, folder))) as database, database:
        database.execute("DELETE FROM hangman_results")
        results = ((_result(number),) for number in range(rounds))
        database.executemany("INSERT INTO hangman_results VALUES (NULL, 0, ?)", results)
    return str(folder)


def _read(server: Server) -> float:
    started = now_ms()
    server.call("/api/hangman/statistics")
    server.call("/api/hangman/my-statistics", token=KEY)
    return now_ms() - started


def _finish_round(server: Server) -> float:
    begun = server.call("/api/hangman/rounds", {"mode": "friend", "word": "я"}, KEY)
    started = now_ms()
    server.call(f"/api/hangman/rounds/{begun['id']}/guesses", {"letter": "я"}, KEY)
    return now_ms() - started


def measure(program: Program) -> Iterator[Figure]:
    with ExitStack() as stack:
        servers = [
            stack.enter_context(program.serve(data_dir=_store(program, rounds)))
            for rounds in (FEW, MANY)
        ]
        if [it.call("/api/hangman/statistics")["played"] for it in servers] != [FEW, MANY]:
            raise RuntimeError("the statistics do not count every round")
        for name, step in (("Hangman's statistics", _read), ("Counting a round", _finish_round)):
            runs = [[step(server) for server in servers] for _ in range(RUNS)]
            few, many = (median(times) for times in zip(*runs, strict=True))
            yield Figure(f"{name} after {MANY:,} rounds", many, None, "ms")
            yield Figure(f"{name}: {MANY:,} rounds against {FEW}", many / few, MOST_RATIO, "×")
