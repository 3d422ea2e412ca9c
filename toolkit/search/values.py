"""What a seat plays for: its own payoff in a game with payoffs, and otherwise its margin."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, TypeVar

from toolkit.model.game import Game, State
from toolkit.model.seats import margins

Number = float | Fraction  # a float only if it is not exact
Values = tuple[Number, ...]  # what each seat can expect
Key = TypeVar("Key")

SAME = 1e-9  # sums of floats differ in their last digits, which must not break a tie


def values_of(game: Game[Any], scores: Sequence[Any]) -> Values:
    return tuple(scores) if game.has_payoffs else margins(scores)


def standing(state: State) -> Values:
    """The values if the game ended now."""
    return values_of(state.game, state.scores())


def expected(odds: Mapping[Key, Number], outcomes: Mapping[Key, Values]) -> Values:
    weighted = ([odds[key] * value for value in values] for key, values in outcomes.items())
    return tuple(sum(seats_share) for seats_share in zip(*weighted, strict=True))
