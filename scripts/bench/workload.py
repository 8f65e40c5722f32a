"""What the move generator is measured on, and against whom."""

import argparse
import shlex
from dataclasses import dataclass
from pathlib import Path

from program import Program
from runs import Command

ALL_MOVES = ("--summary", "--format", "tsv")
BEST_MOVE = ("--top", "1", "--format", "tsv")


@dataclass(frozen=True)
class Peer:
    name: str
    command: Command


@dataclass(frozen=True)
class Workload:
    rules: str
    words: Path
    positions: list[str]
    repeats: int
    rounds: int
    all_peers: list[Peer]
    best_peers: list[Peer]
    equity_peers: list[Peer]

    def moves(self, program: Program, *options: str) -> list[str]:
        words = str(self.words)
        return [str(program.binary), "moves", "--rules", self.rules, "--words", words, *options]

    def write_positions(self, program: Program, repeats: int) -> Path:
        path = program.folder / f"positions-{repeats}.cgp"
        path.write_bytes("".join(f"{line}\n" for line in self.positions).encode() * repeats)
        return path


def add_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("measures that need --words, and most of them --positions")
    group.add_argument("--rules", default="scrabble-ru", help="a preset or a rule file")
    group.add_argument("--words", type=Path, help="a word a line, in UTF-8")
    group.add_argument("--positions", type=Path, help="CGP lines, or a TSV that starts with them")
    group.add_argument("--repeats", type=int, default=20, help="passes over the positions a run")
    group.add_argument("--rounds", type=int, default=7, help="runs to take the median of")
    answers = {
        "all": "moves, score sum and best score",
        "best": "the best score",
        "equity": "the score of its best turn by equity",
    }
    for mode, answer in answers.items():
        group.add_argument(
            f"--peer-{mode}",
            nargs=2,
            action="append",
            default=[],
            metavar=("NAME", "COMMAND"),
            help=f"reads CGP lines and prints {answer}; may be repeated",
        )


def from_options(options: argparse.Namespace) -> Workload | None:
    if not options.words:
        return None
    lines = options.positions.read_text("utf-8").splitlines() if options.positions else []
    cells = (line.split("\t")[0] for line in lines)
    return Workload(
        rules=options.rules,
        words=options.words,
        # A header or a blank line has no rows.
        positions=[cell for cell in cells if "/" in cell],
        repeats=options.repeats,
        rounds=options.rounds,
        all_peers=[Peer(name, shlex.split(command)) for name, command in options.peer_all],
        best_peers=[Peer(name, shlex.split(command)) for name, command in options.peer_best],
        equity_peers=[Peer(name, shlex.split(command)) for name, command in options.peer_equity],
    )
