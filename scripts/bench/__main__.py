"""Measures a release binary, and prints a Markdown table. Fails if a target is missed."""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import workload
from figures import Figure
from measures import GENERATOR_MEASURES, MEASURES
from program import Program

RELEASE = Path(__file__).resolve().parents[2] / "target" / "release" / "slovoteka"


def _on(work: workload.Workload, name: str, program: Program) -> Iterator[Figure]:
    return GENERATOR_MEASURES[name](program, work)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 scripts/bench", description=__doc__)
    parser.add_argument("--binary", type=Path, default=RELEASE)
    names = [*MEASURES, *GENERATOR_MEASURES]
    parser.add_argument("--only", choices=names, action="append", help="may be repeated")
    workload.add_options(parser)
    options = parser.parse_args()
    if not options.binary.is_file():
        parser.error(f"there is no {options.binary}: run cargo build --release")
    measures = dict(MEASURES)
    if work := workload.from_options(options):
        measures |= {name: partial(_on, work, name) for name in GENERATOR_MEASURES}
    elif options.peer_all or options.peer_best or GENERATOR_MEASURES.keys() & (options.only or []):
        parser.error("the move generator's measures need --words and --positions")

    print("| Measure | Figure | Target | Verdict |\n|---|---|---|---|")
    missed = False
    for name in options.only or measures:
        with tempfile.TemporaryDirectory() as folder:
            for figure in measures[name](Program(options.binary.resolve(), Path(folder))):
                print(figure.row(), flush=True)
                missed |= not figure.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
