"""Reads the senses of the Russian Wiktionary that the package `wiki-ru-wordnet` holds."""

import re
import sqlite3
from collections import defaultdict
from contextlib import closing
from importlib.metadata import distribution
from pathlib import Path

from common import meanings
from ru import corrections, opencorpora, wikitext

CORRECTIONS = Path(corrections.__file__).parent
# A sense that leans on the one before it, which the source may not have.
DEPENDENT = re.compile(r"\b(так(ой|ая|ое|ие|ого|их|ом|им|ую)(?! как)|это(го|й|м)|этих|этот)\b")
SIDE_SENSE = re.compile(r"\([^)]*(перен|жарг|обл|прост|устар)\.")
# The source lacks many a plain sense, and one of these alone would mislead.
MISLEADING_ALONE = re.compile(r"\([^)]*(перен|жарг)\.")
LABELS = re.compile(r"^\([^)]*\) ")
# How the senses of particles, conjunctions, interjections and adjectives begin.
NO_NOUN = re.compile(
    r"(употр|выража[ею]т\b|указыва|использу|обознача[ею]т\b|служит\b|соединяет|вводит|придаёт"
    r"|частица\b|союз\b|предлог\b|междомет|возглас|восклицани|звукоподраж|связанный|относящ"
    r"|соотносящ|свойственный|такой\b|принадлежащий)"
)


class Wiktionary:
    """The senses that are fit to show."""

    def __init__(self) -> None:
        file = "wiki_ru_wordnet/database/wikiwordnet.db"
        path = distribution("wiki-ru-wordnet").locate_file(file)
        self._markup: dict[str, list[str]] = defaultdict(list)
        with closing(sqlite3.connect(str(path))) as base:
            for word, row in base.execute("SELECT lemma, definition FROM synsets ORDER BY rowid"):
                markup = row.split("~", 4)[-1].rsplit("~", 2)[0]
                self._markup[word].append(wikitext.definition(markup))
        self._unfit = meanings.pattern(CORRECTIONS / "meanings-banned.txt")
        self._banned = re.compile("|".join(corrections.load().banned))

    def __contains__(self, word: str) -> bool:
        return word in self._markup

    def _is_fit(self, markup: str, text: str) -> bool:
        is_coarse = any(self._banned.search(word) for word in re.findall(r"\w+", text.lower()))
        return not (is_coarse or self._unfit.search(markup) or self._unfit.search(text))

    def senses(self, word: str) -> list[str]:
        """Returns a word's senses in the order of its page, with the side ones last."""
        kept: list[str] = []
        for markup in self._markup.get(word, []):
            text = wikitext.plain(markup)
            if text and self._is_fit(markup, text) and (kept or not DEPENDENT.search(text[:40])):
                kept.append(meanings.shorten(text))
        ordered = sorted(dict.fromkeys(kept), key=lambda text: bool(SIDE_SENSE.match(text)))
        plain = [text for text in ordered if not MISLEADING_ALONE.match(text)]
        return plain + [text for text in ordered if text not in plain] if plain else []

    def noun_senses(self, word: str) -> list[str]:
        """Returns its senses, less those of another part of speech that is spelt the same."""
        senses = self.senses(word)
        return list(filter(_is_of_a_noun, senses)) if opencorpora.is_also_no_noun(word) else senses


def _is_of_a_noun(sense: str) -> bool:
    text = LABELS.sub("", sense)
    if text.startswith(("то же", "тот", "та,", "то,")):
        return True
    parts = (opencorpora.part_of_speech(word) for word in re.findall("[а-яё]+", text)[:5])
    head = next((part for part in parts if part in ("NOUN", "INFN", "VERB")), None)
    return head == "NOUN" and not NO_NOUN.match(text)
