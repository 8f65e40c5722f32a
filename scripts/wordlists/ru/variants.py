"""Separates words that OpenCorpora files under one lemma."""

from collections.abc import Mapping
from os.path import commonprefix

from ru.opencorpora import MISSPELT, Lexeme


def split_spellings(lexeme: Lexeme, wanted: set[str]) -> list[Lexeme]:
    """Gives each wanted variant its own lexeme: СЧАСТЬЕ is filed under СЧАСТИЕ."""
    heads = {lexeme.lemma: [lexeme.forms[0]]}
    for form in lexeme.forms:
        if form.text in wanted and {"nomn", "sing"} <= form.tag and not form.tag & MISSPELT:
            heads.setdefault(form.text, [form])
    if len(heads) == 1:
        return [lexeme]
    for form in lexeme.forms:
        nearest = max(heads, key=lambda head: len(commonprefix([head, form.text])))
        if form not in heads[nearest]:
            heads[nearest].append(form)
    return [Lexeme(tuple(forms)) for forms in heads.values()]


def plural_commonness(
    lexemes: list[Lexeme], plurals: set[str], commonness: Mapping[str, int]
) -> dict[str, int]:
    """Rates each plural as the commonest noun it is filed under: ДЕНЬГИ is under ДЕНЬГА."""
    found: dict[str, int] = {}
    for lexeme in lexemes:
        if lexeme.is_common_noun:
            for text, tag in lexeme.forms:
                if text in plurals and {"nomn", "plur"} <= tag:
                    found[text] = max(found.get(text, 0), commonness.get(lexeme.lemma, 0))
    return found
