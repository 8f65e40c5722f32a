"""Finds the emoji that shows a word."""

import json
from collections.abc import Collection
from pathlib import Path

from common.files import read_entries, reject
from common.themes import fold

# Windows 10 draws no later ones.
MAX_EMOJI_VERSION = 12
# Parts of other emoji, such as skin tones.
UNFIT_GROUPS = (None, 2)
AS_EMOJI = "\ufe0f"


def choose(words: Collection[str], node_modules: Path, language: str) -> dict[str, str]:
    """Returns for some `words` the emoji that is named so, or that `pictures.txt` gives instead."""
    names = node_modules / "emojibase-data" / language / "data.json"
    corrections = Path(__file__).parents[1] / language / "corrections/pictures.txt"
    usable = [
        entry
        for entry in json.loads(names.read_text(encoding="utf-8"))
        if entry.get("group") not in UNFIT_GROUPS and entry["version"] <= MAX_EMOJI_VERSION
    ]
    by_name = {fold(entry["label"]): entry["emoji"] for entry in usable}
    by_look = {entry["emoji"].replace(AS_EMOJI, ""): entry["emoji"] for entry in usable}

    pairs = [entry.replace(AS_EMOJI, "").partition("=") for entry in read_entries(corrections)]
    corrected = {word: look for word, _, look in pairs}
    reject(corrections.name, "not a themed word", corrected.keys() - set(words))
    unknown = {word for word, look in corrected.items() if look and look not in by_look}
    reject(corrections.name, "no such emoji, or too new a one", unknown)

    named = {word: by_name[fold(word)] for word in words if fold(word) in by_name}
    kept = {word: emoji for word, emoji in named.items() if word not in corrected}
    return kept | {word: by_look[look] for word, look in corrected.items() if look}
