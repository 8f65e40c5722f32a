"""A game on a server, and the moves worth trying in it."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from program import Server

Tiles = list[dict[str, int | str]]


class Game:
    def __init__(self, server: Server) -> None:
        self.server = server
        self.created = server.call("/api/games", {"players": [{}, {}]})
        self.state = self.call("")

    def call(self, tail: str, body: object = None) -> Any:
        path = f"/api/games/{self.created['id']}{tail}"
        return self.server.call(path, body, self.created["token"])

    @property
    def rack(self) -> str:
        return str(self.state["players"][self.state["to_move"]]["rack"])

    def take_turn(self, tiles: Tiles | None) -> None:
        """Plays `tiles`, or else swaps the whole rack."""
        turn = {"play": tiles} if tiles else {"exchange": self.rack}
        self.state = self.call("/turns", {"version": self.state["version"], **turn})

    def trials(self, words: list[str]) -> Iterator[Tiles]:
        """Words of the rack laid from the centre, or through one tile. Not all are legal."""
        board, rack = self.state["board"], Counter(self.rack)
        taken = [(r, c) for r, row in enumerate(board) for c, old in enumerate(row) if old != "."]
        for word in (word for word in words if len(set(word) - rack.keys()) <= 1):
            if not taken and Counter(word) <= rack:
                yield [{"row": 7, "col": 7 + i, "letter": new} for i, new in enumerate(word)]
            for shared, letter in enumerate(word):
                if Counter(word[:shared] + word[shared + 1 :]) <= rack:
                    for row, col in taken:
                        if board[row][col] == letter:
                            yield from _through(word, shared, row, col)


def _through(word: str, shared: int, row: int, col: int) -> Iterator[Tiles]:
    for down, right in ((0, 1), (1, 0)):
        yield [
            {"row": row + down * offset, "col": col + right * offset, "letter": letter}
            for offset, letter in enumerate(word, -shared)
            if offset
        ]
