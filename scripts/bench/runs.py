"""Timing commands in turn, so that a change in the machine's load falls on all of them."""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from figures import now_ms

Command = Sequence[str]
NOTHING = Path(os.devnull)


def children_cpu_ms() -> float:
    """Processor time of the ended children. Windows does not keep it, and gets the wall clock."""
    if sys.platform == "win32":
        return now_ms()
    import resource

    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (usage.ru_utime + usage.ru_stime) * 1000


@dataclass(frozen=True)
class Run:
    command: Command
    input: Path = NOTHING

    def lines(self) -> list[str]:
        with self.input.open("rb") as stdin:
            return subprocess.check_output(self.command, stdin=stdin, encoding="utf-8").splitlines()

    def time_ms(self, clock: Callable[[], float]) -> float:
        with self.input.open("rb") as stdin:
            started = clock()
            subprocess.run(self.command, stdin=stdin, stdout=subprocess.DEVNULL, check=True)
            return clock() - started


def net_ms(
    pairs: Sequence[tuple[Run, Run]], rounds: int, clock: Callable[[], float]
) -> list[float]:
    """For each pair, the median time of its first run less the median time of its second."""
    times = [
        [(whole.time_ms(clock), baseline.time_ms(clock)) for whole, baseline in pairs]
        for _ in range(rounds)
    ]
    net = [
        median(whole for whole, _ in samples) - median(baseline for _, baseline in samples)
        for samples in zip(*times, strict=True)
    ]
    if min(net) <= 0:
        raise RuntimeError("a run was lost in the noise of start-up: raise --repeats or --rounds")
    return net
