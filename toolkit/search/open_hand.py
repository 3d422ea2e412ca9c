"""What moves are worth if every seat sees every hand. Secret choices stay secret even so."""

from typing import NamedTuple

from toolkit.model.abilities import HasWideTurns, is_small
from toolkit.model.game import State
from toolkit.model.seats import ALL_SEEING
from toolkit.model.secrets import is_secret_choice, viewed_by
from toolkit.search.budget import Budget, BudgetSpent
from toolkit.search.depth_first import Search
from toolkit.search.equilibria.equilibrium import covering
from toolkit.search.equilibria.play import Play
from toolkit.search.equilibria.sourcing import move_values_in
from toolkit.search.ratings import NODES, SIMULATIONS, MoveRatings, rate_from_view
from toolkit.search.sources import scored
from toolkit.search.verdicts import Verdict, before, estimate, is_deal, look_ahead
from toolkit.search.wide_turns import rate_by_finder
from toolkit.search.work import Work

ROUND_NODES = 200_000


class Round(NamedTuple):
    """Secret choices that are made at once, and solved as one."""

    play: Play
    how: Verdict  # what its values rest on

    def ratings(self, state: State) -> MoveRatings:
        assert state.to_move is not None
        by_move = move_values_in(self.play, state).items()
        verdicts = {move: [self.how._replace(values=values)] for move, values in by_move}
        return MoveRatings(state.to_move, verdicts, self.play.policy(state))


def solve_round(state: State, nodes: float = ROUND_NODES) -> Work[Round | None]:
    """To the end of a small game, or else of this turn. None if even that is too much."""
    game = state.game
    is_whole = is_small(game)
    search = Search(True, Budget(nodes), judge=scored, stops_at=None if is_whole else is_deal)
    try:
        play = yield from search.solve_round(state, None if is_whole else 1)
    except BudgetSpent:
        return None
    # Where a round can lead to itself, only the whole game's equilibrium values its ends rightly.
    if search.met_cycle and (found := (yield from covering(state))):
        for end in play.induction.stages[state].exits:
            play.induction.values[end.state] = found.values_at(end.state)
        yield from play.induction.run()
    elif search.met_horizon or search.met_cycle:
        return Round(play, Verdict((), "cut-off", turns=1, remark="this-turn"))
    return Round(play, Verdict((), "proved", remark="equilibrium"))


def rate_moves(state: State, is_open_hand: bool, effort: float = 1) -> Work[dict[str, Verdict]]:
    """The best come first. Unless hands are open, they rest on what the mover knows alone."""
    if is_open_hand and state.game.has_secrets:
        ratings = yield from _rate_openly(state, effort)
    else:
        ratings = yield from rate_from_view(state.view(state.to_move), effort)
    return {move: ratings.verdict(move) for move in ratings.ranked}


def _rate_openly(state: State, effort: float = 1) -> Work[MoveRatings]:
    seat = state.to_move
    assert seat is not None
    if is_secret_choice(state):
        if solved := (yield from solve_round(state)):
            return solved.ratings(state)
    else:
        after = {move: state.play(move) for move in state.moves()}
        found = yield from look_ahead(list(after.values()), int(NODES * effort), open_hand=True)
        if found:
            return MoveRatings(
                seat, {m: [before(state, [m], child, found[child])] for m, child in after.items()}
            )
        if isinstance(state.game, HasWideTurns):
            return MoveRatings(seat, (yield from rate_by_finder([state])))
    return (yield from sample_openly(state, SIMULATIONS))


def sample_openly(state: State, simulations: int) -> Work[MoveRatings]:
    sampled = yield from estimate(viewed_by(state, ALL_SEEING), simulations)
    return MoveRatings(state.to_move or 0, {move: [verdict] for move, verdict in sampled.items()})
