"""What a listed word looks like."""

import re

_PLAYABLE = re.compile("[а-яё]{2,21}")


def is_playable(word: str) -> bool:
    """Tells whether a word is all letters and fits the largest board."""
    return _PLAYABLE.fullmatch(word) is not None


def fold(word: str) -> str:
    """Spells Ё as Е, as most texts do."""
    return word.replace("ё", "е")
