"""The city, the roads with their rewards, and the camels."""

from collections.abc import Iterator

from toolkit.catalog.khiva.components import COLOURS, OUTPOST
from toolkit.catalog.khiva.picture import art
from toolkit.catalog.khiva.rules.roads import journey
from toolkit.catalog.khiva.state import CITY, Facts, Spot, spot_place
from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.drawing.svg import (
    Canvas,
    bold,
    dot,
    halo,
    line,
    piece,
    placed,
    rect,
    round_halo,
    shape,
    tag,
    text,
    tooltip,
)
from toolkit.language.messages import Messages

WIDTH = 900
TOP = 78  # of the desert, below the piles
TRAY_HEIGHT = 152
CITY_X = 84
FIRST_SPACE_X, SPACE_PITCH = 226, 73

# Where each camel stands in the city, from its middle.
STALLS = ((-37, -32), (37, -32), (-37, 26), (37, 26), (0, 84))

REWARDS = {
    1: placed(0, 0, art.GEM, scale=1.15),
    2: placed(0, 0, art.CARPET, scale=1.05),
    3: placed(-9, -3, art.GEM, scale=0.9) + placed(9, 5, art.GEM, scale=0.9),
    4: placed(-9, -7, art.SALT, scale=0.85)
    + line("M-13 15L15-13", art.FAINT_INK, 1.2)
    + placed(8, 10, art.CARPET, scale=0.62),
    5: placed(1, 1, art.TEA, scale=1.1),
}


class Layout:
    """Where things stand in the picture, which depends on the number of roads."""

    def __init__(self, roads: int, top: float = TOP, height: float | None = None) -> None:
        """Without a `height`, the desert grows with the number of roads."""
        self.roads = roads
        self.top = top
        self.pitch = max(104, 320 / roads) if height is None else (height - 8) / roads
        self.bottom = top + self.pitch * roads + 8
        self.city_y = (top + self.bottom) / 2 + 24

    def row(self, seat: int) -> float:
        """The height of the middle of a seat's road and mat."""
        return self.top + 4 + self.pitch * (seat + 0.5)

    def space(self, spot: Spot) -> tuple[float, float]:
        return FIRST_SPACE_X + SPACE_PITCH * (spot.space - 1), self.row(spot.road) + 23

    def camel(self, spot: Spot, index: int) -> tuple[float, float]:
        """A camel stands on top of its space, and so leaves the reward in sight."""
        if spot == CITY:
            return CITY_X + STALLS[index][0], self.city_y + STALLS[index][1]
        x, y = self.space(spot)
        return x, y - 40


def draw_desert(layout: Layout, canvas: Canvas) -> None:
    canvas.add(rect(0, layout.top, WIDTH, layout.bottom - layout.top, 0, art.SAND))
    for seat in range(layout.roads):
        y = layout.row(seat) - 8
        dune = f"M0 {y:.0f}q120-44 260-10t300-14t340 10v44q-200 20-420-6t-480 14z"
        canvas.add(shape(dune, "#eecd92"))
    for seat in range(layout.roads):
        _draw_road(seat, layout, canvas)
    for seat in range(layout.roads):
        for space in range(1, OUTPOST + 1):
            _draw_space(Spot(seat, space), layout, canvas)
    _draw_city(layout, canvas)


def _draw_road(seat: int, layout: Layout, canvas: Canvas) -> None:
    first_x, y = layout.space(Spot(seat, 1))
    gate_y = layout.city_y + 24 + 26 * (seat - (layout.roads - 1) / 2)
    course = f"M150 {gate_y:.0f}C200 {gate_y:.0f} 160 {y:.0f} {first_x} {y:.0f}H580"
    tracks = {"stroke": SEAT_STYLES[seat].colour, "stroke_width": 3, "stroke_dasharray": "2 7"}
    canvas.add(line(course, "#d7ad6e", 17), shape(course, "none", stroke_linecap="round", **tracks))


def _draw_space(spot: Spot, layout: Layout, canvas: Canvas) -> None:
    colour = SEAT_STYLES[spot.road].colour
    rim = {"stroke": colour, "stroke_width": 2.5, "class_": "bl-halo"}
    if spot.space == OUTPOST:
        ground = shape("M-29 25V-16H-22C-22-34-6-32 0-42C6-32 22-34 22-16H29V25Z", art.PAPER, **rim)
        ground += text(SEAT_STYLES[spot.road].glyph, 0, -18, 16, colour)
    else:
        ground = dot(0, 0, 25, art.PAPER, **rim)
    number = placed(-22, 18, dot(0, 0, 9.5, colour), bold(spot.space, 0, 5.5, 16, "#fff"))
    about = tooltip(canvas.words(f"space.{spot.space}"))
    with canvas.place(spot_place(spot), rule=f"space.{spot.space}"):
        canvas.add(placed(*layout.space(spot), about, ground, REWARDS[spot.space], number))


def _draw_city(layout: Layout, canvas: Canvas) -> None:
    battlements = "".join(f"M{x} -76v-7h11v7" for x in range(-74, 70, 17))
    walls = placed(-4, -80, art.SKYLINE) + shape(battlements, art.BRICK)
    yard = halo(-76, -76, 152, 192, 10, "#f8e8c5", stroke=art.BRICK, stroke_width=6)
    name = bold(canvas.words("picture:city"), 0, 136, 17, art.INK)
    with canvas.place("city", rule="pieces.roads"):
        canvas.add(placed(CITY_X, layout.city_y, walls, yard, name))


def draw_camels(facts: Facts, layout: Layout, canvas: Canvas) -> None:
    for index, (colour, camel) in enumerate(zip(COLOURS, facts.camels, strict=True)):
        x, y = layout.camel(camel.spot, index)
        is_shared = [other.spot for other in facts.camels].count(camel.spot) > 1
        if is_shared and camel.spot != CITY and index == facts.camel:
            y -= 30  # in mid-jump
        with canvas.place(f"camel:{colour}", rule="camel.steps"):
            canvas.add(
                tooltip(_camel_label(colour, camel.tea, canvas.words)),
                round_halo(x, y - 4, 35, "none"),
                piece(f"camel {colour}", "desert", x, y, art.loaded_camel(colour, camel.tea)),
            )


def _camel_label(colour: str, tea: int | None, words: Messages) -> str:
    return words.name(colour) if tea is None else words("picture:camel", colour=colour, value=tea)


def footprints(facts: Facts, layout: Layout, colour: str, seat: int, steps: int) -> Iterator[str]:
    """A number over each space that a camel would count, and its ghost where it would stop."""
    trip = journey(facts, colour, seat, steps)
    for step, spot in enumerate(trip.counted[:-1], start=1):
        x, y = layout.space(spot)
        number = bold(step, 0, 6, 17, "#fff")
        yield placed(x, y - 38, dot(0, 0, 12, art.INK), number)
    ring = dot(0, -2, 33, "#fff", fill_opacity=0.75, stroke=art.INK, stroke_dasharray="5 4")
    yield placed(*layout.camel(trip.stop, 0), ring, tag("g", art.camel(colour), opacity=0.7))
