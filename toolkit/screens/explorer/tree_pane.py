"""A tree in a scrolling pane, of which the page gets the rows around those in sight."""

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from toolkit.charts.rows import TO_HANDLE, Mark, Rows
from toolkit.charts.styles import VALUE_SCALE, Figure
from toolkit.language.formatting import signed
from toolkit.language.writing_systems import wrapped

STAR = "★ "  # marks a best move
USUAL_ROWS, MOST_ROWS = 14, 200  # that a pane shows
SPARE_ROWS = 6  # drawn on either side of those
FEWEST_SPARE = 4  # at which the page asks for more
LABEL_WIDTH = 22  # characters in a line
MOST_LINES = 4
HOVER_WIDTH = 36  # or the pane would cut it off
AFTER_A_COMMA = re.compile("(?<=[,\N{ARABIC COMMA}]) |(?<=\N{IDEOGRAPHIC COMMA})")
REACH = 12  # pixels, from the middle of a node or a handle


@lru_cache(maxsize=50_000)
def label_of(name: str, odds: Fraction | None = None) -> str:
    """Narrow enough for a node and its children to be in sight together."""
    if odds is not None:
        name += f" ({odds})" if odds.denominator < 100 else f" ({float(odds):.2%})"
    lines = wrapped(name, LABEL_WIDTH)
    by_clause = [line for part in AFTER_A_COMMA.split(name) for line in wrapped(part, LABEL_WIDTH)]
    lines = by_clause if len(by_clause) == len(lines) else lines
    return "\n".join(lines[:MOST_LINES]) + "…" * (len(lines) > MOST_LINES)


class TreePane:
    def __init__(self) -> None:
        self._middle = 0  # the row in the middle of the band
        self._in_sight = USUAL_ROWS
        self._focus: object = None
        self._moves = 0  # how often the focus has moved; each time, the page scrolls to it

    def scroll_to(self, row: int, in_sight: int) -> None:
        self._middle, self._in_sight = row, min(max(in_sight, USUAL_ROWS), MOST_ROWS)

    def band(self, rows: Rows, focus: int, key: object) -> range:
        """The rows to draw. When `key` changes, they come to include the node in focus."""
        if key != self._focus:
            self._focus = key
            self._moves += 1
            if abs(rows.rows[focus] - self._middle) > self._in_sight // 2 + 1:
                self._middle = rows.rows[focus]
        size = self._in_sight + 2 * SPARE_ROWS
        first = max(0, min(self._middle - size // 2, rows.count - size))
        return range(first, min(first + size, rows.count))

    def data(
        self,
        rows: Rows,
        band: range,
        focus: int,
        figure: Figure,
        targets: list[dict[str, Any]],
        value_range: tuple[float, float] | None,
    ) -> dict[str, Any]:
        after = focus + 1 if rows.parents[focus + 1 : focus + 2] == [focus] else focus
        return {
            "figure": figure,
            "rowHeight": rows.row_height,
            "rows": rows.count,
            "band": [band.start, band.stop],
            "fewest": FEWEST_SPARE,
            "focus": {
                "key": self._moves,
                "row": rows.rows[focus],
                "lastRow": rows.rows[rows.last_child.get(focus, focus)],
                "left": rows.label_x(focus),
                "right": rows.x[after] + 2 * TO_HANDLE,
            },
            "targets": targets,
            "scale": value_range
            and {"ends": list(map(signed, value_range)), "colours": [c for _, c in VALUE_SCALE]},
        }


def targets_of(
    rows: Rows, marks: Mapping[int, Mark], requests: Mapping[int, dict[str, Any]]
) -> list[dict[str, Any]]:
    """What a click sends, by where it falls. A node takes the clicks on its label too."""
    found = []
    for index, request in requests.items():
        x, place = rows.x[index], {"row": rows.rows[index], "label": marks[index].label}
        found.append(
            {**place, "left": rows.label_x(index), "right": x + REACH, "x": x, "request": request}
        )
        if marks[index].handle:
            middle, toggle = x + TO_HANDLE, request | {"action": "toggle"}
            found.append(
                {
                    **place,
                    "left": x + REACH,
                    "right": middle + REACH,
                    "x": middle,
                    "request": toggle,
                }
            )
    return found
