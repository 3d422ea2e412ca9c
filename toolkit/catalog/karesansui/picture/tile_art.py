"""A tile's face: raked sand, whirls and moss.

Whatever crosses an edge does so at a place that depends only on that edge's two corners. So the
pattern runs on wherever the rules say that two tiles join, and is cut off wherever they do not.
"""

from functools import cache

from toolkit.drawing.svg import Canvas, dot, line, rect, shape, tag

WIDTH, HEIGHT = 112, 78
FURROW = 6.5
WHIRL = 5.5 * FURROW
# The edge of one corner's moss. It leaves the tile 44 across from that corner, and 31 down.
PATCH_EDGE = (44, -9), (44, 0), (44, 14), (46, 25), (30, 28), (20, 31), (14, 31), (0, 31), (-9, 31)

SAND, SHADE, LIGHT = "#e9e3d3", "#bdb49e", "#fbf8ef"

# Each corner, with the directions from it into the tile.
CORNERS = ((0, 0, 1, 1), (WIDTH, 0, -1, 1), (WIDTH, HEIGHT, -1, -1), (0, HEIGHT, 1, -1))


def tile(face: str, canvas: Canvas) -> str:
    """Centred on (0, 0). A picture holds each face once, however often it shows it."""
    return canvas.reuse(f"tile-{face}", _face(face))


@cache
def _face(face: str) -> str:
    whirls = [_whirl(x, y) for (x, y, *_), mark in zip(CORNERS, face, strict=True) if mark == "w"]
    furrows = "".join(f"M-2 {FURROW * (row + 0.5):g}h116" for row in range(12))
    ground = rect(-1, -1, WIDTH + 2, HEIGHT + 2, 0, SAND)
    box = {"x": -WIDTH / 2, "y": -HEIGHT / 2, "width": WIDTH, "height": HEIGHT}
    return tag("svg", ground, _raked(furrows), *whirls, _moss(face), **box, overflow="hidden")


def _raked(path: str, shade: str = SHADE) -> str:
    """A furrow has a side in shade and a side in the sun."""
    return line(path, shade, 1.9) + tag("g", line(path, LIGHT, 1.5), transform="translate(.5 1.7)")


def _circle(x: float, y: float, radius: float) -> str:
    arc = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:g} {y:g}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0"


def _whirl(x: float, y: float) -> str:
    rings = "".join(_circle(x, y, WHIRL - FURROW * ring) for ring in range(6))
    # A shade darker, so that it can be seen on the smallest tile.
    return dot(x, y, WHIRL + 2.5, "#d3c7a9") + _raked(rings, "#9c8f70")


def _moss(face: str) -> str:
    if "m" not in face:
        return ""
    outline = "".join(_patch(face, corner) for corner in range(4) if face[corner] == "m")

    def layer(colour: str, width: float, dashes: str | None = None, opacity: float = 1) -> str:
        pen = {"stroke_linecap": "round", "stroke_linejoin": "round", "stroke_dasharray": dashes}
        return shape(outline, colour, stroke=colour, stroke_width=width, opacity=opacity, **pen)

    # Wide faint strokes soften the edge, and strokes of dots make it tufted.
    edge = layer("#55672f", 15, opacity=0.16) + layer("#7f9a45", 11, "0 6.5", 0.55)
    return edge + layer("#63853a", 7, "0 4.7") + layer("#567a35", 2) + _tufts(face)


def _patch(face: str, corner: int) -> str:
    """The moss of one corner, joined to that of the next corner clockwise."""
    x, y, right, down = CORNERS[corner]

    points = [f"{x + right * across} {y + down * along}" for across, along in PATCH_EDGE]
    # Every patch is drawn the same way round, or overlaps would cancel out and leave holes.
    if right != down:
        points.reverse()
    patch = "M{0} L{1} C{2} {3} {4} S{6} {7} L{8} ".format(*points)
    patch += f"L{x - 9 * right} {y - 9 * down}Z"
    if face[(corner + 1) % 4] == "m":
        patch += BANDS[corner]
    if face == "mmmm":
        patch += "M20 20H92V58H20Z"
    elif face.count("m") == 3:
        patch += _middle(face.index(face.replace("m", "")))
    return patch


# Moss along the top, right, bottom and left edges.
BANDS = (
    "M10-9H102V30C80 34 72 27 56 31S30 34 10 30Z",
    "M121 8V70H78C66 60 72 48 69 39S66 18 78 8Z",
    "M102 87H10V48C32 44 40 51 56 47S82 44 102 48Z",
    "M-9 70V8H34C46 18 40 30 43 39S46 60 34 70Z",
)


def _middle(bare_corner: int) -> str:
    """Rounds off the inside of three corners of moss."""
    _, _, right, down = CORNERS[bare_corner]
    x, y = WIDTH / 2 + 15 * right, HEIGHT / 2 + 10 * down
    return f"M{x - 24:g} {y:g}a24 17 0 1 1 48 0a24 17 0 1 1-48 0Z"


def _tufts(face: str) -> str:
    spots = [(7, 6), (19, 11), (31, 5), (11, 20), (27, 21), (37, 14), (4, 27), (21, 2)]
    joins = [(50, 9), (47, 22), (14, 34), (29, 33)]  # the first two across, the others down
    light, dark = "", ""
    for corner, (x, y, right, down) in enumerate(CORNERS):
        if face[corner] != "m":
            continue
        across, along = face[corner ^ 1] == "m", face[3 - corner] == "m"
        for dx, dy in spots + joins[:2] * across + joins[2:] * along:
            light += f"M{x + right * dx} {y + down * dy}h.1m3 2h.1m-5 2h.1"
            dark += f"M{x + right * (dx + 5)} {y + down * (dy + 3)}h1.5"
    return line(dark, "#47692c", 4) + line(light, "#8fb254", 2)
