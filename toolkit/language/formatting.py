"""How figures and lines of moves are written."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

LONGEST_FRACTION = 7  # characters, that a reader can make sense of


def signed(value: float | Fraction) -> str:
    """A margin, to a tenth of a point.

    >>> [signed(each) for each in (3, Fraction(7, 3), 0.01)]
    ['+3', '+2.3', '0']
    """
    if not round(float(value), 1):
        return "0"
    return f"{float(value):+.1f}".removesuffix(".0").replace("-", "\N{MINUS SIGN}")


def points(value: float | Fraction) -> str:
    """A difference, which is not rounded away to nothing.

    >>> [points(each) for each in (3, 2.34, 0.034)]
    ['3', '2.3', '0.03']
    """
    size = float(f"{abs(float(value)):.9g}")  # or a last digit's noise decides how 0.75 is rounded
    return f"{size:.1f}".removesuffix(".0") if size >= 0.1 else f"{size:.1g}"


def line_of(moves: Iterable[str]) -> str:
    """A line of moves, with a repeated verb said once.

    >>> line_of(["take A", "drop red", "drop blue"])
    'take A, drop red blue'
    """
    text, last_verb = "", None
    for move in moves:
        verb, _, rest = move.partition(" ")
        text += f" {rest}" if rest and verb == last_verb else f", {move}"
        last_verb = verb
    return text.removeprefix(", ")


def seat_name(seat: int) -> str:
    """Seats count from 0 in code and from 1 on the board.

    >>> seat_name(0)
    'P1'
    """
    return f"P{seat + 1}"


def exactly(value: float | Fraction) -> str:
    """A fraction if that is short, and otherwise four figures.

    >>> [exactly(each) for each in (Fraction(1, 18), 3, 0.23111711, Fraction(10**9, 3**19))]
    ['1/18', '3', '0.2311', '0.8604']
    """
    if isinstance(value, float) or (value.denominator > 1 and len(str(value)) > LONGEST_FRACTION):
        text = f"{float(value):z.{4 if abs(float(value)) < 100 else 1}f}".rstrip("0").removesuffix(
            "."
        )
    else:
        text = str(value)
    return text.replace("-", "\N{MINUS SIGN}")


def percent(share: float | Fraction) -> str:
    """
    >>> [percent(each) for each in (Fraction(1, 3), 0.002, 0, 0.999)]
    ['33%', '<1%', '0%', '>99%']
    """
    return (
        "<1%"
        if 0 < share < 0.005
        else ">99%"
        if 0.995 <= share < 1 - 1e-9
        else f"{float(share):.0%}"
    )


def figure(score: int | Fraction) -> float:
    """A score for a page, which knows no fractions."""
    return int(score) if score == int(score) else round(float(score), 3)


def shares_of(mix: Mapping[str, float | Fraction]) -> list[str]:
    """The moves that are made, with how often unless that is always.

    >>> shares_of({"call": 0.25, "fold": 0.75, "raise": 0}), shares_of({"call": 1})
    (['call (25%)', 'fold (75%)'], ['call'])
    """
    made = {move: share for move, share in mix.items() if share}
    return [f"{move} ({percent(share)})" if len(made) > 1 else move for move, share in made.items()]
