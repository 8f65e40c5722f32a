"""Measures an archive's binary, and prints a Markdown table. Fails if a target is missed."""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import workload
from figures import Figure
from measures import MEASURES, POSITION_MEASURES, WORD_MEASURES, Measure
from program import Program

RELEASE = Path(__file__).resolve().parents[2] / "target" / "archive" / "slovoteka"


def _on(work: workload.Workload, measure: Measure, program: Program) -> Iterator[Figure]:
    return measure(program, work)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 scripts/bench", description=__doc__)
    parser.add_argument("--binary", type=Path, default=RELEASE)
    names = [*MEASURES, *WORD_MEASURES, *POSITION_MEASURES]
    parser.add_argument("--only", choices=names, action="append", help="may be repeated")
    workload.add_options(parser)
    options = parser.parse_args()
    if not options.binary.is_file():
        parser.error(f"there is no {options.binary}: run cargo build --profile archive")
    measures = dict(MEASURES)
    if work := workload.from_options(options):
        possible = WORD_MEASURES | (POSITION_MEASURES if work.positions else {})
        measures |= {name: partial(_on, work, measure) for name, measure in possible.items()}
    wanted = {
        *(options.only or []),
        *(["all-moves"] if options.peer_all + options.peer_best + options.peer_equity else []),
    }
    for name in wanted - measures.keys():
        parser.error(
            f"{name} needs --words" + ("" if name in WORD_MEASURES else " and --positions")
        )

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
