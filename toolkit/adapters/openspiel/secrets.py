"""What one seat has seen of an OpenSpiel game."""

from __future__ import annotations

from typing import NamedTuple

from toolkit.adapters.openspiel.library import pyspiel
from toolkit.adapters.openspiel.moments import Moment
from toolkit.model.seats import CHANCE


class Sight(NamedTuple):
    """What a seat learns from one move."""

    action: int | None  # None unless the seat made it or saw it
    mover: int | None  # who is to move after it
    text: str  # what OpenSpiel then tells the seat
    moves: tuple[str, ...]  # empty unless the seat is the mover


Trail = tuple[Sight, ...]


class Seen(NamedTuple):
    """The facts of a view. Nothing in them depends on what its seat does not know."""

    seat: int | None
    trail: Trail
    returns: tuple[float, ...]  # zeros until the end, since a running score may tell a secret
    stand_in: tuple[int, ...] = ()  # a made-up history, from which OpenSpiel can deal again

    @property
    def mover(self) -> int | None:
        return self.trail[-1].mover

    @property
    def moves(self) -> tuple[str, ...]:
        return self.trail[-1].moves


def seen_by(moment: Moment, seat: int | None) -> Seen:
    returns = moment.returns if moment.mover is None else (0.0,) * moment.engine.players
    if moment.engine.deals_again and seat is not None and moment.mover == seat:
        # The text then tells all that the seat knows, and a fixed seed wipes out the true deal.
        sight = _sight(moment, seat)._replace(action=None)
        return Seen(seat, (sight,), returns, dealt_again(moment, seed=0))
    return Seen(seat, trail_of(moment, seat), returns)


def dealt_again(moment: Moment, seed: int) -> tuple[int, ...]:
    """A history that the mover cannot tell from this one."""
    luck = pyspiel().UniformProbabilitySampler(seed, 0.0, 1.0)
    return tuple(moment.state.resample_from_infostate(moment.mover, luck).history())


def text_for(moment: Moment, seat: int | None) -> str:
    """OpenSpiel has no word for a spectator."""
    if seat is None:
        return ""
    if moment.engine.recalls:
        return str(moment.state.information_state_string(seat))
    return str(moment.state.observation_string(seat))


def trail_of(moment: Moment, seat: int | None) -> Trail:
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
    action = moment.history[-1] if moment.before and sees_move(moment.before, seat) else None
    moves = tuple(moment.moves) if moment.mover == seat else ()
    return Sight(action, moment.mover, text_for(moment, seat), moves)


def sees_move(moment: Moment, seat: int | None) -> bool:
    return moment.mover == seat or (moment.mover != CHANCE and moment.engine.has_open_choices)
