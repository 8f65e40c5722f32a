"""Writes the Russian lists and the notices of their sources."""

import shutil
from pathlib import Path

import wordfreq  # type: ignore[import-not-found, import-untyped, unused-ignore]

from common import pictures, themes
from common.files import reject, write_list
from common.notices import description_part
from ru import corrections, frequency, hunspell, meanings, nouns, opencorpora, secrets, variants


def build(node_modules: Path, output: Path) -> None:
    """Rewrites `ru.tsv`, `ru-secrets.tsv`, the definitions and two files in `licenses`."""
    fixes = corrections.load()
    speller = node_modules / "dictionary-ru"
    lexemes, words = nouns.choose(list(opencorpora.lexemes()), hunspell.nouns(speller), fixes)
    reject("commonness.txt", "not in the list", fixes.commonness.keys() - words)

    frequencies = wordfreq.get_frequency_dict("ru", wordlist="large")
    known = frequency.commonness(lexemes, frequencies, opencorpora.corpus_odds())
    known |= variants.plural_commonness(lexemes, fixes.plurals, known)
    known |= fixes.commonness
    listed = {word: known.get(word, 0) for word in words}
    themed = themes.load(Path(__file__).with_name("themes"))
    chosen = secrets.choose(listed, fixes, themed.keys())
    write_list(output / "ru.tsv", listed | chosen)
    write_list(output / "ru-secrets.tsv", chosen)
    themes.write(output / "ru-themes.txt", themed, pictures.choose(themed, node_modules, "ru"))
    meanings.build(output)

    licenses = output / "licenses"
    shutil.copyfile(speller / "license", licenses / "hunspell-ru.txt")
    notice = description_part("pymorphy3-dicts-ru", "License for Python code")
    (licenses / "opencorpora.txt").write_text(notice, encoding="utf-8")
