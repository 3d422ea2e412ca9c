"""A rectangle of a picture, and ways to share it out."""

from __future__ import annotations

from typing import Any, NamedTuple

from toolkit.drawing.svg import halo, rect


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def rect(self, fill: str, rx: float = 8, **style: Any) -> str:
        return rect(*self, rx, fill, **style)

    def halo(self, fill: str, rx: float = 8, **style: Any) -> str:
        return halo(*self, rx, fill, **style)

    def columns(self, count: int, gap: float = 6) -> list[Box]:
        """
        >>> [column.x for column in Box(0, 0, 110, 30).columns(2, gap=10)]
        [0.0, 60.0]
        """
        pitch = (self.width + gap) / count
        return [self._replace(x=self.x + pitch * at, width=pitch - gap) for at in range(count)]

    def rows(self, count: int, gap: float = 6) -> list[Box]:
        pitch = (self.height + gap) / count
        return [self._replace(y=self.y + pitch * at, height=pitch - gap) for at in range(count)]

    def cells(self, across: int, down: int, gap: float = 6) -> list[Box]:
        """Row by row."""
        return [cell for row in self.rows(down, gap) for cell in row.columns(across, gap)]

    def grid(self, count: int, width: float, height: float) -> list[tuple[float, float, float]]:
        """The top left corner and the scale for each of so many things, in rows.

        They shrink if they must, since a user's own box may hold more kinds than ours.
        """
        scale = 1.0
        while (self.width // (width * scale)) * (self.height // (height * scale)) < count:
            scale *= 0.95
        across = int(self.width // (width * scale))
        return [
            (self.x + at % across * width * scale, self.y + at // across * height * scale, scale)
            for at in range(count)
        ]
