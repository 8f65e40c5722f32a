"""One module a measure. Each has a `measure` that yields figures."""

from collections.abc import Callable, Iterator

from figures import Figure
from program import Program

from . import hangman, preview, server, word_file

MEASURES: dict[str, Callable[[Program], Iterator[Figure]]] = {
    "hangman": hangman.measure,
    "server": server.measure,
    "preview": preview.measure,
    "word-file": word_file.measure,
}
