"""A class's mean marks as bars, in plain SVG for a notebook that is only read."""

from collections.abc import Sequence

from toolkit.drawing.svg import FONT, bold, rect, tag, text

WIDTH, ROW, LABELS, BARS = 600, 24, 280, 260


def draw_marks(title: str, marks: Sequence[tuple[str, int]]) -> str:
    """Each mark is a rule's title and a percentage."""
    height = ROW * (len(marks) + 2)
    heading = bold(title, 10, ROW, 16, room=WIDTH - 20, anchor="start")
    parts = [rect(0, 0, WIDTH, height, 0, "#fff"), heading]
    for row, (rule, mark) in enumerate(marks, start=2):
        y, length = ROW * row, BARS * mark / 100
        parts += [
            text(rule, LABELS - 8, y, 14, room=LABELS - 18, anchor="end"),
            rect(LABELS, y - 14, length, 18, 0, "#3b74b8"),
            text(f"{mark}%", LABELS + length + 6, y, 14, anchor="start"),
        ]
    size = {"viewBox": f"0 0 {WIDTH} {height}", "width": WIDTH}
    return tag("svg", *parts, xmlns="http://www.w3.org/2000/svg", font_family=FONT, **size)
