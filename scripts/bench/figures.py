"""What a measure gives, and the timing that all of them share."""

import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """A measured value, which should stay under its target."""

    name: str
    value: float
    target: float
    unit: str

    @property
    def met(self) -> bool:
        return self.value < self.target

    def row(self) -> str:
        value = f"{self.value:.{2 if self.value < 1 else 1}f} {self.unit}"
        verdict = "met" if self.met else "**missed**"
        return f"| {self.name} | {value} | under {self.target:g} {self.unit} | {verdict} |"


def now_ms() -> float:
    return time.perf_counter() * 1000
