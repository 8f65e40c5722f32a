"""The model-written meanings of this folder.

A line is a word, a tab and its senses with ` | ` between them, which replace all those of the
source. The word may carry an acute on its stress, once for each way to say it, with commas between.
A word with no senses only gives its stress.
"""

from pathlib import Path
from typing import NamedTuple

from common.files import reject_repeats
from ru.tsnorm import ACUTE


class Written(NamedTuple):
    """Either may be empty."""

    stresses: list[str]
    senses: list[str]


def load() -> dict[str, Written]:
    """Reads all the files."""
    entries = []
    for path in sorted(Path(__file__).parent.glob("*.tsv")):
        for line in path.read_text(encoding="utf-8").splitlines():
            head, _, senses = line.partition("\t")
            forms = head.split(", ")
            written = Written(
                [f for f in forms if ACUTE in f], senses.split(" | ") if senses else []
            )
            entries.append((forms[0].replace(ACUTE, ""), written))
    reject_repeats("written", [word for word, _ in entries])
    return dict(entries)
