"""A class's mean marks as bars, in plain SVG for a notebook that is only read."""

from __future__ import annotations

from collections.abc import Sequence

from toolkit.drawing.svg import FONT, tag, text

WIDTH, ROW, LABELS, BARS = 600, 24, 280, 260


def draw_marks(title: str, marks: Sequence[tuple[str, int]]) -> str:
    """Each mark is a rule's title and a percentage."""
    height = ROW * (len(marks) + 2)
    parts = [
        tag("rect", width=WIDTH, height=height, fill="#fff"),
        text(title, 10, ROW, 16, room=WIDTH - 20, font_weight=700),
    ]
    for row, (rule, mark) in enumerate(marks, start=2):
        y, length = ROW * row, BARS * mark / 100
        parts += [
            text(rule, LABELS - 8, y, 14, "end", room=LABELS - 18),
            tag("rect", x=LABELS, y=y - 14, width=length, height=18, fill="#3b74b8"),
            text(f"{mark}%", LABELS + length + 6, y, 14),
        ]
    size = {"viewBox": f"0 0 {WIDTH} {height}", "width": WIDTH}
    return tag("svg", *parts, xmlns="http://www.w3.org/2000/svg", font_family=FONT, **size)
