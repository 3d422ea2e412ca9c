"""Who can be to move, and how each seat is shown."""

from collections.abc import Sequence
from typing import Final, NamedTuple

CHANCE: Final = -1
ALL_SEEING: Final = -2  # never moves, and stands for a teacher who sees every secret
HIDDEN: Final = "?"  # in a view, it stands for a card that the seat does not know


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


def seat_name(seat: int) -> str:
    """Seats count from 0 in code and from 1 on the board.

    >>> seat_name(0)
    'P1'
    """
    return f"P{seat + 1}"


def margin(scores: Sequence[float], seat: int) -> float:
    """What a seat plays for: its own score minus the best rival's.

    >>> margin([5, 9, 2], seat=0)
    -4
    """
    rivals = [score for other, score in enumerate(scores) if other != seat]
    return scores[seat] - max(rivals, default=0)


def margins(scores: Sequence[float]) -> tuple[float, ...]:
    if len(scores) == 2:  # the usual case, which a search meets at every leaf
        return scores[0] - scores[1], scores[1] - scores[0]
    return tuple([margin(scores, seat) for seat in range(len(scores))])
