"""Chooses Hangman's secrets."""

from collections.abc import Mapping, Set

from common import themes
from common.files import reject
from en.corrections import Corrections
from en.forms import with_endings, with_s
from en.wordnet import WordNet

LENGTHS = range(4, 13)
COMMON = 40
WELL_KNOWN = 30


def choose(
    listed: Mapping[str, int], wordnet: WordNet, fixes: Corrections, themed: Set[str]
) -> dict[str, int]:
    """Returns the common singular nouns that suit a classroom, each rated well known at least."""
    plurals = {with_s(word) for word in wordnet.headwords()}
    gerunds = {form for verb in wordnet.verbs for form in with_endings(verb, "ing")}
    common = {
        word
        for word, n in listed.items()
        if n >= COMMON
        and len(word) in LENGTHS
        and wordnet.is_chiefly_noun(word)
        and word not in plurals
        and word not in gerunds
    }
    reject("secrets-drop.txt", "not in the list", fixes.secrets_drop - listed.keys())
    unfit = {word for word in fixes.secrets_add if word not in listed or len(word) not in LENGTHS}
    reject("secrets-add.txt", "not in the list, or of a wrong length", unfit)
    themes.check(themed, {word for word in listed if len(word) in LENGTHS})
    chosen = (common - fixes.secrets_drop) | fixes.secrets_add | themed
    return {word: max(listed[word], WELL_KNOWN) for word in chosen}
