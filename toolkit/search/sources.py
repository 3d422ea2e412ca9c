"""Values that remember the play that they come from, so that they can be explained.

Every value is a mean over some lines, each of which ends in a position that was scored or
forecast. A search that is given `scored` or `judged` for its ends keeps those lines as it goes.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from toolkit.model.game import State
from toolkit.search.forecast import forecast
from toolkit.search.values import Number, Values, expected, with_tie_break


class Way(NamedTuple):
    """Some moves, how likely they are, and the values after them."""

    share: Number
    moves: Sequence[str]
    values: Values


class Sourced(tuple[Number, ...]):
    """The values of `state`, as the mean of its `ways`. With none, the state itself was judged.

    A mean over guesses at the secrets has no state, and a way with no moves for each guess.
    """

    state: State | None = None
    ways: Sequence[Way] = ()
    is_forecast = False

    @cached_property
    def chances(self) -> dict[int, float | None]:
        """Of winning, by seat, once they have been worked out."""
        return {}

    @cached_property
    def ends(self) -> list[tuple[float, Sourced]]:
        """Where its lines end, and how likely each is. Those that go in circles are left out."""
        shares, done, found = defaultdict(float, {id(self): 1.0}), set(), []
        for each in reversed(_later_first(self)):
            done.add(id(each))
            found += [] if each.ways else [(shares[id(each)], each)]
            for share, _, values in each.ways:
                if id(values) not in done:
                    shares[id(values)] += shares[id(each)] * float(share)
        return found


class Unfolded(Sourced):
    """One whose ways are worked out when they are first wanted."""

    find_ways: Callable[[], Sequence[Way]]

    @cached_property
    def ways(self) -> Sequence[Way]:  # type: ignore[override]
        return self.find_ways()


class Reached(Sourced):
    """One with a single way. A search makes very many, and few are ever asked for it."""

    moves: Sequence[str]
    after: Values

    @property
    def ways(self) -> Sequence[Way]:  # type: ignore[override]
        return [Way(1, self.moves, self.after)]


def _later_first(start: Sourced) -> list[Sourced]:
    """Lines meet, so each position is listed once, after all that follow it."""
    order, seen, stack = [], {id(start)}, [(start, iter(start.ways))]
    while stack:
        way = next(stack[-1][1], None)
        if way is None:
            order.append(stack.pop()[0])
        elif isinstance(way.values, Sourced) and id(way.values) not in seen:
            seen.add(id(way.values))
            stack.append((way.values, iter(way.values.ways)))
    return order


def sourced(
    values: Values, state: State | None, ways: Sequence[Way] = (), is_forecast: bool = False
) -> Sourced:
    made = Sourced(values)
    made.state, made.ways, made.is_forecast = state, ways, is_forecast
    return made


def scored(state: State) -> Values:
    """As if the game ended here."""
    return sourced(with_tie_break(state), state)


def judged(state: State) -> Values:
    """With the forecast of what is still to come."""
    return sourced(forecast(state.game, state.facts), state, is_forecast=True)


def by_way_of(state: State, moves: Sequence[str], values: Values) -> Values:
    """The values that some moves from a state lead to."""
    if not isinstance(values, Sourced):
        return values
    made = Reached(values)
    made.state, made.moves, made.after = state, moves, values
    return made


def past_first_move(simulated: Values, after: State) -> Values:
    """Simulations that all begin with one move, as those of the state after it."""
    assert isinstance(simulated, Sourced)
    lines = [way.values.ways[0] for way in simulated.ways if isinstance(way.values, Sourced)]
    ways = [Way(1 / len(lines), line.moves[1:], line.values) for line in lines]
    return sourced(simulated, after, ways)


def by_odds(state: State, odds: Mapping[str, Number], by_move: Mapping[str, Values]) -> Values:
    mean = expected(odds, by_move)
    if not any(isinstance(values, Sourced) for values in by_move.values()):
        return mean
    return sourced(mean, state, [Way(odds[move], [move], each) for move, each in by_move.items()])


def over_guesses(found: Sequence[Values]) -> Values:
    """The mean of the values that guesses at the secrets, or simulations, have given."""
    mean = found[0] if len(set(found)) == 1 else tuple(map(fmean, zip(*found, strict=True)))
    return sourced(mean, None, [Way(1 / len(found), (), each) for each in found])
