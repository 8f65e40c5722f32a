"""Measures a release binary, and prints a Markdown table. Fails if a target is missed."""

import argparse
import sys
import tempfile
from pathlib import Path

from measures import MEASURES
from program import Program

RELEASE = Path(__file__).resolve().parents[2] / "target" / "release" / "slovoteka"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 scripts/bench", description=__doc__)
    parser.add_argument("--binary", type=Path, default=RELEASE)
    parser.add_argument("--only", choices=MEASURES, action="append", help="may be repeated")
    options = parser.parse_args()
    if not options.binary.is_file():
        parser.error(f"there is no {options.binary}: run cargo build --release")

    print("| Measure | Figure | Target | Verdict |\n|---|---|---|---|")
    missed = False
    for name in options.only or MEASURES:
        with tempfile.TemporaryDirectory() as folder:
            for figure in MEASURES[name](Program(options.binary.resolve(), Path(folder))):
                print(figure.row(), flush=True)
                missed |= not figure.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
