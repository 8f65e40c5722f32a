"""Chooses the nouns of Erudit's list."""

import re

from common.files import reject
from ru import opencorpora
from ru.corrections import Corrections
from ru.opencorpora import PROPER, Form, Lexeme
from ru.spelling import is_playable
from ru.variants import split_spellings

# The spelling dictionary's shorter extras are full of brands and fragments of names.
MIN_UNCHECKED_LENGTH = 7


def choose(
    lexemes: list[Lexeme], spelling_nouns: set[str], corrections: Corrections
) -> tuple[list[Lexeme], set[str]]:
    """Returns the lexemes with the missing nouns among them, and the words to list."""
    wanted = spelling_nouns | corrections.add
    result = []
    for lexeme in lexemes:
        if lexeme.is_common_noun:
            result += split_spellings(lexeme, wanted)
        elif lexeme.tag & {"Abbr", "Orgn"} and lexeme.lemma in corrections.add:
            result.append(Lexeme(tuple(Form(text, tag - PROPER) for text, tag in lexeme.forms)))
        else:
            result.append(lexeme)

    words = {lexeme.lemma for lexeme in result if lexeme.is_common_noun}
    extras = corrections.add | {
        word
        for word in spelling_nouns
        if len(word) >= MIN_UNCHECKED_LENGTH and not opencorpora.is_known(word)
    }
    result += [opencorpora.guess_noun(word) for word in sorted(extras - words)]
    words = set(filter(is_playable, words | extras | corrections.plurals))

    reject("drop.txt", "not in any source", corrections.drop - words)
    banned = re.compile("|".join(corrections.banned))
    words = {word for word in words - corrections.drop if not banned.search(word)}
    reject("add.txt", "dropped, banned or not a word", corrections.add - words)
    reject("plurals.txt", "dropped, banned or not a word", corrections.plurals - words)
    return result, words
