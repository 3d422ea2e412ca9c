"""Who can be to move, and what a seat plays for."""

from collections.abc import Sequence
from typing import Final

CHANCE: Final = -1
ALL_SEEING: Final = -2  # never moves, and stands for a teacher who sees every secret
HIDDEN: Final = "?"  # in a view, it stands for a card that the seat does not know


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
