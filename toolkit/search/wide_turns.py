"""Verdicts on the moves of a turn that is too wide to search.

Simulations would seldom find the one good way to finish it, so the move finder does that.
"""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from toolkit.model.game import State, draw_by_odds
from toolkit.model.seats import CHANCE
from toolkit.search.finder import best_turn_by_move, find_turns
from toolkit.search.forecast import is_resting_point
from toolkit.search.sources import by_way_of, judged
from toolkit.search.turns import Edge
from toolkit.search.verdicts import Verdict
from toolkit.search.work import Work


def rate_by_finder(deals: Sequence[State]) -> Work[dict[str, list[Verdict]]]:
    """For each move, one in each deal. A turn stops where it would uncover a secret, so the line
    that is found in the first deal can be played in all."""
    if not (turns := _known_turns(deals[0])):
        turns |= yield from best_turn_by_move(deals[0], judged)
    verdicts: dict[str, list[Verdict]] = {move: [] for move in turns}
    for seed, deal in enumerate(deals):
        for move, turn in turns.items():
            verdicts[move].append((yield from verdict_after(deal, turn.moves, seed)))
    return verdicts


@lru_cache(maxsize=2)
def _known_turns(deal: State) -> dict[str, Edge[State]]:
    """A review asks again at once, with more deals, if it has found a mistake."""
    return {}


def verdict_after(start: State, line: Sequence[str], seed: int = 0) -> Work[Verdict]:
    """The forecast when a line has ended the turn. One that stops at an open draw is played on."""
    end, moves, rng = start, list(line), Random(seed)
    for move in line:
        end = State(end.game, end.game.play(end.facts, move, None))  # it is known to be legal
    while end.to_move is not None and not is_resting_point(end.game, end.facts):
        if end.to_move == CHANCE:
            moves.append(draw_by_odds(end, rng))
            end = end.play(moves[-1])
        else:
            best, *_ = yield from find_turns(end, judged)
            end, moves = best.end, [*moves, *best.moves]
    yield None
    # It is no more than an estimate, since the finder tries only some lines.
    return Verdict(by_way_of(start, moves, judged(end)), "estimated", turns=1)
