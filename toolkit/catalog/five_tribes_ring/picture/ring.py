"""The five regions, their meeples, and the middle of the ring, where the mover's choices are."""

import math
from collections import Counter
from collections.abc import Iterator

from toolkit.catalog.five_tribes_ring.components import COLOURS, REGIONS
from toolkit.catalog.five_tribes_ring.picture import art
from toolkit.catalog.five_tribes_ring.state import Facts, region_place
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
    seat_badge,
    tag,
    text,
    tooltip,
)
from toolkit.language.writing_systems import width_of

CENTRE_X, CENTRE_Y = 278, 278
RING_RADIUS = 186
REGION_RADIUS = 78
MEEPLE_SIZE = 42
RIM = "#3f8f8c"

BUTTONS = {"buy": ("skip",), "proviso": ("end", "again")}


def draw_ring(facts: Facts, owner: int, canvas: Canvas) -> None:
    draw_road(canvas)
    for index in range(len(REGIONS)):
        with canvas.place("regions"):
            _draw_region(facts, index, owner, canvas)
    with canvas.place("centre"):
        _draw_centre(facts, owner, canvas)
    for index, meeples in enumerate(facts.regions):
        canvas.ghost(f"take {REGIONS[index]}", *_sowing_marks(index, len(meeples), canvas))


def on_ring(step: float, radius: float = RING_RADIUS) -> tuple[float, float]:
    """The point `step` regions clockwise from A."""
    angle = math.tau * step / len(REGIONS)
    return CENTRE_X + radius * math.sin(angle), CENTRE_Y - radius * math.cos(angle)


def draw_road(canvas: Canvas) -> None:
    for colour, width in ((art.EDGE, 38), ("#d3b073", 34)):
        canvas.add(dot(CENTRE_X, CENTRE_Y, RING_RADIUS, "none", stroke=colour, stroke_width=width))
    chevrons = line("M-11-9L-2 0-11 9M3-9L12 0 3 9", art.PAPER, 4)
    for index in range(len(REGIONS)):
        turned = tag("g", chevrons, transform=f"rotate({360 * (index + 0.5) / len(REGIONS):g})")
        canvas.add(placed(*on_ring(index + 0.5), turned))


def _draw_region(facts: Facts, index: int, owner: int, canvas: Canvas) -> None:
    name, meeples, words = REGIONS[index], facts.regions[index], canvas.words
    x, y = on_ring(index)
    outward = 1 if x > CENTRE_X else -1
    is_next = facts.stage == "drop" and index == facts.next_region
    is_controlled = bool(facts.matched) and index == facts.at
    # With one colour left there is no choice to make, so the region itself takes the drop.
    only_drop = is_next and len(set(facts.hand)) == 1
    move = f"drop {COLOURS[facts.hand[0]]}" if only_drop else f"take {name}"
    colours = [COLOURS[letter] for letter in meeples]
    label = words("picture:region", region=name, count=len(meeples), colours=colours)
    rim = SEAT_STYLES[owner].colour if is_next or is_controlled else RIM

    with canvas.place(region_place(index), move=move, label=label):
        canvas.add(*empty_region(index, rim), *standing(index, meeples))
        if is_next:
            sign = words("picture:last" if len(facts.hand) == 1 else "picture:next")
            canvas.add(_sign(sign, x, y + REGION_RADIUS - 6, rim))
        if is_controlled:
            canvas.add(seat_badge(owner, x, y + REGION_RADIUS - 6))
    if is_next:
        for letter in set(facts.hand):
            arrival = placed(x + 59 * outward, y + 52, dot(0, 0, 26, art.PAPER), art.meeple(letter))
            canvas.ghost(f"drop {COLOURS[letter]}", arrival)


def empty_region(index: int, rim: str) -> tuple[str, str]:
    x, y = on_ring(index)
    name_x = x + 61 if x > CENTRE_X else x - 61
    return placed(x, y, *_courtyard(rim)), _name_plate(REGIONS[index], name_x, y - 59, rim)


def standing(index: int, meeples: str) -> Iterator[str]:
    x, y = on_ring(index)
    for letter, (dx, dy, scale) in zip(meeples, standing_room(len(meeples)), strict=True):
        yield piece(letter, region_place(index), x + dx, y + dy, art.meeple(letter), scale)


def _courtyard(rim: str) -> Iterator[str]:
    yield dot(0, 4, REGION_RADIUS, art.INK, opacity=0.2)
    yield round_halo(0, 0, REGION_RADIUS, rim)
    tiles = {"stroke": art.PAPER, "stroke_width": 3, "stroke_dasharray": "3 8.6", "opacity": 0.8}
    yield dot(0, 0, REGION_RADIUS - 4, "none", **tiles)
    yield dot(0, 0, REGION_RADIUS - 8, "#e9efdc")


def _name_plate(name: str, x: float, y: float, colour: str) -> str:
    letter = bold(name, 0, 8, 23, art.INK)
    return placed(x, y, dot(0, 0, 19, colour), dot(0, 0, 16, art.PAPER), letter)


def _sign(words: str, x: float, y: float, colour: str) -> str:
    width = max(30, 18 + 10 * width_of(words))
    plate = rect(-width / 2, -14, width, 28, 14, colour)
    return placed(x, y, plate, bold(words, 0, 6, 17, "#fff"))


def standing_room(count: int) -> Iterator[tuple[float, float, float]]:
    """An offset and a scale for each meeple in a region. A crowd shrinks to fit."""
    columns = count if count <= 3 else math.ceil(math.sqrt(count))
    for number in range(count):
        rows = math.ceil(count / columns)
        cell = min(48, 130 / columns, 148 / math.hypot(columns, rows))
        row, column = divmod(number, columns)
        in_row = min(columns, count - row * columns)
        yield (column - (in_row - 1) / 2) * cell, (row - (rows - 1) / 2) * cell, cell / MEEPLE_SIZE


def _sowing_marks(start: int, count: int, canvas: Canvas) -> Iterator[str]:
    """Which drop each region would get, if the meeples at `start` were taken."""
    for step in range(max(1, count - len(REGIONS) + 1), count + 1):
        x, y = on_ring(start + step)
        is_last = step == count
        words = canvas.words("picture:last") if is_last else str(step)
        yield _sign(words, x, y + REGION_RADIUS - 6, art.CLAY if is_last else art.INK)


def _draw_centre(facts: Facts, owner: int, canvas: Canvas) -> None:
    words = canvas.words
    if facts.stage == "over":
        ending = bold(words("picture:over"), 0, 9, 28, art.INK)
        canvas.add(placed(CENTRE_X, CENTRE_Y, ending))
        return
    if facts.hand:
        _draw_hand(facts.hand, owner, canvas)
        return
    moves = BUTTONS.get(facts.stage, ())
    height = 58 if canvas.is_narrow else 40
    top = CENTRE_Y - (height + 10) / 2 * len(moves)
    canvas.add(placed(CENTRE_X, top - (4 if moves else 0), seat_badge(owner, 0, 0), scale=1.2))
    for row, move in enumerate(moves):
        with canvas.place(f"button:{move}", move=move, label=words(f"picture:{move}")):
            label = text(words(f"picture:{move}"), 0, 6, 18, "#fff", 140, font_weight=600)
            button = halo(-76, -height / 2, 152, height, 20, art.INK)
            canvas.add(placed(CENTRE_X, top + 22 + height / 2 + (height + 9) * row, button, label))


def _draw_hand(hand: str, owner: int, canvas: Canvas) -> None:
    counts = Counter(hand)
    letters = [letter for letter in COLOURS if letter in counts]
    rows = [letters] if len(letters) <= 3 else [letters[:3], letters[3:]]
    with canvas.place("hand"):
        colour = SEAT_STYLES[owner].colour
        canvas.add(round_halo(CENTRE_X, CENTRE_Y, 101, "#f9ecd0", stroke=colour, stroke_width=2))
        canvas.add(seat_badge(owner, CENTRE_X, CENTRE_Y - (66 if len(rows) == 1 else 72)))
        if len(rows) == 1:
            caption = canvas.words("picture:hand")
            canvas.add(text(caption, CENTRE_X, CENTRE_Y + 64, 18, art.FAINT_INK))
        for row_number, row in enumerate(rows):
            y = CENTRE_Y + (0 if len(rows) == 1 else 62 * row_number - 20)
            for column, letter in enumerate(row):
                x = CENTRE_X + 61 * (column - (len(row) - 1) / 2)
                _draw_stack(letter, counts[letter], x, y, canvas)


def _draw_stack(letter: str, count: int, x: float, y: float, canvas: Canvas) -> None:
    colour = COLOURS[letter]
    name = canvas.words.name(colour)
    stack = [piece(letter, "hand", x, y - 1, art.meeple(letter))] * count
    with canvas.place(f"hand:{colour}", move=f"drop {colour}", label=name):
        canvas.add(tooltip(name), round_halo(x, y, 29, "#e9efdc"), *stack)
        if count > 1:
            number = bold(count, 0, 6, 16, "#fff")
            canvas.add(placed(x + 18, y - 20, dot(0, 0, 12, art.INK), number))
