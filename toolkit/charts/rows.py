"""A tree that is laid out to the pixel, so that its labels cannot overlap.

Every leaf has a row, and a first child shares its parent's. Each depth has a column as wide as its
longest label. Only a band of rows is drawn, so a large tree costs no more than a small one.
Figures are plain dicts in plotly's form, which `web/static/rows.js` can draw without plotly.
"""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import count, starmap
from typing import Any, NamedTuple

from toolkit.charts.styles import (
    DRAW_COLOUR,
    GREY,
    MEETING_COLOUR,
    SECRET_COLOUR,
    VALUE_SCALE,
    Figure,
    MoverStyle,
    escaped,
)
from toolkit.drawing.svg import MONOSPACE
from toolkit.language.writing_systems import width_of

ROW_HEIGHT = 44  # with labels of one line
LINE_HEIGHT = 14
CHARACTER_WIDTH = 7.4  # a little more than any monospace font needs at 12 pixels
LEAST_CHARACTERS = 19  # room for the note under a label
LABEL_SIZE, NOTE_SIZE = 12, 11
FIRST_X = 18
TO_HANDLE = 24  # from a node to the elbow of its edges
TO_LABEL = 36
AFTER_LABEL = 14

EDGE_STYLES = {
    "choice": {"color": GREY, "width": 1.3},
    "cut": {"color": GREY, "width": 1, "dash": "dot"},
    "draw": {"color": DRAW_COLOUR, "width": 1.6, "dash": "dash"},
    "twin": {"color": MEETING_COLOUR, "width": 1.4, "dash": "dot"},
    "best": {"color": "#1f9d55", "width": 4},
    "path": {"color": "#ffb000", "width": 4},
}
HALO_COLOURS = {"selected": "#ffb000", "alike": SECRET_COLOUR}

Point = tuple[float, float] | tuple[None, None]


class Mark(NamedTuple):
    """How one node is drawn, with the edge that leads to it."""

    look: MoverStyle
    label: str = ""  # above the edge, in one line or several
    note: str = ""  # below it
    aside: str = ""  # above the node
    value: float | None = None
    edge: str = "choice"
    handle: str = ""  # the sign on the button that opens or closes it
    halo: str = ""
    is_secret: bool = False
    hover: str = ""


class Rows:
    """`parents` gives each node's parent by index. A node comes right before its descendants."""

    def __init__(self, parents: Sequence[int | None], labels: Sequence[str]) -> None:
        self.parents = parents
        self.last_child = dict(zip(parents, count()))
        self.rows, depths = [0], [0]
        for before, parent in enumerate(parents[1:]):
            depths.append(depths[parent or 0] + 1)
            self.rows.append(self.rows[-1] + (parent != before))
        sizes = set(zip(depths, map(_size_of, labels), strict=True))
        widest: dict[int, int] = {}
        for depth, (width, _) in sizes:
            widest[depth] = max(widest.get(depth, LEAST_CHARACTERS), width)
        columns: list[float] = [FIRST_X]
        for depth in range(1, len(widest)):
            columns.append(columns[-1] + TO_LABEL + widest[depth] * CHARACTER_WIDTH + AFTER_LABEL)
        self.x = [columns[depth] for depth in depths]
        self.width = columns[-1] + 2.5 * TO_HANDLE
        self.count = self.rows[-1] + 1
        self.row_height = ROW_HEIGHT + LINE_HEIGHT * max(lines - 1 for _, (_, lines) in sizes)

    def y(self, index: int) -> float:
        return (self.rows[index] + 1) * self.row_height - ROW_HEIGHT / 2 + 2

    def note_size(self, index: int, note: str) -> float:
        """Notes change as a search goes on and columns must not, so a long one is set smaller."""
        room = (self.x[index] - AFTER_LABEL - self.label_x(index)) / CHARACTER_WIDTH
        return min(NOTE_SIZE, round(LABEL_SIZE * room / max(1, _size_of(note)[0]), 1))

    def label_x(self, index: int) -> float:
        parent = self.parents[index]
        return 0 if parent is None else self.x[parent] + TO_LABEL

    def within(self, band: range) -> list[int]:
        """The nodes in a band of rows, and for each edge that runs through it, one beyond."""
        inside = range(bisect_left(self.rows, band.start), bisect_left(self.rows, band.stop))
        beyond, above = [], inside[-1] if inside else None
        while above is not None:
            if (last := self.last_child.get(above, above)) >= inside.stop:
                beyond.append(last)
            above = self.parents[above]
        return [*inside, *beyond]

    def children(self, index: int | None) -> list[int]:
        if index is None:
            return [0]
        below = range(index + 1, self.last_child.get(index, index) + 1)
        return [at for at in below if self.parents[at] == index]


def draw_rows(
    rows: Rows,
    band: range,
    marks: Mapping[int, Mark],
    value_range: tuple[float, float],
    twins: Iterable[tuple[int, int]] = (),
) -> Figure:
    top, bottom = band.start * rows.row_height, band.stop * rows.row_height
    axis = {"visible": False, "fixedrange": True}
    return {
        "data": [
            *_edges(rows, marks, twins),
            *_nodes(rows, marks, value_range),
            *_texts(rows, marks),
        ],
        "layout": {
            "width": rows.width,
            "height": bottom - top,
            "margin": dict.fromkeys("lrtb", 0),
            "xaxis": axis | {"range": [0, rows.width]},
            "yaxis": axis | {"range": [bottom, top]},
            "showlegend": False,
            "dragmode": False,
            "hovermode": "closest",
            "hoverdistance": 6,
            "hoverlabel": {"align": "left"},
        },
    }


@lru_cache(maxsize=50_000)
def _size_of(label: str) -> tuple[int, int]:
    """In characters and lines. A star, which comes from another font, may be twice as wide."""
    lines = label.split("\n")
    return max([width_of(line) + line.count("★") for line in lines]), len(lines)


def _edges(rows: Rows, marks: Mapping[int, Mark], twins: Iterable[tuple[int, int]]) -> list[Figure]:
    points: dict[str, list[Point]] = {kind: [] for kind in EDGE_STYLES}
    for index, mark in marks.items():
        x, y = rows.x[index], rows.y(index)
        if (parent := rows.parents[index]) is not None:
            elbow, start = rows.x[parent] + TO_HANDLE, rows.y(parent)
            points[mark.edge] += [(rows.x[parent], start), (elbow, start), (elbow, y), (x, y)]
            points[mark.edge].append((None, None))
    for twin, first in twins:
        # Along the gap between two rows, and down the gap between two columns.
        gap, side = rows.y(twin) + ROW_HEIGHT / 2 - 2, rows.x[first] + TO_HANDLE / 2
        corners = [(rows.x[twin], gap), (side, gap), (side, rows.y(first))]
        points["twin"] += [(rows.x[twin], rows.y(twin)), *corners, (rows.x[first], rows.y(first))]
        points["twin"].append((None, None))
    return [_trace(kind, points[kind], mode="lines", line=EDGE_STYLES[kind]) for kind in points]


def _nodes(rows: Rows, marks: Mapping[int, Mark], value_range: tuple[float, float]) -> list[Figure]:
    def markers(name: str, indices: list[int], **marker: Any) -> Figure:
        places = [(rows.x[index], rows.y(index)) for index in indices]
        return _trace(name, places, mode="markers", marker=marker)

    def shapes(name: str, indices: list[int], **fill: Any) -> Figure:
        looks = [marks[index].look for index in indices]
        outline = {"color": [look.colour for look in looks], "width": 2}
        symbols = [look.shape for look in looks]
        hover = {"hoverinfo": "text", "hovertext": [marks[index].hover for index in indices]}
        return markers(name, indices, symbol=symbols, size=15, line=outline, **fill) | hover

    lit = [index for index, mark in marks.items() if mark.halo]
    halos = [HALO_COLOURS[marks[index].halo] for index in lit]
    secret = [index for index, mark in marks.items() if mark.is_secret]
    valued = [index for index, mark in marks.items() if mark.value is not None]
    blank = [index for index, mark in marks.items() if mark.value is None]
    low, high = value_range
    scale = {"colorscale": VALUE_SCALE, "cmin": low - 0.01, "cmax": high + 0.01}
    return [
        markers("halos", lit, size=32, opacity=0.75, color=halos, line={"width": 0}),
        markers("secrets", secret, symbol="circle-open", size=26, color=GREY, line={"width": 2}),
        shapes("nodes", valued, color=[marks[index].value for index in valued], **scale),
        shapes("blank nodes", blank, color="#d5d9df"),
    ]


def _texts(rows: Rows, marks: Mapping[int, Mark]) -> list[Figure]:
    def labels(name: str, texts: dict[int, str], offset: int, **font: Any) -> Figure:
        places, text = [], []
        for index, whole in texts.items():
            for up, line in enumerate(reversed(whole.split("\n"))):
                places.append((rows.label_x(index), rows.y(index) + offset - up * LINE_HEIGHT))
                text.append(escaped(line))
        style = {"textposition": "middle right", "textfont": font | {"family": MONOSPACE}}
        return _trace(name, places, mode="text", text=text, **style)

    def notes(name: str, indices: list[int], **font: Any) -> Figure:
        texts = {index: marks[index].note for index in indices}
        return labels(name, texts, 10, size=list(starmap(rows.note_size, texts.items())), **font)

    live = [index for index, mark in marks.items() if mark.edge != "cut"]
    cut = [index for index, mark in marks.items() if mark.edge == "cut"]
    asides = {index: mark.aside for index, mark in marks.items() if mark.aside}
    handles = {index: mark.handle for index, mark in marks.items() if mark.handle}
    return [
        labels("labels", {at: marks[at].label for at in live}, -10, size=LABEL_SIZE, weight=600),
        notes("notes", live),
        labels("cut labels", {at: marks[at].label for at in cut}, -10, size=LABEL_SIZE, color=GREY),
        notes("cut notes", cut, color=GREY),
        _trace(
            "asides",
            [(rows.x[index] + 24, rows.y(index) - 16) for index in asides],
            mode="text",
            text=list(map(escaped, asides.values())),
            textfont={"size": 10, "weight": 700, "color": SECRET_COLOUR},
        ),
        _trace(
            "handles",
            [(rows.x[index] + TO_HANDLE, rows.y(index)) for index in handles],
            mode="markers+text",
            marker={"size": 14, "color": "#6b7480"},
            text=list(handles.values()),
            textfont={"size": 12, "color": "#fff", "weight": 700},
        ),
    ]


def _trace(name: str, points: Sequence[Point], **style: Any) -> Figure:
    x, y = [point[0] for point in points], [point[1] for point in points]
    return {"type": "scatter", "name": name, "x": x, "y": y, "hoverinfo": "skip", **style}
