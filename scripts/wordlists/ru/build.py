"""Writes the Russian lists and the notices of their sources."""

import shutil
from pathlib import Path

import wordfreq  # type: ignore[import-not-found, import-untyped, unused-ignore]

from common import pictures, themes, unfit
from common.files import reject, write_lists
from common.meanings import WELL_KNOWN
from common.notices import description_part, package_file
from ru import (
    corrections,
    forms,
    frequency,
    hunspell,
    meanings,
    nouns,
    opencorpora,
    secrets,
    variants,
)


def build(node_modules: Path, output: Path) -> None:
    """Rewrites both lists, the definitions, the forms and three files in `licenses`."""
    fixes = corrections.load()
    speller = node_modules / "dictionary-ru"
    lexemes, words = nouns.choose(list(opencorpora.lexemes()), hunspell.nouns(speller), fixes)
    reject("commonness.txt", "not in the list", fixes.commonness.keys() - words)
    reject("household.txt", "not in the list", fixes.household - words)

    frequencies = wordfreq.get_frequency_dict("ru", wordlist="large")
    known = frequency.commonness(lexemes, frequencies, opencorpora.corpus_odds())
    known |= {word: max(known.get(word, 0), WELL_KNOWN) for word in fixes.household}
    known |= variants.plural_commonness(lexemes, fixes.plurals - fixes.household, known)
    known |= fixes.commonness
    listed = {word: known.get(word, 0) for word in words}
    marks = unfit.load(Path(corrections.__file__).with_name("unfit.txt"), listed)
    themed = themes.load(Path(__file__).with_name("themes"))
    reject("themes", "unfit for children", themed.keys() & marks.keys())
    chosen = secrets.choose(listed, fixes, themed.keys())
    write_lists(output, "ru", listed, chosen, marks)
    themes.write(output / "ru-themes.txt", themed, pictures.choose(themed, node_modules, "ru"))
    meanings.build(output)
    forms.build(output, lexemes, words, frequencies)

    licenses = output / "licenses"
    shutil.copyfile(speller / "license", licenses / "hunspell-ru.txt")
    notice = description_part("pymorphy3-dicts-ru", "License for Python code")
    (licenses / "opencorpora.txt").write_text(notice, encoding="utf-8")
    (licenses / "tsnorm.txt").write_text(package_file("tsnorm", "LICENSE"), encoding="utf-8")
