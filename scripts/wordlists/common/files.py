"""Reads correction files and writes word lists."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path


class CorrectionError(Exception):
    """A correction file needs mending."""


def _lines(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [text for line in lines if (text := line.partition("#")[0].strip())]


def reject_repeats(file: str, entries: list[str]) -> None:
    """Fails if an entry stands twice."""
    reject(file, "listed twice", {entry for entry, n in Counter(entries).items() if n > 1})


def read_entries(path: Path) -> list[str]:
    """Returns the entries of a file: anything between spaces, outside `#` comments."""
    entries = [entry for line in _lines(path) for entry in line.split()]
    reject_repeats(path.name, entries)
    return entries


def read_groups(path: Path) -> dict[str, str]:
    """Returns each word's group from a file of `group: words` lines."""
    rows = [line.partition(":") for line in _lines(path)]
    reject(path.name, "no colon", {group for group, colon, _ in rows if not colon})
    pairs = [(word, group) for group, _, words in rows for word in words.split()]
    reject_repeats(path.name, [word for word, _ in pairs])
    return dict(pairs)


def read_ratings(path: Path) -> dict[str, int]:
    """Returns each word's N from a file of `N: words` lines."""
    groups = read_groups(path)
    reject(
        path.name, "no number before the colon", {n for n in groups.values() if not n.isdecimal()}
    )
    return {word: int(n) for word, n in groups.items()}


def reject(file: str, reason: str, entries: set[str]) -> None:
    """Fails if there are any such entries, so that a typo cannot pass for a correction."""
    if entries:
        raise CorrectionError(f"{file}: {reason}: {' '.join(sorted(entries))}")


def _write_list(path: Path, commonness: Mapping[str, int], marks: Mapping[str, str]) -> None:
    """Writes lines of a word, its N and any mark, in upper case and in code point order."""
    rows = sorted((word.upper(), str(n), *marks.get(word, "")) for word, n in commonness.items())
    path.write_text("".join("\t".join(row) + "\n" for row in rows), encoding="utf-8", newline="\n")
    print(f"{path.name}: {len(rows)} words")


def write_lists(
    output: Path,
    language: str,
    listed: Mapping[str, int],
    secrets: Mapping[str, int],
    marks: Mapping[str, str],
) -> None:
    """Writes a language's words with their marks, and those of its secrets that have none."""
    fit = {word: n for word, n in secrets.items() if word not in marks}
    _write_list(output / f"{language}.tsv", {**listed, **fit}, marks)
    _write_list(output / f"{language}-secrets.tsv", fit, {})
