"""States that would look to a seat just as its view does, found from the view alone."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property, lru_cache
from random import Random

from toolkit.adapters.openspiel.moments import Engine, Moment
from toolkit.adapters.openspiel.secrets import Seen, dealt_again, seen_by, sees_move, trail_of
from toolkit.model.seats import CHANCE

MOST_TRIES, FEW_TRIES = 10_000, 200  # moves, in the search for one state
MOST_DEALS = 2000
MOST_FOUND = 100  # moments kept in reserve
MOST_KEPT = 50_000  # of the moves tried for one view


class Worlds:
    """The moments that fit one view. Each search for one spares the next its dead ends."""

    def __init__(self, engine: Engine, seen: Seen) -> None:
        self._seen = seen
        self._start = engine.start()
        self._tried: dict[tuple[int, ...], Moment | None] = {}  # None leads nowhere
        self._found: dict[Moment, None] = {}
        self._is_too_hard = False

    def any(self, rng: Random) -> Moment | None:
        """None if too much is hidden for one to be found."""
        salt = rng.getrandbits(60)
        if len(self._tried) > MOST_KEPT:
            self._tried.clear()
        find = self._deal if self._seen.stand_in else self._search
        found = None if self._is_too_hard else find(salt)
        if found:
            if len(self._found) < MOST_FOUND:
                self._found[found] = None
            return found
        self._is_too_hard = True  # so those found so far have to do
        return list(self._found)[salt % len(self._found)] if self._found else None

    def _deal(self, salt: int) -> Moment | None:
        """OpenSpiel may deal cards with which an earlier move would have been illegal."""
        engine, rng = self._start.engine, Random(salt)
        for _ in range(MOST_DEALS):
            history = dealt_again(self._stand_in, rng.getrandbits(31))
            if engine.is_legal(history):
                return engine.replay(history)
        return None

    @cached_property
    def _stand_in(self) -> Moment:
        return self._start.engine.replay(self._seen.stand_in)

    def _search(self, salt: int) -> Moment | None:
        """Depth first from the start. Draws go by their odds, and others' choices are all alike.

        The salt alone decides the order, so a seed gives one result whatever was tried before.
        """
        if seen_by(self._start, self._seen.seat) == self._seen:
            return self._start
        line = [(self._start, self._actions(self._start, salt))]
        most = len(self._tried) + (FEW_TRIES if self._start.engine.is_hard_to_guess else MOST_TRIES)
        while line and len(self._tried) < most:
            moment, actions = line[-1]
            if (action := next(actions, None)) is None:
                self._tried[line.pop()[0].history] = None
            elif after := self._fitting(moment, action):
                if seen_by(after, self._seen.seat) == self._seen:
                    return after
                line.append((after, self._actions(after, salt)))
        return None

    def _actions(self, moment: Moment, salt: int) -> Iterator[int]:
        seat, actions = self._seen.seat, moment.actions()
        if actions and sees_move(moment, seat):
            made = self._seen.trail[len(trail_of(moment, seat)) :][:1]
            return (sight.action for sight in made if sight.action in actions)
        rng = Random(hash((salt, moment.history)))
        odds = moment.odds if moment.mover == CHANCE else {}
        # A race in which each action wins as often as its odds say.
        return iter(sorted(actions, key=lambda each: rng.expovariate(float(odds.get(each, 1)))))

    def _fitting(self, moment: Moment, action: int) -> Moment | None:
        history = (*moment.history, action)
        if history not in self._tried:
            after = moment.after(action)
            trail = trail_of(after, self._seen.seat)
            self._tried[history] = after if trail == self._seen.trail[: len(trail)] else None
        return self._tried[history]


@lru_cache(maxsize=4)
def worlds(engine: Engine, seen: Seen) -> Worlds:
    return Worlds(engine, seen)
