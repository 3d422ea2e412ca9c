"""An equilibrium's values, with the play that they come from."""

from functools import partial

from toolkit.model.game import State, View
from toolkit.search.equilibria.play import Play
from toolkit.search.sources import Sourced, Unfolded, Way, by_way_of, sourced
from toolkit.search.values import Values


def values_in(play: Play, state: State) -> Values:
    values = play.values_at(state)
    if isinstance(values, Sourced):  # it is past what was solved, and a search has judged it
        return values
    if state not in play.sourced:
        made = play.sourced[state] = Unfolded(values)
        made.state, made.find_ways = state, partial(_ways, play, state)
    return play.sourced[state]


def _ways(play: Play, state: State) -> list[Way]:
    policy = play.policy(state) if play.covers(state) else {}
    made = {move: share for move, share in policy.items() if share}
    return [Way(share, [move], values_in(play, state.play(move))) for move, share in made.items()]


def move_values_in(play: Play, later: State | View) -> dict[str, Values]:
    """By the mover's beliefs."""
    beliefs = {state: share for state, share in play.beliefs(later).items() if share}

    def ways(move: str) -> list[Way]:
        return [
            Way(share, (), by_way_of(state, [move], values_in(play, state.play(move))))
            for state, share in beliefs.items()
        ]

    return {move: sourced(each, None, ways(move)) for move, each in play.move_values(later).items()}
