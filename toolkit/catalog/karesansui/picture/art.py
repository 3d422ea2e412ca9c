"""Karesansui's colours, stones and monk. Each is centred on (0, 0)."""

from toolkit.drawing.svg import dot, line, shape, tag

NIGHT = "#24302b"
PANEL = "#33433b"
WOOD = "#6b4a2f"
SOIL = "#4a4034"
PAPER = "#f7f2e4"
PALE = "#c9d3c4"
INK = "#2a2620"
FAINT_INK = "#6b6253"
GOLD = "#f0c95a"
VERMILION = "#d8432b"
INDIGO = "#2f4d86"


def _stone(
    shadow: tuple[int, int], body: str, colour: str, lit: str, light: str, cracks: str
) -> str:
    width, foot = shadow
    return (
        tag("ellipse", cx=4, cy=foot, rx=width, ry=7, fill=INK, opacity=0.35)
        + shape(body, colour, stroke="#23211e", stroke_width=1.2, stroke_linejoin="round")
        + shape(lit, light)
        + line(cracks, "#23211e", 0.8)
    )


# They differ in outline as well as in colour.
STONES = {
    "flat": _stone(
        (28, 12),
        "M-26-1L-15-8 14-9 26-3 25 9 12 15-17 14-26 8Z",
        "#83878a",
        "M-25-1L-15-7 14-8 25-3 12 4-16 4Z",
        "#c3c7c8",
        "M-16 4L-17 13M12 4V14",
    ),
    "small": _stone(
        (16, 16),
        "M-12 17L-13 1-6-13 2-17 10-6 13 10 10 18Z",
        "#4f6b86",
        "M-11 16L-12 1-5.5-12 2-16-1-2-3 17Z",
        "#8ba7bf",
        "M5-2L7 9",
    ),
    "lying": _stone(
        (33, 13),
        "M-32 12C-33 2-24-1-16-2C-8-3-4-15 10-15C24-15 33-2 31 12C14 18-16 18-32 12Z",
        "#8a6a45",
        "M-30 7C-28 1-22 0-16-1C-8-2-3-14 10-14C17-14 22-11 25-7C12-10 4-6-2 1C-10 6-22 3-30 7Z",
        "#c2a074",
        "M8 2Q16 4 19 12M-14 8L-11 14",
    ),
    "large": _stone(
        (24, 26),
        "M-20 27L-21 6-15-4-14-22-5-35 5-31 9-17 17-10 20 10 18 28Z",
        "#383b45",
        "M-19 26L-20 6-14-4-13-22-5-34-2-18-6-2-4 12-8 27Z",
        "#737887",
        "M9-16L5-2 9 12 6 26",
    ),
    "boat": _stone(
        (29, 14),
        "M-32-8L-24-4-10-1 6-2 20-7 33-19 35-9 29 6 18 16-4 17-20 15-29 6Z",
        "#6f4a52",
        "M-31-7L-24-3-10 0 6-1 20-6 32-17 24-1 9 5-8 6-22 3Z",
        "#b88f92",
        "M-14 7L-11 14M10 6L8 11 12 15M24 1L22 9",
    ),
}


def monk(colour: str) -> str:
    """In a straw hat, with a rake, and a sash in the player's colour."""
    robe = "M-10 21Q-11 2-6-6H6Q11 2 10 21Z"
    return (
        tag("ellipse", cx=2, cy=21, rx=13, ry=4, fill=INK, opacity=0.35)
        + line("M14-12V21M9 21H19M10 21V24M14 21V24M18 21V24", WOOD, 1.8)
        + shape(robe, "#22222a", stroke=PAPER, stroke_width=1.2)
        + shape("M-6-5L-1-6 9 10 9 17Z", colour)
        + line("M5 1L14 3", "#22222a", 4)
        + dot(0, -9, 5.5, "#f0cfa8")
        + shape("M-15-10Q0-28 15-10Q0-7-15-10Z", "#dcb55e", stroke=WOOD)
    )
