"""The `alphabeta` bot's search: a depth-first search of some guesses, as deep as it can afford."""

import math
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from toolkit.model.game import State
from toolkit.search.budget import Budget, deepen
from toolkit.search.depth_first import Search
from toolkit.search.forecast import forecast
from toolkit.search.heuristics import Heuristics
from toolkit.search.turns import LONGEST_TURN
from toolkit.search.values import TIE_BREAK, Number, Values, with_tie_break
from toolkit.search.verdicts import is_large_deal
from toolkit.search.work import Work, finish


class Horizon(NamedTuple):
    depth: int
    by_turn: bool
    is_within_turn: bool = False  # so many moves, but no further than the end of this turn


@dataclass
class Lookahead:
    """For one choice. `guesses` are states that fit the mover's view, and how often each came."""

    guesses: Counter[State]
    own: Heuristics

    _stops_short: bool = True  # the last search did, on some line
    _stops_in_turn: bool = True

    def rate(self, horizon: Horizon, nodes: float, seconds: float | None) -> dict[str, Number]:
        """Each move's value, summed over the guesses, from the deepest search that fits."""
        if not seconds and (found := self._deepest([horizon], Budget(nodes))):
            return found
        budget = Budget(nodes, time.monotonic() + (seconds or math.inf))
        # One move deep is searched whatever it costs, so that there is a move to make.
        least = finish(self._search(Horizon(1, by_turn=False), Budget()))
        return self._deepest(self._on_the_way_to(horizon), budget) or least

    def _deepest(self, horizons: Iterable[Horizon], budget: Budget) -> dict[str, Number] | None:
        return finish(
            deepen(
                lambda each: self._search(each, budget), horizons, lambda _: not self._stops_short
            )
        )

    def _on_the_way_to(self, last: Horizon) -> Iterator[Horizon]:
        """Even one turn can be too much, so the first is searched move by move."""
        if last.by_turn:
            in_turn = (Horizon(moves, False, True) for moves in range(2, LONGEST_TURN))
            yield from takewhile(lambda _: self._stops_in_turn, in_turn)
        yield from (last._replace(depth=depth) for depth in range(2, last.depth + 1))

    def _search(self, horizon: Horizon, budget: Budget) -> Work[dict[str, Number]]:
        def stops_at(state: State) -> bool:
            return (horizon.is_within_turn and state.at_turn_start) or is_large_deal(state)

        search = Search(
            horizon.by_turn,
            budget,
            judge=self._judge,
            order=self.own.moves,
            stops_at=stops_at,
            is_one_by_one=True,
        )
        self._stops_short = self._stops_in_turn = False
        totals: dict[str, Number] = {}
        for guess, count in self.guesses.items():
            # A mean over several guesses needs every move's own value.
            _, by_move = yield from search.solve(guess, horizon.depth, len(self.guesses) == 1)
            seat = self.own.searcher
            totals = {m: totals.get(m, 0) + count * each[seat] for m, each in by_move.items()}
        return totals

    def _judge(self, state: State) -> Values:
        if state.to_move is not None and not is_large_deal(state):
            self._stops_short = True
            self._stops_in_turn |= not state.at_turn_start
        if self.own.evaluate is None:
            return forecast(state.game, state.facts)
        values = self.own.values(state)
        if state.to_move is not None:
            return values
        # Where the evaluation sees no difference, a game that is won is still the better one.
        tips = (TIE_BREAK * ((real > 0) - (real < 0)) for real in with_tie_break(state))
        return tuple(value + tip for value, tip in zip(values, tips, strict=True))
