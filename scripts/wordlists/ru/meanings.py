"""Writes the Russian definitions and stresses."""

from pathlib import Path

from common import meanings
from common.files import read_entries, reject
from ru import corrections, derivation, opencorpora, tsnorm, written
from ru.spelling import fold
from ru.wiktionary import CORRECTIONS, Wiktionary

# A word this short wins games, so it stays only if it can be explained.
LONGEST_THAT_NEEDS_A_MEANING = 4


def _stress_cell(word: str, stresses: list[str]) -> list[str]:
    places = dict.fromkeys(str(form.index(tsnorm.ACUTE) - 1) for form in stresses)
    return [meanings.STRESS + ",".join(places)] if places and tsnorm.needs_stress(word) else []


def build(output: Path) -> None:
    """Rewrites `ru-meanings.bin` for the words of `ru.tsv`."""
    listed, source, own = meanings.listed_words(output, "ru"), Wiktionary(), written.load()
    reject("written", "not in the list", own.keys() - listed.keys())
    misleading = set(read_entries(CORRECTIONS / "meanings-drop.txt"))
    reject("meanings-drop.txt", "not in the source", {w for w in misleading if w not in source})
    own_senses = {word: entry.senses for word, entry in own.items() if entry.senses}

    def sourced(word: str) -> list[str]:
        spelling = word if word in source or fold(word) in listed else fold(word)
        if word in misleading:
            return []
        return source.noun_senses(spelling) if word in listed else source.senses(spelling)

    def first_sense(word: str) -> str | None:
        first = (own_senses.get(word) or sourced(word))[:1]
        return first[0] if first and not derivation.REFERENCE.fullmatch(first[0]) else None

    def senses(word: str) -> list[str]:
        if word in own_senses:
            first, *others = own_senses[word]
            first = derivation.with_its_base(word, first, first_sense)
            return [first, *others, meanings.MODEL_WRITTEN]
        found = (derivation.completed(sense, first_sense) for sense in sourced(word))
        kept = list(dict.fromkeys(filter(None, found)))[: meanings.sense_limit(listed[word])]
        return kept or derivation.from_its_base(word, first_sense)

    articles = {word: found for word in listed if (found := senses(word))}
    for word in corrections.load().plurals - articles.keys():
        if (singular := opencorpora.lemma(word)) in articles:
            articles[word] = [meanings.BASE + singular.upper()]
    short = {word for word in listed if len(word) <= LONGEST_THAT_NEEDS_A_MEANING}
    reject("written or drop.txt", "a short word has no meaning", short - articles.keys())

    def stress(word: str) -> list[str]:
        return _stress_cell(word, word in own and own[word].stresses or tsnorm.stresses(word))

    meanings.write(
        output, "ru", articles, {word: cell for word in listed if (cell := stress(word))}
    )
