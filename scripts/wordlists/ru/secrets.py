"""Chooses Hangman's default secrets."""

import re
from collections.abc import Mapping, Set

from common import themes
from common.files import reject
from ru.corrections import Corrections

LENGTHS = range(4, 13)
MIN_COMMONNESS = 43
# Where the games draw the line for well-known words. A word that children know is never below it.
WELL_KNOWN = 30


def choose(
    commonness: Mapping[str, int], corrections: Corrections, themed: Set[str]
) -> dict[str, int]:
    """Returns the commonest nouns less the unsuitable ones, plus rarer ones that children know."""
    fitting = {word for word in commonness if len(word) in LENGTHS}
    reject("secrets-add.txt", "not a noun of 4 to 12 letters", corrections.secrets_add - fitting)
    reject("secrets-drop.txt", "not a noun of 4 to 12 letters", corrections.secrets_drop - fitting)
    reject("secrets-add.txt", "also dropped", corrections.secrets_add & corrections.secrets_drop)
    themes.check(themed, fitting)

    banned = re.compile("|".join(corrections.secrets_banned))
    common = {w for w in fitting if commonness[w] >= MIN_COMMONNESS and not banned.search(w)}
    secrets = common - corrections.plurals - corrections.secrets_drop
    secrets |= corrections.secrets_add | themed
    return {word: max(commonness[word], WELL_KNOWN) for word in secrets}
