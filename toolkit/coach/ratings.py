"""A verdict on each of the mover's moves, for a class to see."""

from toolkit.coach.advice import NODES, SIMULATIONS, rate_from_view
from toolkit.model.game import State
from toolkit.model.seats import ALL_SEEING
from toolkit.model.secrets import hides_something, viewed_by
from toolkit.search.verdicts import Verdict, estimate, look_ahead
from toolkit.search.work import Work


def rate_moves(state: State, is_open_hand: bool, effort: float = 1) -> Work[dict[str, Verdict]]:
    """The best come first. Unless hands are open, they rest on what the mover knows alone."""
    seat = state.to_move
    assert seat is not None
    if is_open_hand or not hides_something(state):
        verdicts = yield from _in_the_open(state, effort)
    else:
        ratings = yield from rate_from_view(state.view(seat))
        verdicts = {move: ratings.verdict(move) for move in state.moves()}
    ranked = sorted(verdicts, key=lambda move: -round(float(verdicts[move].values[seat]), 9))
    return {move: verdicts[move] for move in ranked}


def _in_the_open(state: State, effort: float) -> Work[dict[str, Verdict]]:
    after = {move: state.play(move) for move in state.moves()}
    found = yield from look_ahead(list(after.values()), int(NODES * effort))
    if found is None:
        return (yield from estimate(viewed_by(state, ALL_SEEING), SIMULATIONS))
    return {move: found[child] for move, child in after.items()}
