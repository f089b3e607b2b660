"""Bar charts, laid out for the `chart` macro to draw as SVG."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

_HEADROOM = 18  # for the figure above the tallest bar
_BAR_SHARE = 0.62  # of its column


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    text: str
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> float:
        return round(self.x + self.width / 2, 1)


@dataclass(frozen=True, slots=True)
class Chart:
    width: ClassVar[int] = 340
    height: ClassVar[int] = 140
    floor: ClassVar[int] = 120

    title: str
    summary: str  # what the chart shows, in a sentence
    points: Sequence[tuple[str, float | None]]  # label and value; None where nothing was measured
    spelling: str = "{:,.0f}"
    top: float | None = None  # the value of a full bar; by default the highest
    tone: Literal["learning", "effort"] = "learning"

    @property
    def has_data(self) -> bool:
        """Whether there is anything to draw. On a fixed scale, such as a share, a zero counts."""
        return any(value is not None if self.top else value for _, value in self.points)

    @property
    def bars(self) -> list[Bar]:
        top = self.top or max(value or 0 for _, value in self.points) or 1
        column = self.width / len(self.points)
        bars = []
        for index, (label, value) in enumerate(self.points):
            height = (self.floor - _HEADROOM) * (value or 0) / top
            x = column * (index + (1 - _BAR_SHARE) / 2)
            box = (x, self.floor - height, column * _BAR_SHARE, height)
            text = "–" if value is None else self.spelling.format(value)
            bars.append(Bar(label, text, *(round(side, 1) for side in box)))
        return bars
