"""The static app in Chromium. The scripts in `browser/` drive it, and print their figures."""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path

from figures import Figure
from generator import UNLIMITED
from program import Program

DRIVER = Path(__file__).resolve().parents[1] / "browser" / "main.js"
SITE = Path(__file__).resolve().parents[3] / "target" / "site"


def _drive(program: Program, measure: str, *arguments: str) -> Iterator[Figure]:
    if not SITE.is_dir():
        raise SystemExit(f"there is no {SITE}: run scripts/test app")
    command = ["node", str(DRIVER), measure, str(program.folder / "profile"), *arguments]
    for line in subprocess.check_output(command, encoding="utf-8").splitlines():
        yield Figure(**json.loads(line))


def weight(program: Program) -> Iterator[Figure]:
    return _drive(program, "weight")


def slowed(program: Program) -> Iterator[Figure]:
    return _drive(program, "slowed")


def moves(program: Program) -> Iterator[Figure]:
    with program.serve(*UNLIMITED) as server:
        yield from _drive(program, "moves", f"http://127.0.0.1:{server.connection.port}")


def memory(program: Program) -> Iterator[Figure]:
    return _drive(program, "memory")


def review(program: Program) -> Iterator[Figure]:
    return _drive(program, "review")
