"""Reads the words that are not offered to children."""

from collections.abc import Container
from pathlib import Path

from common.files import read_groups, reject

# Each kind, and the letter that marks it in a list.
MARKS = {"insult": "i", "drink-drugs": "d", "sex": "s", "violence": "v"}


def load(path: Path, listed: Container[str]) -> dict[str, str]:
    """Returns each word's mark, from a file of `kind: words` lines."""
    kinds = read_groups(path)
    reject(path.name, "no such kind", set(kinds.values()) - MARKS.keys())
    reject(path.name, "not in the list", {word for word in kinds if word not in listed})
    return {word: MARKS[kind] for word, kind in kinds.items()}
