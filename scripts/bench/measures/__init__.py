"""The measures by name. Each yields figures."""

from collections.abc import Callable, Iterator

from figures import Figure
from program import Program
from workload import Workload

from . import (
    app,
    archive,
    bots,
    graph,
    hangman,
    hangman_statistics,
    load,
    moves_memory,
    preview,
    race,
    review,
    server,
    solver,
    threads,
    word_file,
)

MEASURES: dict[str, Callable[[Program], Iterator[Figure]]] = {
    "hangman": hangman.measure,
    "hangman-statistics": hangman_statistics.measure,
    "server": server.measure,
    "preview": preview.measure,
    "word-file": word_file.measure,
    "load": load.live,
    "idle": load.idle,
    "archive": archive.measure,
    "review": review.measure,
    "review-beside": review.beside_a_game,
    "bot-speed": bots.speed,
    "bot-strength": bots.strength,
    "ladder": bots.ladder,
    "unusual-rules": bots.unusual_rules,
    "app-weight": app.weight,
    "app-slowed": app.slowed,
    "app-moves": app.moves,
    "app-memory": app.memory,
    "app-review": app.review,
}

Measure = Callable[[Program, Workload], Iterator[Figure]]

WORD_MEASURES: dict[str, Measure] = {
    "graph": graph.measure,
    "solver": solver.measure,
}

POSITION_MEASURES: dict[str, Measure] = {
    "all-moves": race.all_moves,
    "best-move": race.best_move,
    "best-equity": race.best_by_equity,
    "threads": threads.measure,
    "moves-memory": moves_memory.measure,
}
