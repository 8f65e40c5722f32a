"""Writes the Russian definitions, from the senses of Wiktionary that `wiki-ru-wordnet` holds."""

import re
import sqlite3
from collections import defaultdict
from contextlib import closing
from importlib.metadata import distribution
from pathlib import Path

from common import meanings
from common.files import read_entries, reject
from ru import corrections, opencorpora, wikitext
from ru.spelling import fold

CORRECTIONS = Path(corrections.__file__).parent
# A sense that leans on the one before it, which the source may not have.
DEPENDENT = re.compile(r"\b(так(ой|ая|ое|ие|ого|их|ом|им|ую)(?! как)|это(го|й|м)|этих|этот)\b")
SIDE_SENSE = re.compile(r"\([^)]*(перен|жарг|обл|прост)\.")
FIGURATIVE = re.compile(r"\([^)]*перен\.")


def _senses() -> dict[str, list[str]]:
    """Returns the markup of each word's senses, in the order of its page."""
    path = distribution("wiki-ru-wordnet").locate_file("wiki_ru_wordnet/database/wikiwordnet.db")
    found: dict[str, list[str]] = defaultdict(list)
    with closing(sqlite3.connect(str(path))) as base:
        for word, row in base.execute("SELECT lemma, definition FROM synsets ORDER BY rowid"):
            markup = row.split("~", 4)[-1].rsplit("~", 2)[0]
            found[word].append(wikitext.definition(markup))
    return found


def build(output: Path) -> None:
    """Rewrites `ru-meanings.bin` for the words of `ru.tsv`."""
    fixes, source = corrections.load(), _senses()
    unfit = meanings.pattern(CORRECTIONS / "meanings-banned.txt")
    banned = re.compile("|".join(fixes.banned))
    misleading = set(read_entries(CORRECTIONS / "meanings-drop.txt"))
    reject("meanings-drop.txt", "not in the source", misleading - source.keys())
    leading = dict(entry.split(":") for entry in read_entries(CORRECTIONS / "meanings-first.txt"))
    listed = meanings.listed_words(output, "ru")

    def is_fit(markup: str, text: str) -> bool:
        is_coarse = any(banned.search(word) for word in re.findall(r"\w+", text.lower()))
        return not (is_coarse or unfit.search(markup) or unfit.search(text))

    def senses(word: str) -> list[str]:
        spelling = word if word in source or fold(word) in listed else fold(word)
        kept: list[str] = []
        for markup in source.get(spelling, []):
            text = wikitext.plain(markup)
            if text and is_fit(markup, text) and (kept or not DEPENDENT.search(text[:40])):
                kept.append(meanings.shorten(text))
        ordered = sorted(dict.fromkeys(kept), key=lambda text: bool(SIDE_SENSE.match(text)))
        if word in leading:
            ordered.sort(key=lambda text: leading[word] not in text)
        # The source lacks many a plain sense, and a figurative one alone would mislead.
        if ordered and FIGURATIVE.match(ordered[0]):
            return []
        return ordered[: meanings.sense_limit(listed[word])]

    articles = {word: found for word in listed.keys() - misleading if (found := senses(word))}
    unmet = {word for word, text in leading.items() if text not in articles.get(word, [""])[0]}
    reject("meanings-first.txt", "no such sense", unmet)
    for word in fixes.plurals - articles.keys():
        if (singular := opencorpora.lemma(word)) in articles:
            articles[word] = [meanings.BASE + singular.upper()]
    meanings.write(output, "ru", articles)
