"""The table of Five Tribes as a picture."""

from __future__ import annotations

from toolkit.core.svg import Canvas
from toolkit.games.five_tribes.facts import Facts
from toolkit.games.five_tribes.pieces import Components


def draw_table(box: Components, facts: Facts, canvas: Canvas) -> None:
    canvas.width = canvas.height = 100
