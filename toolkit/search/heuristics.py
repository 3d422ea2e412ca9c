"""A user's own knowledge of a game, for a search: what a position is worth, what to try first."""

import math
from collections.abc import Callable, Iterable
from fractions import Fraction
from numbers import Real
from typing import Any, NamedTuple

from toolkit.inputs.arguments import check_function
from toolkit.inputs.errors import InvalidInput, shown
from toolkit.model.game import State
from toolkit.search.values import Number, Values

Evaluation = Callable[[State, int], Any]  # a number: the greater, the better for that seat
Order = Callable[[State], Iterable[str]]


def _is_duel(state: State) -> bool:
    return state.game.players == 2 and state.game.is_constant_sum


class Heuristics(NamedTuple):
    evaluate: Evaluation | None = None
    order: Order | None = None
    searcher: int = 0  # the seat for which the search is made

    def checked(self) -> "Heuristics":
        if self.evaluate is not None:
            check_function("evaluate", self.evaluate, "state", "seat")
        if self.order is not None:
            check_function("order", self.order, "state")
        return self

    def values(self, state: State) -> Values:
        """In a duel the rival plays against the searcher's figure, which is what allows cuts.

        In any other game each seat plays for its own.
        """
        if _is_duel(state):
            value = self._value(state, self.searcher)
            return (-value, value) if self.searcher else (value, -value)
        return tuple(self._value(state, seat) for seat in range(state.game.players))

    def is_opposite(self, state: State, seat: int) -> bool:
        """Whether a seat's figure is only the searcher's with its sign turned."""
        return self.evaluate is not None and _is_duel(state) and seat != self.searcher

    def _value(self, state: State, seat: int) -> Number:
        assert self.evaluate
        value = self.evaluate(state, seat)
        # A mean over draws has no use for an infinity.
        if not isinstance(value, Real) or not math.isfinite(value):
            is_infinite = isinstance(value, Real) and math.isinf(value)
            advice = "; for a win, use a large number" if is_infinite else ""
            raise InvalidInput(f"evaluate: expected a finite number, found {shown(value)}{advice}")
        return value if type(value) in (int, Fraction) else float(value)  # type: ignore[return-value]

    def moves(self, state: State) -> list[str]:
        """A mover's legal moves, in the order in which to try them."""
        legal = state.moves()
        if self.order is None:
            return legal
        given = self.order(state)
        if isinstance(given, str) or not isinstance(given, Iterable):
            raise InvalidInput(f"order: expected a list of the legal moves, found {shown(given)}")
        ordered = list(given)
        for move in ordered:
            if move not in legal:
                raise InvalidInput(f"order: {shown(move)} is not one of the legal moves")
        for move in legal:
            if (count := ordered.count(move)) != 1:
                raise InvalidInput(f"order: expected {shown(move)} once, found it {count} times")
        return ordered


NO_HEURISTICS = Heuristics()
