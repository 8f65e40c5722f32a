"""Reads the OpenCorpora dictionary out of pymorphy3's compiled form."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import pymorphy3  # type: ignore[import-not-found, import-untyped, unused-ignore]

Tag = frozenset[str]

PROPER: Tag = frozenset({"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Abbr", "Init"})
MISSPELT: Tag = frozenset({"Erro", "Dist", "Hypo"})
INFLECTION: Tag = frozenset(
    {"masc", "femn", "neut", "sing", "plur", "nomn", "gent", "datv", "accs", "ablt", "loct"}
)


class Form(NamedTuple):
    """One inflected form, in lower case."""

    text: str
    tag: Tag


class Lexeme(NamedTuple):
    """A word with all its forms. The dictionary form comes first."""

    forms: tuple[Form, ...]

    @property
    def lemma(self) -> str:
        return self.forms[0].text

    @property
    def tag(self) -> Tag:
        return self.forms[0].tag

    @property
    def is_common_noun(self) -> bool:
        return "NOUN" in self.tag and not self.tag & (PROPER | MISSPELT)


@cache
def _tag(text: str) -> Tag:
    return frozenset(text.replace(" ", ",").split(","))


@cache
def _analyzer() -> pymorphy3.MorphAnalyzer:
    return pymorphy3.MorphAnalyzer(lang="ru")


def lexemes() -> Iterator[Lexeme]:
    """Yields every lexeme, of every part of speech, in a fixed order."""
    dictionary = _analyzer().dictionary

    @cache
    def paradigm(number: int) -> list[tuple[str, Tag, str]]:
        rows = dictionary.build_paradigm_info(number)
        return [(prefix, _tag(str(tag)), suffix) for prefix, tag, suffix in rows]

    for word, (number, index) in dictionary.words.iteritems():
        if index == 0:
            rows = paradigm(number)
            stem = word.removeprefix(rows[0][0]).removesuffix(rows[0][2])
            yield Lexeme(tuple(Form(prefix + stem + suffix, tag) for prefix, tag, suffix in rows))


def is_known(text: str) -> bool:
    """Tells whether any lexeme has this form. An Е may stand for Ё."""
    return bool(_analyzer().word_is_known(text))


def lemma(text: str) -> str:
    """Returns the dictionary form of the likeliest reading."""
    return str(_analyzer().parse(text)[0].normal_form)


def part_of_speech(text: str) -> str:
    """Returns that of the likeliest reading."""
    return str(_analyzer().parse(text)[0].tag.POS)


def is_also_no_noun(text: str) -> bool:
    """Tells whether this is the dictionary form of another part of speech."""
    parses = _analyzer().parse(text) if is_known(text) else []
    return any(p.normal_form == text and p.tag.POS != "NOUN" for p in parses)


def guess_noun(lemma: str) -> Lexeme:
    """Declines a new noun by analogy or as the adjective it is, or leaves it indeclinable."""
    parses = [p for p in _analyzer().parse(lemma) if p.word == lemma and "nomn" in p.tag]
    for parse in parses:
        forms = [Form(form.word, _tag(str(form.tag)) - PROPER) for form in parse.lexeme]
        if parse.tag.POS == "NOUN" and forms[0].text == lemma:
            return Lexeme(tuple(forms))
        if parse.tag.POS in ("ADJF", "PRTF") and is_known(lemma):
            return _substantivised(Form(lemma, _tag(str(parse.tag)) - PROPER), forms)
    return Lexeme((Form(lemma, _tag("NOUN,Fixd nomn")),))


def _substantivised(head: Form, forms: list[Form]) -> Lexeme:
    kind = head.tag - INFLECTION
    numbers = head.tag & {"masc", "femn", "neut"} | {"plur"}
    own = [f for f in forms if f != head and f.tag - INFLECTION == kind and f.tag & numbers]
    return Lexeme(tuple(Form(text, tag & INFLECTION | {"NOUN"}) for text, tag in (head, *own)))


def corpus_odds() -> dict[tuple[str, Tag], float]:
    """Returns P(tag | spelling) for the ambiguous spellings of the annotated corpus."""
    table = _analyzer().prob_estimator.p_t_given_w
    odds = {}
    for key, value in table.iteritems():
        text, _, tag = key.rpartition(":")
        odds[text, _tag(tag)] = value / table.MULTIPLIER
    return odds
