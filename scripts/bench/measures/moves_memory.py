"""Peak memory of `moves`, on all cores."""

import subprocess
from collections.abc import Iterator
from threading import Thread

from figures import Figure
from program import Program, Running
from workload import ALL_MOVES, Workload


def measure(program: Program, work: Workload) -> Iterator[Figure]:
    text = work.write_positions(program, work.repeats).read_text("utf-8")
    command, pipe = work.moves(program, *ALL_MOVES), subprocess.PIPE
    # The peak is read while the input is still open: the one reported at exit counts Python's too.
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as process:
        assert process.stdin and process.stdout
        print_options = {"file": process.stdin, "end": "", "flush": True}
        feeder = Thread(target=print, args=[text], kwargs=print_options)
        feeder.start()
        running = Running(process.pid, process.stdout)
        for _ in range(len(work.positions) * work.repeats):
            running.wait_for("\t")
        feeder.join()
        peak = running.resident_mb()
    yield Figure(f"Peak memory of `moves`, {work.rules}", peak, 40, "MB")
