"""Chooses the words that a game accepts."""

from collections.abc import Mapping

from common.files import reject
from en.corrections import Corrections
from en.forms import inflections

LENGTHS = range(2, 22)
# Nearly any three letters occur in texts, as an abbreviation.
SHORTEST_FROM_TEXTS = 4
# Below this, the spelling dictionary has abbreviations too.
SHORTEST_FROM_SCOWL = 5
# Past this size it has misprints.
LARGEST_TRUSTED_SIZE = 60


def choose(
    game: set[str],
    sizes: Mapping[str, int],
    headwords: set[str],
    frequencies: Mapping[str, float],
    fixes: Corrections,
) -> set[str]:
    """Returns the game list's words that a second source knows, and SCOWL's longer words."""
    in_texts = {word for word in frequencies if len(word) >= SHORTEST_FROM_TEXTS}
    attested = game & (sizes.keys() | headwords | in_texts) | fixes.add
    inflected = game & {form for word in attested for form in inflections(word)}
    spelt = {
        word
        for word, size in sizes.items()
        if len(word) >= SHORTEST_FROM_SCOWL and size <= LARGEST_TRUSTED_SIZE
    }
    words = attested | inflected | spelt
    reject("drop.txt", "in no source", fixes.drop - words)
    return {w for w in words - fixes.drop if len(w) in LENGTHS and not fixes.banned.search(w)}
