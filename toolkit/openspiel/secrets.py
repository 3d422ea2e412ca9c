"""What one seat has seen of an OpenSpiel game, and the search for states that would look the same.

OpenSpiel can deal the unseen cards again in a few games, but only from the true state. A view
must not hold that, so here a state is found by playing from the start, in any game.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

from toolkit.core.seats import CHANCE
from toolkit.openspiel.moments import Engine, Moment

MOST_TRIES = 20_000  # moves, in the search for one state
MOST_KEPT = 50_000  # of the moves tried for one view


class Sight(NamedTuple):
    """What a seat learns from one move."""

    action: int | None  # None unless the seat made it or saw it
    mover: int | None  # who is to move after it
    text: str  # what OpenSpiel then tells the seat
    moves: tuple[str, ...]  # empty unless the seat is the mover


Trail = tuple[Sight, ...]


class Seen(NamedTuple):
    """The facts of a view. They hold no state of OpenSpiel's, and no history."""

    seat: int | None
    trail: Trail
    returns: tuple[float, ...]  # zeros until the end, since a running score may tell a secret

    @property
    def mover(self) -> int | None:
        return self.trail[-1].mover

    @property
    def moves(self) -> tuple[str, ...]:
        return self.trail[-1].moves


def seen_by(moment: Moment, seat: int | None) -> Seen:
    returns = moment.returns if moment.mover is None else (0.0,) * moment.engine.players
    return Seen(seat, _trail(moment, seat), returns)


def text_for(moment: Moment, seat: int | None) -> str:
    """OpenSpiel has no word for a spectator."""
    if seat is None:
        return ""
    if moment.engine.recalls:
        return str(moment.state.information_state_string(seat))
    return str(moment.state.observation_string(seat))


def _trail(moment: Moment, seat: int | None) -> Trail:
    """A move that shows the seat nothing leaves no mark, so it cannot count such moves."""
    unknown: list[Moment] = []
    earlier: Moment | None = moment
    while earlier and seat not in earlier.trails:
        unknown.append(earlier)
        earlier = earlier.before
    trail: Trail = earlier.trails[seat] if earlier else ()
    for each in reversed(unknown):
        sight = _sight(each, seat)
        if not trail or sight != trail[-1]._replace(action=None):
            trail += (sight,)
        each.trails[seat] = trail
    return trail


def _sight(moment: Moment, seat: int | None) -> Sight:
    action = moment.history[-1] if moment.before and _sees_move(moment.before, seat) else None
    moves = tuple(moment.moves) if moment.mover == seat else ()
    return Sight(action, moment.mover, text_for(moment, seat), moves)


def _sees_move(moment: Moment, seat: int | None) -> bool:
    return moment.mover == seat or (moment.mover != CHANCE and moment.engine.has_open_choices)


class Worlds:
    """The lines of play that fit one view. Each search spares the next its dead ends."""

    def __init__(self, engine: Engine, seen: Seen) -> None:
        self._seen = seen
        self._start = engine.start()
        self._tried: dict[tuple[int, ...], Moment | None] = {}  # None leads nowhere
        self._found: dict[Moment, None] = {}
        self._is_too_hard = False

    def any(self, rng: Random) -> Moment | None:
        """A moment that fits, or None if none can be found. Draws go by their odds."""
        salt = rng.getrandbits(60)
        if len(self._tried) > MOST_KEPT:
            self._tried.clear()
        found = None if self._is_too_hard else self._search(salt)
        if found:
            self._found[found] = None
            return found
        self._is_too_hard = True  # so those found so far have to do
        return list(self._found)[salt % len(self._found)] if self._found else None

    def _search(self, salt: int) -> Moment | None:
        """Depth first, in an order that the salt alone decides, whatever was tried before."""
        if seen_by(self._start, self._seen.seat) == self._seen:
            return self._start
        line = [(self._start, self._actions(self._start, salt))]
        most = len(self._tried) + MOST_TRIES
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
        if actions and _sees_move(moment, seat):
            made = self._seen.trail[len(_trail(moment, seat)) :][:1]
            return (sight.action for sight in made if sight.action in actions)
        rng = Random(hash((salt, moment.history)))
        odds = moment.odds if moment.mover == CHANCE else {}
        # A race in which each action wins as often as its odds say.
        return iter(sorted(actions, key=lambda each: rng.expovariate(float(odds.get(each, 1)))))

    def _fitting(self, moment: Moment, action: int) -> Moment | None:
        history = (*moment.history, action)
        if history not in self._tried:
            after = moment.after(action)
            trail = _trail(after, self._seen.seat)
            self._tried[history] = after if trail == self._seen.trail[: len(trail)] else None
        return self._tried[history]


@lru_cache(maxsize=4)
def worlds(engine: Engine, seen: Seen) -> Worlds:
    return Worlds(engine, seen)
