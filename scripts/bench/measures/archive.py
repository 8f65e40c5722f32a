"""Start-up and the list of games, with very many stored games against a few."""

from collections.abc import Iterator
from statistics import median

from figures import Figure, now_ms
from generator import UNLIMITED, generate
from program import Program

FEW, MANY = 10, 100_000
RUNS = 30
LISTS_A_RUN = 20
# "As quick" leaves room for noise, and for a full page of 20 games against one of 10.
MOST_RATIO = 1.5


def _store(program: Program, games: int) -> tuple[str, str]:
    """A data folder with so many games, and its owner's secret."""
    folder = str(program.folder / str(games))
    with program.serve(*UNLIMITED, data_dir=folder) as server:
        generate(program, server, "fill", games)
        secret = program.output("owner-link", "--data-dir", folder).split("key=")[1].strip()
        server.quit(secret)
    return folder, secret


def measure(program: Program) -> Iterator[Figure]:
    stores = {games: _store(program, games) for games in (FEW, MANY)}
    starts: dict[int, list[float]] = {games: [] for games in stores}
    lists: dict[int, list[float]] = {games: [] for games in stores}
    for _ in range(RUNS):
        for games, (folder, secret) in stores.items():
            started = now_ms()
            with program.serve(data_dir=folder) as server:
                starts[games].append(now_ms() - started)
                for _ in range(LISTS_A_RUN):
                    started = now_ms()
                    server.call("/api/games", token=secret)
                    lists[games].append(now_ms() - started)
    for name, times in (("Start-up", starts), ("The list of games", lists)):
        few, many = median(times[FEW]), median(times[MANY])
        yield Figure(f"{name} with {FEW} stored games", few, None, "ms")
        yield Figure(f"{name} with {MANY:,}", many, None, "ms")
        yield Figure("The second against the first", many / few, MOST_RATIO, "×")
