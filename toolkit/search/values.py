"""What a seat plays for: its own payoff in a game with payoffs, and otherwise its margin."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, TypeVar

from toolkit.model.game import Game, State
from toolkit.model.seats import margins

Number = float | Fraction  # a float only if it is not exact
Values = tuple[Number, ...]  # what each seat can expect
Key = TypeVar("Key")

SAME = 1e-9  # sums of floats differ in their last digits, which must not break a tie
# What winning a tie-break adds to a margin of 0: too little to show, or to outweigh a real gain.
TIE_BREAK = Fraction(1, 1_000_003)


def values_of(game: Game[Any], scores: Sequence[Any]) -> Values:
    return tuple(scores) if game.has_payoffs else margins(scores)


def standing(state: State) -> Values:
    """The values if the game ended now."""
    return values_of(state.game, state.scores())


def with_tie_break(state: State, tip: Fraction = TIE_BREAK) -> Values:
    """As `standing`, but at the end of the game a tie-break tips equal margins."""
    values = standing(state)
    if max(values) != 0 or state.to_move is not None or state.game.has_payoffs:
        return values
    winners = state.winners()
    if len(winners) == values.count(0):
        return values
    return tuple(value or (tip if seat in winners else -tip) for seat, value in enumerate(values))


def without_tie_break(value: Number) -> Number:
    """For showing. The prime under `TIE_BREAK` tells that a fraction has a share of it."""
    if isinstance(value, Fraction) and value.denominator % TIE_BREAK.denominator == 0:
        plain = value.limit_denominator(500)
        return plain if abs(plain - value) <= TIE_BREAK else float(value)
    return value


def is_only_a_tie_break(gap: Number) -> bool:
    return SAME < abs(float(gap)) < 3 * TIE_BREAK


def expected(odds: Mapping[Key, Number], outcomes: Mapping[Key, Values]) -> Values:
    weighted = ([odds[key] * value for value in values] for key, values in outcomes.items())
    return tuple(sum(seats_share) for seats_share in zip(*weighted, strict=True))
