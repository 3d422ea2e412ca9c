"""The artwork. Each thing is centred on (0, 0), and about 28 wide unless it says otherwise."""

from functools import partial

from toolkit.drawing import svg, wares
from toolkit.drawing.meeples import BODY, LOOKS
from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.drawing.svg import Canvas, dot, line, placed, rect, shape, tag
from toolkit.model.seats import HIDDEN

SAND = "#ecd19c"
PAPER = "#fffaf0"
INK = "#3d2b17"
FAINT_INK = "#654d2e"
EDGE = "#a9824a"
GOLD = "#f3c24b"
NIGHT = "#35327c"
CLAY = "#a8452b"
LEAF = "#2b7a46"
BLUE = "#1f5cb8"
RED = "#b92f26"


def bold(
    words: object,
    x: float,
    y: float,
    size: float,
    fill: str = INK,
    room: float | None = None,
    anchor: str = "middle",
) -> str:
    # Bold letters are wider than `text` allows for.
    return svg.bold(words, x, y, size, fill, room and room * 0.88, anchor)


heading = partial(bold, anchor="start")


def outlined(path: str, colour: str, edge: str = INK, width: float = 1.2) -> str:
    return shape(path, colour, stroke=edge, stroke_width=width)


def overlay(*parts: str) -> str:
    """Drawn over a control, which still gets the click."""
    return tag("g", *parts, pointer_events="none") if any(parts) else ""


def count_badge(count: int, x: float, y: float, canvas: Canvas) -> str:
    figure = bold(count, 0, 4.8, 14 if count < 10 else 12, fill="#fff")
    return placed(
        x, y, dot(0, 0, 9, INK, stroke="#fff"), figure, scale=1.4 if canvas.is_narrow else 1
    )


def meeple(letter: str, canvas: Canvas) -> str:
    """40 wide and high."""
    colour, symbol = LOOKS[letter]
    body = outlined(BODY, colour, width=1.8) + placed(0, 2, symbol, scale=1.1)
    return canvas.reuse(f"ft-meeple-{letter}", body)


_CAMEL = (
    "M-15 0Q-14-12-6-12Q0-12 3-4Q7-2 7-11Q8-15 12-14L18-11V-8H13Q13 3 5 5V14H1L0 6H-8L-10 14H-14Z"
)
_SEAT_SHAPES = (
    "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
    "M-3.5-3.5h7v7h-7z",
    "M0-4.5L4.5 3.5H-4.5Z",
    "M0-5L4.5 0 0 5-4.5 0Z",
)


def camel(seat: int, canvas: Canvas) -> str:
    body = outlined(_CAMEL, SEAT_STYLES[seat].colour, "#fff", 1.3)
    sign = placed(-5, -3, shape(_SEAT_SHAPES[seat], "#fff"))
    return canvas.reuse(f"ft-camel-{seat}", body + sign)


def marker(seat: int, canvas: Canvas) -> str:
    """A minaret."""
    path = "M-12 15V11H-9V-2C-16-9-4-12 0-18C4-12 16-9 9-2V11H12V15Z"
    body = outlined(path, SEAT_STYLES[seat].colour, "#fff")
    sign = placed(0, 2, shape(_SEAT_SHAPES[seat], "#fff"), scale=1.3)
    return canvas.reuse(f"ft-marker-{seat}", body + sign)


COIN, SACK, LAMP = wares.coin(11), wares.SACK, wares.LAMP
ONWARD = line("M-9 0H9M2-7L9 0 2 7", INK, 3)
PALM = line("M-1 13Q3 4 0-5", "#7a4d22", 4) + outlined(
    "M0-5Q-9-13-14-1Q-7-6 0-5Q-10-3-9 6Q-5-2 0-5Q10-3 9 6Q5-2 0-5Q9-13 14-1Q7-6 0-5"
    "Q-1-16-10-13Q-3-11 0-5Q1-16 10-13Q3-11 0-5Z",
    "#2f9a4a",
    "#17552a",
    0.9,
)
PALACE = (
    outlined("M-12 13V-5L-9.5-11-7-5V2H7V-5L9.5-11 12-5V13Z", "#fff")
    + outlined("M-5 2C-11-6-2-7 0-14C2-7 11-6 5 2Z", GOLD)
    + shape("M-3 13V9Q0 3 3 9V13Z", INK)
)

_AWNING = "M-11-11H11L14-3Q10.5 1 7-3Q3.5 1 0-3Q-3.5 1-7-3Q-10.5 1-14-3Z"
_STALL = (
    line("M-10-2V11M10-2V11", INK, 1.6)
    + outlined("M-11 5H11V11H-11Z", "#b9803f")
    + outlined(_AWNING, "#fff")
    + shape("M-6-10.5H-1.5V-2L-7-3.5ZM3-10.5H7L9-2 4-1.5Z", RED)
)
# Each kind of tile: its ground, its horizon and its emblem.
KINDS = {
    "village": (
        "#dcebf7",
        "#b3cfe8",
        outlined("M0 11V-9H12V11Z", "#e8c48a")
        + outlined("M-13 11V-1Q-6-11 2-1V11Z", "#fff")
        + shape("M-8 11V4Q-5.5 0-3 4V11ZM5-5H9V0H5Z", INK),
    ),
    "sacred": (
        "#dedaf5",
        "#bcb5e6",
        shape("M-13 12V-2Q-13-9 0-14Q13-9 13-2V12Z", NIGHT) + placed(0, 1, LAMP, scale=0.62),
    ),
    "oasis": (
        "#f1efc4",
        "#c8dc9c",
        outlined("M-13 6Q-13 0 0 0T14 6Q12 12 0 12T-13 6Z", "#43b4d4", "#1b7590")
        + line("M-8 2L-11-7M-6 1V-11M-4 1L0-7", LEAF)
        + line("M-2 7q2-3 4 0t4 0", "#fff", 1.4),
    ),
    "small-market": ("#fde6cc", "#f3c99b", placed(0, 0, _STALL, scale=0.9)),
    "large-market": (
        "#fbd9d2",
        "#efb0a5",
        placed(-5, -3, _STALL, scale=0.75) + placed(6, 3, _STALL, scale=0.75),
    ),
}

_CARDS = {
    **wares.GOODS,
    "fakir": dot(0, 3, 8, "#c98d5a")
    + shape("M-7 5Q0 9 7 5Q6 13 0 15Q-6 13-7 5Z", INK)
    + outlined("M-10 1C-14-15 14-15 10 1Q0-4-10 1Z", "#8a56c9")
    + dot(0, -6, 2.4, GOLD)
    + dot(-3, 2.5, 1.1, INK)
    + dot(3, 2.5, 1.1, INK),
    "fish": shape("M-14 0Q-4-13 7-2L14-8V8L7 2Q-4 13-14 0Z", "#2f7fb5") + dot(-7, -1, 1.6, "#fff"),
    "wheat": line("M0 14V-13", "#8a6410")
    + "".join(line(f"M-6 {y - 5}L0 {y}L6 {y - 5}", "#c9951a", 3.6) for y in (-5, 1, 7)),
    "papyrus": outlined("M-11-12H7Q10-12 10-8V6H13Q13 12 8 12H-4Q-8 12-8 8V-6H-13Z", "#e9d8a0")
    + line("M-4-6H6M-4-1H6M-4 4H3", INK, 1.3),
    "ivory": outlined("M-13 4Q6 6 11-13Q15 13-11 13Z", "#fff") + line("M-8 4.5L-6 12", EDGE, 2.4),
    "gold": outlined("M-14 10L-11 1H-3L0 10ZM0 10L3 1H11L14 10ZM-7 0L-4-9H4L7 0Z", GOLD),
    HIDDEN: rect(-10, -13, 20, 26, 3, CLAY, stroke=INK) + line("M0-8L5 0 0 8-5 0Z", GOLD, 1.6),
}


def card(name: str, canvas: Canvas) -> str:
    return canvas.reuse(f"ft-card-{'back' if name == HIDDEN else name}", _CARDS[name])
