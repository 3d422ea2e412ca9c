"""Comparing secret choices. Each is played out in the same deals, so that luck cancels out.

The other secret choices of the turn are made at random, in whichever seat. A Monte Carlo search
would learn the later seats' answers to a hand that they cannot see, and needs far more deals.
"""

from collections.abc import Sequence
from functools import partial, reduce
from random import Random

from toolkit.model.game import State, View
from toolkit.model.seats import CHANCE
from toolkit.search.forecast import forecast
from toolkit.search.places import LONGEST_LINE, Place, Places
from toolkit.search.sources import by_way_of, sourced
from toolkit.search.values import Values
from toolkit.search.verdicts import Line, Verdict, mean_results
from toolkit.search.work import Work


def side_by_side(
    view: View, lines: Sequence[Line], deals: int, seed: int
) -> Work[dict[Line, Verdict]]:
    """For each line of the viewer's moves, the mean forecast at the end of the turn."""
    assert view.seat is not None
    game, rng = view.game, Random(seed)
    results: dict[Line, list[Values]] = {line: [] for line in lines}
    for done in range(deals):
        deal, luck = view.sample(rng), rng.getrandbits(32)
        places = Places(game, partial(forecast, game))
        start = places.of(deal.facts)
        for line, found in results.items():
            moves, end = _finish_turn(places, reduce(places.after, line, start), luck)
            values = sourced(places.margins(end), State(game, end.facts), is_forecast=True)
            found.append(by_way_of(deal, [*line, *moves], values))
            yield done / deals
    return mean_results(results, view.seat)


def _finish_turn(places: Places, place: Place, luck: int) -> tuple[list[str], Place]:
    moves: list[str] = []
    rng = Random(luck)
    while not place.is_at_rest and len(moves) < LONGEST_LINE:
        if place.mover == CHANCE or place.is_secret:
            moves.append(places.random_move(place, rng))
        else:
            moves.append(_good_move(places, place, luck + 1))
        place = places.after(place, moves[-1])
    return moves, place


def _good_move(places: Places, place: Place, luck: int) -> str:
    """The best in one trial of each. Its luck is not the turn's, which the mover cannot know."""

    def worth(move: str) -> float:
        _, end = places.play_out(places.after(place, move), Random(luck), by_turn=True)
        return places.margins(end)[place.mover or 0]

    return max(places.moves(place), key=worth)
