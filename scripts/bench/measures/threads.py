"""What a second thread adds to listing all moves."""

from collections.abc import Iterator

from figures import Figure, now_ms
from program import Program
from runs import Run, net_ms
from workload import ALL_MOVES, Workload


def measure(program: Program, work: Workload) -> Iterator[Figure]:
    positions = work.write_positions(program, work.repeats)
    commands = [work.moves(program, "--threads", threads, *ALL_MOVES) for threads in ("1", "2")]
    pairs = [(Run(command, positions), Run(command)) for command in commands]
    one, two = net_ms(pairs, work.rounds, now_ms)
    yield Figure("Two threads against one", one / two, 1.8, "×", at_least=True)
