"""Writes the inflected forms by which a refusal is explained.

The file is packed as `common/blocks.py` describes, in capitals and with Е for Ё. A paradigm's line
is its number, its kind (`noun`, `name` or `other`) and its endings, that of the dictionary form
first. A stem's line is `=` and the stem, then the numbers of its paradigms.
"""

from collections import defaultdict
from collections.abc import Container, Mapping
from os.path import commonprefix
from pathlib import Path

from common import blocks
from ru.opencorpora import MISSPELT, PROPER, Lexeme
from ru.spelling import fold, is_playable

BLOCK_BYTES = 12_000
# Nobody lays a form of a word that is rarer than this, in uses of one form for each word of text.
LEAST_FREQUENCY = {"noun": 1e-8, "other": 1e-7, "name": 1e-6}


def _kind(lexeme: Lexeme, listed: Container[str]) -> str | None:
    if lexeme.tag & (MISSPELT | {"Abbr", "Init"}):
        return None
    if lexeme.is_common_noun:
        return "noun" if lexeme.lemma in listed else None
    return "name" if lexeme.tag & PROPER else "other"


def _texts(lexeme: Lexeme) -> list[str]:
    """Leaves out ПОБОЛЬШЕ and НАИБОЛЬШИЙ, whose prefixes would leave no common stem."""
    forms = (form for form in lexeme.forms if not form.tag & (MISSPELT | {"Abbr", "Cmp2"}))
    texts = (text for text, tag in forms if not ("Supr" in tag and text.startswith("наи")))
    return list(dict.fromkeys(map(fold, filter(is_playable, texts))))


def build(
    output: Path, lexemes: list[Lexeme], listed: Container[str], frequencies: Mapping[str, float]
) -> None:
    """Rewrites `ru-forms.bin`."""
    stems: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for lexeme in lexemes:
        kind, texts = _kind(lexeme, listed), _texts(lexeme)
        if kind and any(frequencies.get(text, 0) >= LEAST_FREQUENCY[kind] for text in texts):
            stem = commonprefix(texts)
            head, *others = (text.removeprefix(stem).upper() for text in texts)
            stems[kind, head, *sorted(others)].add(stem.upper())

    lines: dict[str, list[str]] = defaultdict(list)
    # The commonest paradigms come first, and so share a block.
    for number, paradigm in enumerate(sorted(stems, key=lambda it: (-len(stems[it]), it))):
        lines[f"{number:04}"] = list(paradigm)
        for stem in stems[paradigm]:
            lines[f"={stem}"].append(f"{number:04}")
    path = output / "ru-forms.bin"
    blocks.write(path, lines, BLOCK_BYTES)
    print(f"{path.name}: {sum(map(len, stems.values()))} words, {path.stat().st_size} bytes")
