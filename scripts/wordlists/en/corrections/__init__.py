"""Loads the model-labelled corrections in this folder."""

import re
from dataclasses import dataclass
from pathlib import Path

from common.files import read_entries, read_ratings, reject


@dataclass(frozen=True)
class Corrections:
    """The contents of the files of the same names."""

    add: set[str]
    drop: set[str]
    banned: re.Pattern[str]
    commonness: dict[str, int]
    secrets_add: set[str]
    secrets_drop: set[str]


def load() -> Corrections:
    """Reads the files, and fails if they contradict each other."""
    folder = Path(__file__).parent
    add, drop, secrets_add, secrets_drop = (
        set(read_entries(folder / f"{name}.txt"))
        for name in ("add", "drop", "secrets-add", "secrets-drop")
    )
    banned = re.compile("|".join(read_entries(folder / "banned.txt")))
    reject("add.txt", "dropped or banned", {w for w in add if w in drop or banned.search(w)})
    reject("secrets-add.txt", "also dropped", secrets_add & secrets_drop)
    ratings = read_ratings(folder / "commonness.txt")
    return Corrections(add, drop, banned, ratings, secrets_add, secrets_drop)
