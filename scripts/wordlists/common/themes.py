"""Hangman's easy and normal secrets: their themes, clues and pictures.

A language's `themes` folder has a file for each theme, with lines of a word, `easy` or `normal`,
and a clue, between tabs. The output has lines of the word in upper case, its theme, its level, its
picture if it has one, and its clue, in code point order.
"""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from common.files import reject

# As `Theme` in crates/lexicon/src/themes.rs names them.
THEMES = (
    *("animals", "birds", "water-life", "insects", "plants", "food", "kitchen", "home", "clothes"),
    *("body", "school", "transport", "city", "nature", "sport", "play", "music", "people"),
    *("tales", "tools"),
)
LEVELS = ("easy", "normal")
MAX_CLUE_CHARS = 80
MIN_STEM = 4


@dataclass(frozen=True)
class Themed:
    """One line of a theme's file."""

    theme: str
    level: str
    clue: str


def load(folder: Path) -> dict[str, Themed]:
    """Reads every theme in `folder`, and fails on a line that is unfit."""
    names = {path.stem for path in folder.glob("*.tsv")}
    reject(folder.name, "an unknown or a missing theme", names ^ set(THEMES))
    rows = [row for theme in THEMES for row in _read(folder / f"{theme}.tsv")]
    counts = Counter(fold(word) for word, _ in rows)
    reject(folder.name, "listed twice", {word for word, _ in rows if counts[fold(word)] > 1})
    telling = {word for word, themed in rows if _gives_away(word, themed.clue)}
    reject(folder.name, "the clue holds the word", telling)
    return dict(rows)


def _read(path: Path) -> list[tuple[str, Themed]]:
    lines = path.read_text(encoding="utf-8").splitlines()
    rows = [line.split("\t") for line in lines if line.strip() and not line.startswith("#")]
    unfit = {row[0] for row in rows if not _is_whole(row)}
    reject(path.name, f"not a word, a level and a clue of up to {MAX_CLUE_CHARS} characters", unfit)
    return [(word, Themed(path.stem, level, clue.strip())) for word, level, clue in rows]


def _is_whole(row: list[str]) -> bool:
    match row:
        case [_, level, clue]:
            return level in LEVELS and 0 < len(clue.strip()) <= MAX_CLUE_CHARS
        case _:
            return False


def fold(text: str) -> str:
    """Returns `text` in lower case, with no diaeresis."""
    return text.lower().replace("ё", "е")


def _gives_away(word: str, clue: str) -> bool:
    """Whether `clue` holds `word`, or a word that starts as its other forms do."""
    word, clue = fold(word), fold(clue)
    stem = re.sub("[аеиоуыэюяйь]+$", "", word)
    return word in clue or (len(stem) >= MIN_STEM and bool(re.search(rf"\b{stem}", clue)))


def check(themed: Collection[str], fitting: Collection[str]) -> None:
    """Fails unless every themed word may be a secret."""
    reject("themes", "not in the list, or of a wrong length", set(themed) - set(fitting))


def write(path: Path, themed: Mapping[str, Themed], pictures: Mapping[str, str]) -> None:
    """Writes the file that the program reads."""
    lines = sorted(
        f"{word.upper()}\t{it.theme}\t{it.level}\t{pictures.get(word, '')}\t{it.clue}\n"
        for word, it in themed.items()
    )
    path.write_text("".join(lines), encoding="utf-8", newline="\n")
    easy = sum(it.level == "easy" for it in themed.values())
    print(f"{path.name}: {len(lines)} words, {easy} easy, {len(pictures)} with a picture")
