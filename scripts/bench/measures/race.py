"""Positions a second on one thread, against peers that must first give the same answers."""

from collections.abc import Callable, Iterator
from itertools import zip_longest

from figures import Figure
from program import Program
from runs import Command, Run, children_cpu_ms, net_ms
from workload import ALL_MOVES, BEST_MOVE, Peer, Workload


def all_moves(program: Program, work: Workload) -> Iterator[Figure]:
    ours = work.moves(program, "--threads", "1", *ALL_MOVES)
    summaries = Run(ours, work.write_positions(program, 1)).lines()
    _check_peers(program, work, work.all_peers, summaries, str.strip)
    yield from _race("All moves", program, work, ours, work.all_peers, target=2)


def best_move(program: Program, work: Workload) -> Iterator[Figure]:
    ours = work.moves(program, "--threads", "1", *BEST_MOVE)
    # A position without a move gets no line from --top.
    scores = ["0"] * len(work.positions)
    for line in Run(ours, work.write_positions(program, 1)).lines():
        scores[int(line.split()[0]) - 1] = _last_field(line)
    _check_peers(program, work, work.best_peers, scores, _last_field)
    yield from _race("Best move", program, work, ours, work.best_peers, target=2)


def best_by_equity(program: Program, work: Workload) -> Iterator[Figure]:
    """Each side values kept tiles in its own way, so only the number of answers must agree."""
    ours = work.moves(program, "--threads", "1", "--by", "equity", *BEST_MOVE)
    answered = ["an answer"] * len(work.positions)
    _check_peers(program, work, work.equity_peers, answered, lambda _: "an answer")
    yield from _race("Best by equity", program, work, ours, work.equity_peers, target=1.5)


def _last_field(line: str) -> str:
    return line.split()[-1]


def _check_peers(
    program: Program, work: Workload, peers: list[Peer], ours: list[str], read: Callable[[str], str]
) -> None:
    for peer in peers:
        theirs = map(read, Run(peer.command, work.write_positions(program, 1)).lines())
        for number, (our, their) in enumerate(zip_longest(ours, theirs), 1):
            if our != their:
                raise RuntimeError(f"position {number}: we say {our!r}, {peer.name} says {their!r}")


def _race(
    title: str, program: Program, work: Workload, ours: Command, peers: list[Peer], target: float
) -> Iterator[Figure]:
    sides = [Peer("slovoteka", ours), *peers]
    positions = work.write_positions(program, work.repeats)
    pairs = [(Run(side.command, positions), Run(side.command)) for side in sides]
    count = len(work.positions) * work.repeats
    rates = [count * 1000 / ms for ms in net_ms(pairs, work.rounds, children_cpu_ms)]
    for side, rate in zip(sides, rates, strict=True):
        yield Figure(f"{title}, {work.rules}: {side.name}", rate, None, "positions/s")
    if peers:
        rate, name = max(zip(rates[1:], (peer.name for peer in peers), strict=True))
        ratio = rates[0] / rate
        yield Figure(f"{title}, {work.rules}: against {name}", ratio, target, "×", at_least=True)
