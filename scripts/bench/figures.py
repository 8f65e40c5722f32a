"""What a measure gives, and the timing that all of them share."""

import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """A measured value. It should stay under its target, if it has one, or else reach it."""

    name: str
    value: float
    target: float | None
    unit: str
    at_least: bool = False

    @property
    def met(self) -> bool:
        if self.target is None:
            return True
        return self.value >= self.target if self.at_least else self.value < self.target

    def row(self) -> str:
        unit = self.unit if self.unit in ("×", "%") else f" {self.unit}"
        decimals = 2 if self.value < 10 or self.unit == "×" else 1 if self.value < 1000 else 0
        start = f"| {self.name} | {self.value:,.{decimals}f}{unit} |"
        if self.target is None:
            return f"{start} | |"
        side = "at least" if self.at_least else "under"
        return f"{start} {side} {self.target:g}{unit} | {'met' if self.met else '**missed**'} |"


def now_ms() -> float:
    return time.perf_counter() * 1000
