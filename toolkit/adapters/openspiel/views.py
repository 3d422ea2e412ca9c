"""What one seat has seen of an OpenSpiel game."""

from typing import NamedTuple

from toolkit.adapters.openspiel.loading import pyspiel
from toolkit.adapters.openspiel.snapshots import Snapshot
from toolkit.model.seats import CHANCE


class Observation(NamedTuple):
    """What a seat learns from one move."""

    action: int | None  # None unless the seat made it or saw it
    mover: int | None  # who is to move after it
    text: str  # what OpenSpiel then tells the seat
    moves: tuple[str, ...]  # empty unless the seat is the mover


Observations = tuple[Observation, ...]


class ViewFacts(NamedTuple):
    """The facts of a view. Nothing in them depends on what its seat does not know."""

    seat: int | None
    observations: Observations
    returns: tuple[float, ...]  # zeros until the end, since a running score may tell a secret
    made_up_history: tuple[int, ...] = ()  # from which OpenSpiel can deal again

    @property
    def mover(self) -> int | None:
        return self.observations[-1].mover

    @property
    def moves(self) -> tuple[str, ...]:
        return self.observations[-1].moves


def view_of(snapshot: Snapshot, seat: int | None) -> ViewFacts:
    returns = snapshot.returns if snapshot.mover is None else (0.0,) * snapshot.engine.players
    if snapshot.engine.deals_again and seat is not None and snapshot.mover == seat:
        # The text then tells all that the seat knows, and a fixed seed wipes out the true deal.
        observation = _observation(snapshot, seat)._replace(action=None)
        return ViewFacts(seat, (observation,), returns, dealt_again(snapshot, seed=0))
    return ViewFacts(seat, observations_of(snapshot, seat), returns)


def dealt_again(snapshot: Snapshot, seed: int) -> tuple[int, ...]:
    """A history that the mover cannot tell from this one."""
    luck = pyspiel().UniformProbabilitySampler(seed, 0.0, 1.0)
    return tuple(snapshot.state.resample_from_infostate(snapshot.mover, luck).history())


def text_for(snapshot: Snapshot, seat: int | None) -> str:
    """OpenSpiel has no word for a spectator."""
    if seat is None:
        return ""
    if snapshot.engine.recalls:
        return str(snapshot.state.information_state_string(seat))
    return str(snapshot.state.observation_string(seat))


def observations_of(snapshot: Snapshot, seat: int | None) -> Observations:
    """A move that shows the seat nothing leaves no mark, so it cannot count such moves."""
    unknown: list[Snapshot] = []
    earlier: Snapshot | None = snapshot
    while earlier and seat not in earlier.observed:
        unknown.append(earlier)
        earlier = earlier.before
    so_far: Observations = earlier.observed[seat] if earlier else ()
    for each in reversed(unknown):
        observation = _observation(each, seat)
        if not so_far or observation != so_far[-1]._replace(action=None):
            so_far += (observation,)
        each.observed[seat] = so_far
    return so_far


def _observation(snapshot: Snapshot, seat: int | None) -> Observation:
    action = snapshot.history[-1] if snapshot.before and sees_move(snapshot.before, seat) else None
    moves = tuple(snapshot.moves) if snapshot.mover == seat else ()
    return Observation(action, snapshot.mover, text_for(snapshot, seat), moves)


def sees_move(snapshot: Snapshot, seat: int | None) -> bool:
    return snapshot.mover == seat or (snapshot.mover != CHANCE and snapshot.engine.has_open_choices)
