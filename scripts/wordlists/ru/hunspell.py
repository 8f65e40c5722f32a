"""Finds the nouns of Lebedev's spelling dictionary."""

from pathlib import Path

from ru.spelling import fold, is_playable

# The dictionary has no parts of speech, but these affix classes are declensions of nouns.
NOUN_FLAGS = frozenset("FGHIJKN")
ADJECTIVE_FLAG = "A"


def nouns(package: Path) -> set[str]:
    """Returns the lower-case nouns. One listed with both Е and Ё keeps only its Ё spelling."""
    found = set()
    for line in (package / "index.dic").read_text(encoding="utf-8").splitlines():
        word, _, flags = line.partition("/")
        if is_playable(word) and NOUN_FLAGS & set(flags) and ADJECTIVE_FLAG not in flags:
            found.add(word)
    return found - {fold(word) for word in found if "ё" in word}
