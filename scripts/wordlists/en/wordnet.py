"""Reads WordNet's headwords, and how often each part of speech was seen in its tagged texts."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class WordNet:
    """Headwords in lower case. `names` are those that it writes with a capital."""

    nouns: set[str]
    verbs: set[str]
    modifiers: set[str]
    names: set[str]
    noun_uses: Counter[str]
    other_uses: Counter[str]

    def headwords(self) -> set[str]:
        """Returns every headword that is no name."""
        return self.nouns | self.verbs | self.modifiers

    def is_chiefly_noun(self, word: str) -> bool:
        """Tells whether two uses in three are a noun's. An unseen word must be nothing else."""
        if self.noun_uses[word] == 0 and (word in self.verbs or word in self.modifiers):
            return False
        return word in self.nouns and self.noun_uses[word] >= 2 * self.other_uses[word]


def load(package: Path) -> WordNet:
    """Reads the `dict` folder of the package."""
    folder = package / "dict"
    nouns, verbs, adjectives, adverbs = (
        _spellings(folder / f"data.{part}") for part in ("noun", "verb", "adj", "adv")
    )
    names = {word.lower() for word in nouns | adjectives if not word.islower()}
    noun_uses: Counter[str] = Counter()
    other_uses: Counter[str] = Counter()
    for line in (folder / "index.sense").read_text(encoding="utf-8").splitlines():
        key, _, _, count = line.split()
        word, _, sense = key.partition("%")
        (noun_uses if sense.startswith("1") else other_uses)[word] += int(count)
    modifiers = _lower(adjectives | adverbs)
    return WordNet(_lower(nouns), _lower(verbs), modifiers, names, noun_uses, other_uses)


def _lower(words: set[str]) -> set[str]:
    return {word for word in words if word.islower()}


def _spellings(path: Path) -> set[str]:
    found: set[str] = set()
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.startswith(" "):
            _, _, _, count, *cells = line.split()
            found.update(cell.partition("(")[0] for cell in cells[: 2 * int(count, 16) : 2])
    return found
