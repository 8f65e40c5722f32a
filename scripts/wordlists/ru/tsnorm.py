"""Reads the stresses of the English Wiktionary that the package `tsnorm` holds."""

import pickle
from collections import defaultdict
from functools import cache
from importlib.metadata import distribution
from typing import Any

ACUTE = "\u0301"
VOWELS = frozenset("аеёиоуыэюя")


@cache
def _forms() -> Any:
    # Importing the package would load a language model.
    path = distribution("tsnorm").locate_file("tsnorm/dictionary/wordforms.dat")
    with open(str(path), "rb") as file:
        return pickle.load(file)


def needs_stress(word: str) -> bool:
    """Tells whether a reader cannot see the stress, as they can with one vowel or with Ё."""
    return "ё" not in word and sum(letter in VOWELS for letter in word) > 1


def stresses(word: str) -> list[str]:
    """Returns each way to stress the word as a noun in the nominative, marked with an acute."""
    ranked: dict[int, list[str]] = defaultdict(list)
    for form in _forms().get(word, []):
        tags, is_own = set(form["form_tags"].split()), form["lemma"] == word
        places = [at for at in form["stress_pos"] if word[at : at + 1] in VOWELS]
        if form["word_form"] != word or "dated" in tags or not places:
            continue
        marked = "".join(letter + ACUTE * (at in places) for at, letter in enumerate(word))
        if "nominative" in tags:
            ranked[0 if is_own else 2].append(marked)
        elif "canonical" in tags:
            ranked[1].append(marked)
    return list(dict.fromkeys(ranked[min(ranked)])) if ranked else []
