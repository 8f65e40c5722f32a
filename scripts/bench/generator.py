"""The load generator, which is an example of the web crate."""

import json
import subprocess

from program import Program, Server

# All the load comes from one address.
UNLIMITED = ("--limit-factor", "10000")


def generate(program: Program, server: Server, mode: str, *numbers: int) -> dict[str, float]:
    generator = program.binary.parent / "examples" / f"load{program.binary.suffix}"
    if not generator.is_file():
        build = "cargo build --profile archive --workspace --bins --example load"
        raise SystemExit(f"there is no {generator}: run {build}")
    command = [str(generator), str(server.connection.port), mode, *map(str, numbers)]
    report: dict[str, float] = json.loads(subprocess.check_output(command))
    return report
