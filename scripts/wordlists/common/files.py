"""Reads correction files and writes word lists."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path


class CorrectionError(Exception):
    """A correction file needs mending."""


def _lines(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [text for line in lines if (text := line.partition("#")[0].strip())]


def _reject_repeats(path: Path, entries: list[str]) -> None:
    reject(path.name, "listed twice", {entry for entry, n in Counter(entries).items() if n > 1})


def read_entries(path: Path) -> list[str]:
    """Returns the entries of a file: anything between spaces, outside `#` comments."""
    entries = [entry for line in _lines(path) for entry in line.split()]
    _reject_repeats(path, entries)
    return entries


def read_ratings(path: Path) -> dict[str, int]:
    """Returns each word's N from a file of `N: words` lines."""
    rows = [line.partition(":") for line in _lines(path)]
    reject(path.name, "no number before the colon", {n for n, _, _ in rows if not n.isdecimal()})
    pairs = [(word, int(n)) for n, _, words in rows for word in words.split()]
    _reject_repeats(path, [word for word, _ in pairs])
    return dict(pairs)


def reject(file: str, reason: str, entries: set[str]) -> None:
    """Fails if there are any such entries, so that a typo cannot pass for a correction."""
    if entries:
        raise CorrectionError(f"{file}: {reason}: {' '.join(sorted(entries))}")


def write_list(path: Path, commonness: Mapping[str, int]) -> None:
    """Writes `WORD<TAB>N` lines, in upper case and in code point order."""
    rows = sorted((word.upper(), n) for word, n in commonness.items())
    path.write_text("".join(f"{word}\t{n}\n" for word, n in rows), encoding="utf-8", newline="\n")
    print(f"{path.name}: {len(rows)} words")
