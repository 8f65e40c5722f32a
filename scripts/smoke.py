"""Plays both games with an installed program, from an empty folder.

Usage: python3 scripts/smoke.py [RUNNER...] PROGRAM
Give the program's full path. A runner is an emulator, such as wine.
"""

import json
import re
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

PATIENCE_SECONDS = 120
HINT_STEPS = 3


def check(holds: object, fault: str) -> None:
    if not holds:
        sys.exit(fault)


def play_hangman(program: list[str], folder: Path, data: Path) -> None:
    played = subprocess.run(
        [*program, "hangman", "--data-dir", str(data)],
        cwd=folder,
        input="\n".join("абвгдежзиклмнопрстуфхцчшщъыьэюя") + "\n",
        stdout=subprocess.PIPE,
        encoding="utf-8",
        timeout=PATIENCE_SECONDS,
        check=True,
    )
    check(re.search("Загаданное слово", played.stdout), f"Hangman did not end:\n{played.stdout}")
    print("Hangman played to its end.")


def fetch(server: HTTPConnection, path: str, body: object = None, token: str = "") -> str:
    method, content = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
    server.request(method, path, content, {"Authorization": f"Bearer {token}"} if token else {})
    response = server.getresponse()
    text = response.read().decode()
    check(response.status < 300 and text, f"{path}: {response.status} {text}")
    return text


def load_menu(server: HTTPConnection) -> None:
    assets = set(re.findall(r'"(/assets/[^"]+)"', fetch(server, "/")))
    check(assets, "The menu names no styles or scripts.")
    for asset in assets:
        fetch(server, asset)
    print(f"The menu and its {len(assets)} assets loaded.")


def play_erudit(server: HTTPConnection) -> None:
    setup = {"players": [{"name": "Аня"}, {"bot": 3}], "hints": True}
    game = json.loads(fetch(server, "/api/games", setup))

    def call(route: str = "", body: object = None) -> Any:
        return json.loads(fetch(server, f"/api/games/{game['id']}{route}", body, game["token"]))

    state = call()
    for _ in range(HINT_STEPS):
        state = call("/hints", {"version": state["version"]})
    tiles = state["hint"]["play"]["tiles"]
    state = call("/turns", {"version": state["version"], "play": tiles})
    deadline = time.monotonic() + PATIENCE_SECONDS
    while len(state["turns"]) < 2:
        check(time.monotonic() < deadline, "The bot did not reply.")
        time.sleep(0.2)
        state = call()
    check(all(turn["points"] > 0 for turn in state["turns"]), f"No score: {state['turns']}")
    print("Erudit took a move, and the bot replied.")


def serve(program: list[str], folder: Path, data: Path) -> None:
    options = ["--listen", "127.0.0.1:0", "--no-open", "--seed", "1", "--data-dir", str(data)]
    with subprocess.Popen(
        [*program, "serve", *options], cwd=folder, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        try:
            assert process.stdout
            address = process.stdout.readline().partition("http://")[2].strip()
            check(address, "The server did not start.")
            with closing(HTTPConnection(address, timeout=PATIENCE_SECONDS)) as server:
                load_menu(server)
                play_erudit(server)
        finally:
            process.terminate()


def main() -> None:
    program = sys.argv[1:]
    check(program, str(__doc__))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as root:
        folder, data = Path(root, "empty"), Path(root, "data")
        folder.mkdir()
        play_hangman(program, folder, data)
        serve(program, folder, data)


if __name__ == "__main__":
    main()
