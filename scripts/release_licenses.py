"""Prints the licences of the Rust libraries in a build.

Usage: python3 scripts/release_licenses.py TARGET PACKAGE
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

NOTICE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
RULE = "=" * 79
PREFACE = """\
Slovoteka is built with the Rust libraries below, unmodified. The source of each is at
https://crates.io/crates/NAME/VERSION. It also holds SQLite, which is in the public domain, and
Rust's standard library (MIT OR Apache-2.0, https://github.com/rust-lang/rust).
"""


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


def libraries(target: str, root: str) -> list[Any]:
    # The metadata alone would also list what only the tests' features bring in.
    tree = cargo("tree", "--edges=normal", "--prefix=none", f"--target={target}", "-p", root)
    built = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(cargo("metadata", "--format-version=1", f"--filter-platform={target}"))
    return [
        package
        for package in metadata["packages"]
        if package["source"] and (package["name"], f"v{package['version']}") in built
    ]


def notices(package: Any) -> list[str]:
    folder = Path(package["manifest_path"]).parent
    found = [path for path in folder.iterdir() if NOTICE.match(path.name)]
    if package["license_file"]:
        found.append(folder / package["license_file"])
    files = {file for path in found for file in (path, *path.rglob("*")) if file.is_file()}
    return [file.read_text("utf-8", "replace").strip() for file in sorted(files)]


def main() -> None:
    lines = [PREFACE]
    users: dict[str, list[str]] = defaultdict(list)
    for package in libraries(*sys.argv[1:]):
        name, texts = f"{package['name']} {package['version']}", notices(package)
        if not texts and not package["license"]:
            sys.exit(f"{name} states no licence.")
        lines.append(f"{name}: {package['license'] or 'see its text below'}")
        if not texts:
            authors = ", ".join(package["authors"]) or "its authors"
            lines.append(f"    By {authors}. Its package has no licence file.")
            lines.append(f"    See {package['repository'] or 'its source'}")
        for text in texts:
            users[text].append(name)
    for text, names in users.items():
        lines += ["", RULE, *names, RULE, "", text]
    sys.stdout.buffer.write("\n".join([*lines, ""]).encode())


if __name__ == "__main__":
    main()
