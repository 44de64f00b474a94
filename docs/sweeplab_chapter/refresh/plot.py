"""A line plot as SVG. The same figures give the same text, so a test can see it drift."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from jinja2 import StrictUndefined, Template

_TEMPLATE = Path(__file__).with_name("plot.svg.jinja")


@dataclass(frozen=True)
class Axis:
    label: str
    ticks: Sequence[int]
    logarithmic: bool

    @classmethod
    def over(cls, label: str, values: Sequence[float], logarithmic: bool) -> "Axis":
        most = max(values)
        if logarithmic:
            powers = range(int(math.log10(min(values))), math.ceil(math.log10(most)) + 1)
            return cls(label, [10**power for power in powers], logarithmic)
        step = 10 ** int(math.log10(most))
        return cls(label, range(0, math.ceil(most) + step, step), logarithmic)

    def share(self, value: float) -> float:
        """How far along the axis the value lies, from 0 to 1."""
        first, last = self.ticks[0], self.ticks[-1]
        if self.logarithmic:
            return math.log(value / first, last / first)
        return (value - first) / (last - first)


@dataclass(frozen=True)
class Line:
    label: str
    points: Sequence[tuple[float, float]]
    failed_at: float | None
    failure: str


def draw_plot(across: Axis, up: Axis, lines: Sequence[Line]) -> str:
    template = Template(
        _TEMPLATE.read_text(encoding="utf-8"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return str(template.render(across=across, up=up, lines=lines))
