"""Estimates how common each noun is, from the frequencies of bare spellings.

A spelling such as ПРИ has several readings. Each gets a share in proportion to how common its
lexeme is and how usual that form is for a lexeme; both are re-estimated from the shares until
they settle (expectation-maximisation). ПРЯ is hardly seen in its other forms, so it gets next to
nothing of ПРИ.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping

import numpy as np  # type: ignore[import-not-found, unused-ignore]

from ru.opencorpora import MISSPELT, Lexeme, Tag
from ru.spelling import fold

ROUNDS = 40
# How often a text that means Ё prints it.
YO_PRINTED = 0.3
# The annotated corpus is small, so its odds only tilt the shares and never rule a reading out.
ODDS_FLOOR = 0.01
ODDS_POWER = 0.25
# A noun may be this many times commoner than its forms suggest without the commonest one.
MAX_SKEW = 6
# The frequency list stops at this value.
RAREST = 1e-8


def _spellings(text: str) -> Iterator[tuple[str, float]]:
    if "ё" in text:
        yield text, YO_PRINTED
        yield fold(text), 1 - YO_PRINTED
    else:
        yield text, 1.0


class Readings:
    """Every reading of every spelling, as parallel arrays."""

    def __init__(
        self,
        lexemes: list[Lexeme],
        frequencies: Mapping[str, float],
        odds: Mapping[tuple[str, Tag], float],
    ) -> None:
        self.spellings = ["", *frequencies]
        spelling_ids = {text: i for i, text in enumerate(self.spellings)}
        annotated = {text for text, _ in odds}
        tag_ids: dict[Tag, int] = {}
        rows = []
        for i, lexeme in enumerate(lexemes):
            for form, tag in lexeme.forms:
                # Clipped forms (ГОР. for ГОРОД) would lend a noun the frequency of other words.
                if lexeme.is_common_noun and ("Abbr" in tag or tag & MISSPELT):
                    continue
                tag_id = tag_ids.setdefault(tag, len(tag_ids))
                for text, chance in _spellings(form):
                    tilt = odds.get((text, tag), 0) + ODDS_FLOOR if text in annotated else 1
                    rows.append((i, tag_id, spelling_ids.get(text, 0), chance, tilt))
        columns = np.array(rows).T
        self.lexeme, self.tag, self.spelling = columns[:3].astype(int)
        self.chance = columns[3].copy()
        self.tilt = columns[4] ** ODDS_POWER
        self.frequency = np.array([0, *frequencies.values()])[self.spelling]
        self.share, self.expected = self.frequency, self.chance

    def settle(self) -> None:
        """Sets each reading's `share` of frequency and its `expected` part of the lexeme."""
        total = np.ones(self.lexeme.max() + 1)
        usual = np.ones(self.tag.max() + 1)
        for _ in range(ROUNDS):
            weight = usual[self.tag] * self.chance
            self.expected = weight / np.bincount(self.lexeme, weight)[self.lexeme]
            claim = total[self.lexeme] * self.expected * self.tilt + 1e-30
            self.share = self.frequency * claim / np.bincount(self.spelling, claim)[self.spelling]
            total = np.bincount(self.lexeme, self.share)
            # Damped, so that a few very common lexemes do not set the pattern for all.
            say = (1 / (total + 100 * RAREST))[self.lexeme]
            seen = np.bincount(self.tag, self.share * say)
            due = np.bincount(self.tag, total[self.lexeme] * self.expected * say)
            usual *= (seen + 0.01) / (due + 0.01)


def _capped_total(forms: list[list[float]]) -> float:
    """Sums a noun's (share, expected) pairs, distrusting one form that dwarfs the others.

    Such a form is usually a name or a foreign word that the dictionary does not have.
    """
    total = sum(share for share, _ in forms)
    top, expected = max(forms)
    if expected > 0.9:
        return total
    return min(total, MAX_SKEW * (total - top + RAREST) / (1 - expected))


def commonness(
    lexemes: list[Lexeme], frequencies: Mapping[str, float], odds: Mapping[tuple[str, Tag], float]
) -> dict[str, int]:
    """Returns round(10 × Zipf frequency) for each common noun that texts use."""
    readings = Readings(lexemes, frequencies, odds)
    readings.settle()

    is_noun = np.array([lexeme.is_common_noun for lexeme in lexemes])[readings.lexeme]
    columns = (readings.lexeme, readings.spelling, readings.share, readings.expected)
    forms: dict[int, dict[str, list[float]]] = defaultdict(dict)
    for i, spelling, share, expected in zip(*(c[is_noun].tolist() for c in columns), strict=True):
        pair = forms[i].setdefault(fold(readings.spellings[spelling]), [0.0, 0.0])
        pair[0] += share
        pair[1] += expected

    totals: dict[str, float] = defaultdict(float)
    for i, pairs in forms.items():
        totals[lexemes[i].lemma] += _capped_total(list(pairs.values()))
    return {
        word: round(10 * (math.log10(total) + 9))
        for word, total in totals.items()
        if total >= RAREST
    }
