"""How each seat is shown."""

from typing import NamedTuple


class SeatStyle(NamedTuple):
    """Colour never stands alone, so each seat has a shape too."""

    colour: str
    shape: str
    glyph: str


SEAT_STYLES = (
    SeatStyle("#6d3fb0", "circle", "●"),
    SeatStyle("#0b7672", "square", "■"),
    SeatStyle("#b4500c", "triangle-up", "▲"),
    SeatStyle("#b5306f", "diamond", "◆"),
    SeatStyle("#4a5b73", "star", "★"),
)
