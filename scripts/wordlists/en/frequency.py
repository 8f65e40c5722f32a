"""Rates how common each word is.

Frequencies ignore case, so a rare word would borrow those of a name or an abbreviation. SCOWL's
sizes tell case apart, so they cap the rating.
"""

import math
from collections.abc import Mapping

from en.forms import with_endings, with_s
from en.wordnet import WordNet

UNLISTED = 99
# By SCOWL size, the highest N of a word that may have a look-alike.
CAPS = {10: 99, 20: 50, 35: 38, 40: 34, 50: 27, 55: 27, 60: 22, 70: 17, UNLISTED: 12}
LONGEST_WITH_LOOK_ALIKES = 5
# What a longer word that is no known name may have on top of its cap.
BENEFIT_OF_DOUBT = 12
EVERYDAY_SIZE = 40
# Who knows a word knows its regular forms, however seldom they are written.
INFLECTION_DISCOUNT = 4


def commonness(
    words: set[str],
    frequencies: Mapping[str, float],
    sizes: Mapping[str, int],
    wordnet: WordNet,
    judged: dict[str, int],
) -> dict[str, int]:
    """Returns each word's N."""

    def own(word: str) -> int:
        if word not in frequencies:
            return 0
        cap = CAPS[sizes.get(word, UNLISTED)]
        if len(word) > LONGEST_WITH_LOOK_ALIKES and word not in wordnet.names:
            cap += BENEFIT_OF_DOUBT
        return min(cap, round(10 * (math.log10(frequencies[word]) + 9)))

    written = {word: own(word) for word in words} | judged
    rated = dict(written)
    for word in words & (wordnet.nouns | wordnet.verbs):
        forms = {with_s(word)}
        if word in wordnet.verbs:
            forms |= with_endings(word, "ed", "ing")
        for form in forms & words:
            # A rare form belongs to a rare sense: WAS is common, and WASES is not.
            if sizes.get(form, UNLISTED) <= min(EVERYDAY_SIZE, sizes.get(word, 0) + 15):
                inherited = min(written[word] - INFLECTION_DISCOUNT, CAPS[EVERYDAY_SIZE])
                rated[form] = max(rated[form], inherited)
    return rated | judged
