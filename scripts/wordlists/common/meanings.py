"""Shortens definitions and packs them.

A packed file is a run of blocks: the first word of the block with Е for Ё, a zero byte, a length
in two little-endian bytes, and that many bytes of zlib. A block holds lines in the order of those
keys: a word in capitals, then after tabs its senses, and `>BASE` for a word that it is a form of.
"""

import re
import zlib
from collections.abc import Iterator, Mapping
from itertools import groupby
from pathlib import Path

from common.files import read_entries

BLOCK_BYTES = 32_000
LONGEST_SENSE = 170
SHORTEST_CUT = 30
WELL_KNOWN = 30
BASE = ">"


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
    return {word.lower(): int(n) for word, n in rows}


def listed_words(output: Path, language: str) -> dict[str, int]:
    """Returns each word of a list that is built already, in lower case, with its N."""
    return _read_list(output / f"{language}.tsv")


def _key(word: str) -> str:
    return word.upper().replace("Ё", "Е")


def _blocks(articles: Mapping[str, list[str]]) -> Iterator[tuple[str, bytes]]:
    first, text = "", b""
    for key, words in groupby(sorted(articles, key=lambda word: (_key(word), word)), _key):
        first = first or key
        text += "".join("\t".join([w.upper(), *articles[w]]) + "\n" for w in words).encode()
        if len(text) >= BLOCK_BYTES:
            yield first, text
            first, text = "", b""
    if text:
        yield first, text


def write(output: Path, language: str, articles: Mapping[str, list[str]]) -> None:
    """Writes `LANGUAGE-meanings.bin`, and prints how much of the lists it covers."""
    path = output / f"{language}-meanings.bin"
    with path.open("wb") as file:
        for key, text in _blocks(articles):
            packed = zlib.compress(text, 9)
            file.write(key.encode() + b"\0" + len(packed).to_bytes(2, "little") + packed)
    listed = listed_words(output, language)
    groups = {f"N >= {low}": {w for w, n in listed.items() if n >= low} for low in (40, 30, 0)}
    groups["secrets"] = set(_read_list(output / f"{language}-secrets.tsv"))
    shares = (f"{name}: {len(g & articles.keys()) / len(g):.1%}" for name, g in groups.items())
    print(f"{path.name}: {len(articles)} words, {path.stat().st_size} bytes;", ", ".join(shares))
