"""Packs lines so that one can be found without unpacking the rest.

A packed file is a run of blocks: the key of its first line, a zero byte, a length in two
little-endian bytes, and that many bytes of zlib. A line begins with a word and a tab, and its key
is that word with Е for Ё. The lines are in the order of their keys.
"""

import zlib
from collections.abc import Iterator, Mapping
from itertools import groupby
from pathlib import Path


def _key(word: str) -> str:
    return word.replace("Ё", "Е")


def _blocks(lines: Mapping[str, list[str]], size: int) -> Iterator[tuple[str, bytes]]:
    first, text = "", b""
    for key, words in groupby(sorted(lines, key=lambda word: (_key(word), word)), _key):
        first = first or key
        text += "".join("\t".join([word, *lines[word]]) + "\n" for word in words).encode()
        if len(text) >= size:
            yield first, text
            first, text = "", b""
    if text:
        yield first, text


def write(path: Path, lines: Mapping[str, list[str]], size: int) -> None:
    """Writes each word with its cells, in blocks of about `size` bytes before packing."""
    with path.open("wb") as file:
        for key, text in _blocks(lines, size):
            packed = zlib.compress(text, 9)
            file.write(key.encode() + b"\0" + len(packed).to_bytes(2, "little") + packed)
