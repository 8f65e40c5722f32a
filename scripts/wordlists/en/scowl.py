"""Reads SCOWL, which sorts words into sizes: 10 holds the commonest, 70 a large dictionary's."""

import json
from pathlib import Path


def sizes(package: Path) -> dict[str, int]:
    """Returns the smallest size that has each lower-case word, in any country's spelling."""
    found: dict[str, int] = {}
    for path in package.glob("*-words-*.json"):
        size = int(path.stem.rpartition("-")[2])
        for word in json.loads(path.read_text(encoding="utf-8")):
            if word.isascii() and word.isalpha() and word.islower():
                found[word] = min(size, found.get(word, size))
    return found
