"""The correction files of this folder. Each explains itself in its first lines."""

from dataclasses import dataclass
from pathlib import Path

from common.files import read_entries, read_ratings


@dataclass(frozen=True)
class Corrections:
    """The entries of each file, in the field of the same name."""

    add: set[str]
    plurals: set[str]
    drop: set[str]
    banned: list[str]
    commonness: dict[str, int]
    household: set[str]
    secrets_add: set[str]
    secrets_drop: set[str]
    secrets_banned: list[str]


def load() -> Corrections:
    """Reads all the files."""

    def read(name: str) -> list[str]:
        return read_entries(Path(__file__).with_name(f"{name}.txt"))

    return Corrections(
        add=set(read("add")),
        plurals=set(read("plurals")),
        drop=set(read("drop")),
        banned=read("banned"),
        commonness=read_ratings(Path(__file__).with_name("commonness.txt")),
        household=set(read("household")),
        secrets_add=set(read("secrets-add")),
        secrets_drop=set(read("secrets-drop")),
        secrets_banned=read("secrets-banned"),
    )
