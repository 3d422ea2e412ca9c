"""One garden in the picture, at any size: its frame, tiles, cracks, stones and monk."""

from typing import Any, NamedTuple

from toolkit.catalog.karesansui.components import CELLS, COLUMNS, ROWS
from toolkit.catalog.karesansui.picture import art
from toolkit.catalog.karesansui.picture.tile_art import HEIGHT, WHIRL, WIDTH, tile
from toolkit.catalog.karesansui.scoring import Feature, broken_edges, features
from toolkit.catalog.karesansui.settings import Settings
from toolkit.catalog.karesansui.state import Player, cell_place
from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.drawing.svg import Canvas, bold, dot, halo, line, piece, placed, rect, tag

FRAME = 20


class Layout(NamedTuple):
    """Where a garden's top left corner is, and its size."""

    seat: int
    x: float
    y: float
    scale: float = 1

    def at(self, cell: int, dx: float = 0, dy: float = 0) -> tuple[float, float]:
        x, y = _middle(cell)
        return self.x + (x + dx) * self.scale, self.y + (y + dy) * self.scale

    def holding(self, *parts: str) -> str:
        """Parts that are drawn in the garden's own measures."""
        return placed(self.x, self.y, *parts, scale=self.scale)


def _middle(cell: int) -> tuple[float, float]:
    return WIDTH * (cell % COLUMNS + 0.5), HEIGHT * (cell // COLUMNS + 0.5)


def cell_halo(layout: Layout, cell: int, fill: str) -> str:
    x, y = layout.at(cell, 4 - WIDTH / 2, 4 - HEIGHT / 2)
    return halo(x, y, (WIDTH - 8) * layout.scale, (HEIGHT - 8) * layout.scale, 6, fill)


def draw_garden(settings: Settings, layout: Layout, player: Player, canvas: Canvas) -> None:
    seat, scale = layout.seat, layout.scale
    with canvas.place(f"garden:{seat}"):
        canvas.add(layout.holding(_frame(with_names=scale == 1)))
    for cell, face in enumerate(player.garden):
        if face:
            kind, home = f"tile {settings.box.tile_of(face)}", cell_place(seat, cell)
            canvas.add(piece(kind, home, *layout.at(cell), tile(face, canvas), scale))
    canvas.add(layout.holding(_seams(), *map(_crack, broken_edges(player.garden))))
    for cell, kind in enumerate(player.stones):
        if kind:
            stone, home = canvas.reuse(f"stone-{kind}", art.STONES[kind]), cell_place(seat, cell)
            canvas.add(piece(f"stone {kind}", home, *layout.at(cell, 5), stone, scale))
    if player.monk is not None:
        (x, y), monk = layout.at(player.monk, -36, 8), art.monk(SEAT_STYLES[seat].colour)
        canvas.add(piece(f"monk {seat}", "garden", x, y, monk, scale * 1.1))
    if canvas.is_live:
        _draw_pointers(settings, layout, player, canvas)


def _frame(with_names: bool) -> str:
    width, height = COLUMNS * WIDTH, ROWS * HEIGHT
    grain = f"M-14-13H{width + 14}V{height + 13}H-14ZM-8-7H{width + 8}V{height + 7}H-8Z"
    parts = [
        halo(-FRAME, -FRAME, width + 2 * FRAME, height + 2 * FRAME, 7, art.WOOD),
        line(grain, "#5b3d25", 1),
        rect(-2, -2, width + 4, height + 4, 0, art.SOIL, stroke="#2c2015", stroke_width=3),
    ]
    if with_names:
        parts += [
            bold(CELLS[at][0], WIDTH * (at + 0.5), -5, 18, art.PAPER) for at in range(COLUMNS)
        ]
        parts += [bold(at + 1, -11, HEIGHT * (at + 0.5) + 6, 18, art.PAPER) for at in range(ROWS)]
    return "".join(parts)


def _seams() -> str:
    across = "".join(f"M0 {HEIGHT * row}H{COLUMNS * WIDTH}" for row in range(1, ROWS))
    down = "".join(f"M{WIDTH * column} 0V{ROWS * HEIGHT}" for column in range(1, COLUMNS))
    return tag("path", d=across + down, stroke="#8d8471", stroke_width=1.3, opacity=0.6)


def _edge(edge: tuple[int, ...], jag: int) -> str:
    """The path along the edge between two cells, zigzagging by `jag`."""
    x, y = _middle(edge[0])
    bends = [(at / 9 - 0.5, off) for at, off in enumerate([0, *([jag, -jag] * 4), 0])]
    if edge[1] == edge[0] + 1:
        points = [(x + WIDTH / 2 + off, y + HEIGHT * along) for along, off in bends]
    else:
        points = [(x + WIDTH * along, y + HEIGHT / 2 + off) for along, off in bends]
    return "M" + " ".join(f"{px:.0f} {py:.0f}" for px, py in points)


def _crack(edge: tuple[int, ...]) -> str:
    return line(_edge(edge, 2), "#5a2d1c", 2.4)


def _draw_pointers(settings: Settings, layout: Layout, player: Player, canvas: Canvas) -> None:
    """What lights up when an event or a line of the score points at this garden."""
    for cell in range(len(CELLS)):
        if layout.scale == 1 or player.garden[cell]:
            with canvas.place(cell_place(layout.seat, cell)):
                canvas.add(cell_halo(layout, cell, "none"))
    for rule, found in features(settings, player).items():
        if found:
            labels = [points_label(one.points, *_centre(one), layout.scale**-0.5) for one in found]
            canvas.spotlight(f"{rule}:{layout.seat}", layout.holding(*map(_mark, found), *labels))


def _mark(feature: Feature) -> str:
    glow: dict[str, Any] = {"fill_opacity": 0.35, "stroke": "#ffb000", "stroke_width": 5}
    points = [_middle(cell) for cell in feature.cells]
    if feature.shape == "edge":
        return line(_edge(feature.cells, 0), art.VERMILION, 9)
    if feature.shape == "circle":
        return dot(*_centre(feature), WHIRL + 3, art.GOLD, **glow)
    if feature.shape == "tiles":
        (left, top), (right, bottom) = points[0], points[-1]
        x, y = left - WIDTH / 2 + 3, top - HEIGHT / 2 + 3
        return rect(x, y, right - left + WIDTH - 6, bottom - top + HEIGHT - 6, 6, art.GOLD, **glow)
    thread = line("M" + " ".join(f"{x + 5:g} {y:g}" for x, y in points), "#ffb000", 4)
    return thread + "".join(dot(x + 5, y, 35, art.GOLD, **glow) for x, y in points)


def _centre(feature: Feature) -> tuple[float, float]:
    if feature.shape == "circle":
        return WIDTH * feature.corner[0], HEIGHT * feature.corner[1]
    xs, ys = zip(*map(_middle, feature.cells), strict=True)
    below = 26 * (feature.shape == "stones" and len(xs) != 2)  # so as not to cover a stone
    return sum(xs) / len(xs), sum(ys) / len(ys) + below


def points_label(points: int, x: float, y: float, scale: float = 1) -> str:
    colour = art.VERMILION if points < 0 else "#1d6b3a" if points else art.INK
    figure = f"{points:+}".replace("-", "\N{MINUS SIGN}") if points else "0"
    words = bold(figure, 0, 6, 18, "#fff")
    return placed(x, y, dot(0, 0, 19, "#fff"), dot(0, 0, 17, colour), words, scale=scale)
