"""Khiva's artwork. Everything is centred on (0, 0) unless it says otherwise."""

from functools import cache

from toolkit.catalog.khiva.components import colour_of, value_of
from toolkit.drawing.box import Box
from toolkit.drawing.svg import bold, dot, line, placed, rect, shape, tag
from toolkit.model.seats import HIDDEN

DUSK = "#174a57"
SAND = "#f4d9a6"
BRICK = "#cf9a5c"
PAPER = "#fffaf0"
INK = "#33261a"
FAINT_INK = "#6f5737"
TURQUOISE = "#1fa3ad"
GOLD = "#f3c24b"
RUBY = "#d1263f"

# Each colour has a symbol, so that it can be told apart without its colour.
COATS = {
    "white": ("#ffffff", INK, "M0-7L6 0 0 7-6 0Z"),
    "blue": ("#2668c9", "#fff", "M0-7L2-2.4 7-2 3.3 1.5 4.3 6.4 0 4-4.3 6.4-3.3 1.5-7-2-2-2.4Z"),
    "green": ("#23884a", "#fff", "M0-6L6.5 5H-6.5Z"),
    "pink": ("#f58ab8", INK, "M0 6.5C-11-1-4-10 0-3C4-10 11-1 0 6.5Z"),
    "black": ("#2a2a30", "#fff", "M3-6A6.5 6.5 0 1 0 6 3A5.5 5.5 0 0 1 3-6Z"),
}

_CAMEL = (
    "M-25 2C-27-8-21-16-15-15C-12-15-11-9-8-9C-5-9-4-15 0-15C5-15 7-5 12-4C16-3 17-8 17-15"
    "C17-21 20-23 24-22L31-19Q33-15 30-14H25C25-3 21 5 11 7L10 24H6L5 10H2L1 24H-3L-3 9"
    "Q-9 10-14 8L-13 24H-17L-19 11-21 24H-25Z"
)

GEM = shape("M-6-8H6L11-2 0 10-11-2Z", RUBY) + line("M-10-2H10M-3-7L-4-2 0 8 4-2 3-7", "#ffc9d1", 1)
TEAPOT = (
    line("M10-3C20-6 19 7 10 6", TURQUOISE, 2.6)
    + shape("M-10 5Q-16 2-19-7H-15Q-13-2-9-2Z", TURQUOISE)
    + tag("ellipse", cy=1, rx=13, ry=11.5, fill=PAPER, stroke=TURQUOISE, stroke_width=2.2)
    + shape("M-6-9Q0-15 6-9Z", TURQUOISE)
    + dot(0, -13.5, 2, TURQUOISE)
)
TEA = TEAPOT + line("M-7 1L-3.5-2 0 2 3.5-2 7 1", TURQUOISE, 1.6)
SALT = (
    shape("M0-13L12-7V7L0 13-12 7V-7Z", "#8fa9bd")
    + shape("M0-11.5L10-6.5 0-1.5-10-6.5Z", "#fff")
    + shape("M-11-5L-.6 0V11.5L-11 6.3Z", "#e6eff5")
    + shape("M11-5L.6 0V11.5L11 6.3Z", "#c5d7e4")
)


def _rug(colour: str) -> str:
    fringe = "".join(f"M-18 {y}H18" for y in range(-9, 10, 3))
    cloth = rect(-15, -11, 30, 22, 0, colour, stroke=INK, stroke_width=1)
    return line(fringe, FAINT_INK, 1.2) + cloth


CARPET = _rug("#a8322d") + line("M0-7L10 0 0 7-10 0Z", GOLD, 1.6) + dot(0, 0, 2, GOLD)

# These stand on (0, 0).
SKYLINE = (
    shape("M-58 0L-53-66H-31L-26 0Z", TURQUOISE)
    + line("M-53-54H-31M-54-40H-30M-55-26H-29", PAPER, 3)
    + shape("M-20 0V-44H20V0Z", BRICK)
    + shape("M-11 0V-22Q-11-31 0-37Q11-31 11-22V0Z", DUSK)
    + shape("M20-18C18-40 34-42 38-50C42-42 56-40 54-18Z", TURQUOISE)
    + shape("M20 0V-18H56V0ZM58 0L61-62H67L70 0Z", BRICK)
    + shape("M59-62Q64-76 69-62Z", TURQUOISE)
)


def symbol(colour: str) -> str:
    _, ink, path = COATS[colour]
    return shape(path, ink)


@cache
def camel(colour: str) -> str:
    """About 58 wide and 48 high, facing right."""
    coat, ink, _ = COATS[colour]
    body = shape(_CAMEL, coat, stroke=INK, stroke_width=1.4, stroke_linejoin="round")
    return body + dot(24, -18.5, 1.1, ink) + placed(-8, 1, symbol(colour), scale=0.85)


def loaded_camel(colour: str, tea: int | None) -> str:
    if tea is None:
        return camel(colour)
    return camel(colour) + placed(-8, -22, tea_set(tea), scale=0.92)


def tea_set(value: int) -> str:
    return TEAPOT + bold(value, 0, 7.5, 18, INK)


def salt(value: int) -> str:
    figure = bold(value, 0, 6, 17, INK)
    return placed(0, 0, SALT, scale=1.6) + figure


@cache
def carpet(token: str) -> str:
    coat, ink, _ = COATS[colour_of(token)]
    value = bold(value_of(token), 7, 6, 16, ink)
    return _rug(coat) + placed(-6.5, 0, symbol(colour_of(token)), scale=0.8) + value


@cache
def small_card(card: str) -> str:
    """22 wide and 30 high."""
    blank = Box(-11, -15, 22, 30)
    if card == HIDDEN:
        return blank.rect(DUSK, 3, stroke=BRICK) + line("M0-7L5 0 0 7-5 0Z", GOLD, 1.2)
    coat, ink, _ = COATS[colour_of(card)]
    sign = placed(0, 8.5, symbol(colour_of(card)), scale=0.65)
    return blank.rect(coat, 3, stroke=BRICK) + bold(value_of(card), 0, 1, 16, ink) + sign


@cache
def large_card(card: str, slots: int) -> str:
    """72 wide and 100 high."""
    blank = Box(-36, -50, 72, 100)
    if card == HIDDEN:
        pattern = line("M0-36L24 0 0 36-24 0ZM0-18L12 0 0 18-12 0Z", GOLD)
        return blank.halo(DUSK, stroke=GOLD, stroke_width=2) + pattern
    colour = colour_of(card)
    coat, ink, _ = COATS[colour]
    socket = dot(0, 0, 10, PAPER) + placed(0, 0, GEM, scale=0.7)
    return (
        blank.halo(coat, stroke=BRICK, stroke_width=2)
        + bold(value_of(card), -27, -21, 31, ink, anchor="start")
        + placed(19, -32, symbol(colour), scale=1.3)
        + rect(-31, -15, 62, 38, 5, SAND)
        + placed(-2, 4, camel(colour), scale=0.72)
        + "".join(placed(22 * (at - (slots - 1) / 2), 36, socket) for at in range(slots))
    )
