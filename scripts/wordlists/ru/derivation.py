"""Explains a word by the one that it comes from, together with what that one means."""

import re
from collections.abc import Callable, Iterable, Iterator

from common.meanings import shorten
from ru import opencorpora
from ru.spelling import fold

# A sense that begins by naming other words, and what it says besides.
REFERENCE = re.compile(
    r"(?P<labels>\([^)]*\) )?/?(?P<relation>то же,? что(?: и)?|см\.|сокращение от|"
    r"(?:[\w.,-]+ ){0,4}?(?:по знач\S*(?: (?:гл|прил|сущ|слов)\S*)?|от слова|форма слова)|"
    r"(?:женск|уменьш|ласк|увелич|отвлеч)\S* (?:\S+ ){0,2}?(?:к|от))"
    r" (?P<bases>«?[а-яё-]+»?(?:(?:,| и| или) «?[а-яё-]+»?(?=$|[,;.:]| \(| и | или ))*)"
    r"(?: \([^)]*\)| [IV\d]+| в знач[^;]*)*(?P<rest>.*)"
)
# What follows the other words, where it cannot stand without them.
LEANING = re.compile(r"так(ой|ого|ое|ая)|это|результат|его |процесс$|\S*$")
DIMINUTIVE = re.compile(
    r"(\([^)]*\) )?((маленьк|небольш|ласков)\S*,? (или \S+ |(?P<declined>о |об |название ))?)?"
    r"(?P<base>[а-яё]+)"
)
# An ending, those of the word that it is made from, and the fewest letters at which that is sure.
ENDINGS = [
    ("анье", ["ание", "ать"], 6),
    ("енье", ["ение"], 6),
    ("янье", ["яние", "ять"], 6),
    ("ание", ["ать", "аться"], 7),
    ("яние", ["ять", "яться"], 7),
    ("изация", ["изировать", "изовать"], 9),
    ("ость", ["ый", "ий", "ой"], 7),
    ("тельница", ["тель"], 9),
    ("щица", ["щик"], 7),
    ("чица", ["чик"], 7),
    ("истка", ["ист"], 8),
    ("очка", ["ка"], 8),
    ("очек", ["ок"], 8),
    ("нчик", ["н"], 8),
]

FirstSense = Callable[[str], str | None]


def _leading_on(opening: str, bases: Iterable[str], first_sense: FirstSense) -> str | None:
    found = ((base, meaning) for base in bases if (meaning := first_sense(base)))
    return next((shorten(f"{opening} «{base}»: {meaning}") for base, meaning in found), None)


def completed(sense: str, first_sense: FirstSense) -> str | None:
    """Returns a sense that is no dead end, or None if the words that it names have no meaning."""
    sense = re.sub("^результат (такого|этого) действия[;,] ", "", sense)
    match = REFERENCE.fullmatch(sense)
    if not match:
        return None if sense.startswith("результат такого") else sense
    labels, relation, bases = match["labels"] or "", match["relation"], match["bases"]
    is_synonym = relation.startswith(("то же", "см.", "сокращение"))
    if is_synonym and re.match(r" [\w«]", match["rest"]):
        # A name of several words explains itself: ЯВОР is the white maple.
        return labels + re.sub("[«»]", "", bases + match["rest"])
    explanation = re.sub(r"^[\s,;:.—–-]*(то есть |т\. ?е\. )?", "", match["rest"])
    if not LEANING.match(explanation) and not REFERENCE.fullmatch(explanation):
        is_formula = is_synonym or "по знач" in relation
        return labels + (explanation if is_formula else f"{relation} {bases}; {explanation}")
    opening = "то же, что" if is_synonym else "от слова" if "по знач" in relation else relation
    return _leading_on(labels + opening, re.findall("[а-яё-]{2,}", bases), first_sense)


def with_its_base(word: str, sense: str, first_sense: FirstSense) -> str:
    """Adds what the base means to a sense such as «маленькая нора», which only names it."""
    match = DIMINUTIVE.fullmatch(sense)
    if not match:
        return sense
    # БАНКА is also a form of БАНК, so a word is taken as it stands wherever it can be.
    stands = not match["declined"] and first_sense(match["base"])
    base = match["base"] if stands else opencorpora.lemma(match["base"])
    is_its_base = base != word and fold(base[:2]) == fold(word[:2])
    meaning = first_sense(base) if is_its_base else None
    if not meaning:
        return sense
    return f"{sense} ({meaning})" if stands else f"{sense} ({base} — {meaning})"


def _bases(word: str) -> Iterator[str]:
    for ending, others, least in ENDINGS:
        if word.endswith(ending) and len(word) >= least:
            yield from (word.removesuffix(ending) + other for other in others)


def from_its_base(word: str, first_sense: FirstSense) -> list[str]:
    """Returns a sense for a regularly derived word that has none, if its base has one."""
    sense = _leading_on("от слова", _bases(word), first_sense)
    return [sense] if sense else []
