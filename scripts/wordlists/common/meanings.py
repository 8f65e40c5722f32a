"""Shortens definitions and writes them.

The file is packed as `blocks.py` describes. A line is a word in capitals and these cells: its
senses, `>BASE` for a word that it is a form of, `*` if the senses are model-written, and `^` with
the places of its stress, counted from 0.
"""

import re
from collections.abc import Mapping
from pathlib import Path

from common import blocks
from common.files import read_entries

BLOCK_BYTES = 32_000
LONGEST_SENSE = 170
SHORTEST_CUT = 30
WELL_KNOWN = 30
BASE = ">"
MODEL_WRITTEN = "*"
STRESS = "^"


def pattern(path: Path) -> re.Pattern[str]:
    """Returns what matches any regular expression of a correction file."""
    return re.compile("|".join(read_entries(path)), re.IGNORECASE)


def sense_limit(commonness: int) -> int:
    """Returns how many senses a word gets. The room goes to the common ones."""
    return 4 if commonness >= WELL_KNOWN else 2


def shorten(sense: str) -> str:
    """Drops a long sense's asides, then its last clauses, and marks a cut in mid-sentence."""
    if len(sense) > LONGEST_SENSE:
        sense = re.sub(r" \([^()]*\)", "", sense)
    if len(sense) <= LONGEST_SENSE:
        return sense
    for stop, mark in ("; ", ""), (", ", "…"), (" ", "…"):
        if (end := sense.rfind(stop, SHORTEST_CUT, LONGEST_SENSE)) > 0:
            return sense[:end] + mark
    return sense


def _read_list(path: Path) -> dict[str, int]:
    rows = (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines())
    return {word.lower(): int(n) for word, n, *_ in rows}


def listed_words(output: Path, language: str) -> dict[str, int]:
    """Returns each word of a list that is built already, in lower case, with its N."""
    return _read_list(output / f"{language}.tsv")


def write(
    output: Path,
    language: str,
    articles: Mapping[str, list[str]],
    stresses: Mapping[str, list[str]],
) -> None:
    """Writes `LANGUAGE-meanings.bin`, and prints how much of the lists it covers."""
    path = output / f"{language}-meanings.bin"
    words = articles.keys() | stresses.keys()
    lines = {word.upper(): articles.get(word, []) + stresses.get(word, []) for word in words}
    blocks.write(path, lines, BLOCK_BYTES)
    listed = listed_words(output, language)
    groups = {f"N >= {low}": {w for w, n in listed.items() if n >= low} for low in (40, 30, 0)}
    groups["secrets"] = set(_read_list(output / f"{language}-secrets.tsv"))
    shares = (f"{name}: {len(g & articles.keys()) / len(g):.1%}" for name, g in groups.items())
    print(f"{path.name}: {len(articles)} words, {path.stat().st_size} bytes;", ", ".join(shares))
