"""What each of the mover's moves is worth, by what that player can know or in the open."""

import math
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from toolkit.model.game import State, View
from toolkit.model.seats import ALL_SEEING
from toolkit.model.secrets import hides_something, is_hidden_move, viewed_by
from toolkit.search.forecast import weights_of
from toolkit.search.verdicts import SAME, Basis, Verdict, estimate, look_ahead
from toolkit.search.work import Work, as_part

NODES = 8000
SIMULATIONS = 1500
DEALS = 5
T_95 = 2.78  # Student's t for so many deals. Only SciPy could give it, and a hint runs without.
LEAST_MISTAKE = 1.0  # in points; a smaller gap may be the forecast's error, unless it is proved


class Gap(NamedTuple):
    """How much worse a move is than the best one."""

    points: float
    error: float
    basis: Basis

    @property
    def is_mistake(self) -> bool:
        least = SAME if self.basis == "proved" else LEAST_MISTAKE
        return self.points - self.error >= least


class MoveRatings(NamedTuple):
    """Each move's verdicts: one for each deal of the unknown pieces, or for each search."""

    seat: int
    verdicts: dict[str, list[Verdict]]

    def values(self, move: str) -> tuple[float, ...]:
        return tuple(map(fmean, zip(*(each.values for each in self.verdicts[move]), strict=True)))

    def verdict(self, move: str) -> Verdict:
        """Several deals make an estimate, however sure each of them is."""
        found = self.verdicts[move]
        if len(found) == 1:
            return found[0]
        error = _error_of_mean([float(each.values[self.seat]) for each in found])
        if error < SAME:
            return Verdict(self.values(move), "cut-off", turns=found[0].turns)
        return Verdict(self.values(move), "estimated", error)

    @property
    def ranked(self) -> list[str]:
        return sorted(self.verdicts, key=lambda move: -round(self.values(move)[self.seat], 9))

    def gap(self, move: str) -> Gap:
        best, other = self.verdicts[self.ranked[0]], self.verdicts[move]
        # Deal by deal, so that what a deal adds to both moves alike cancels out.
        gaps = [
            float(one.values[self.seat] - two.values[self.seat])
            for one, two in zip(best, other, strict=True)
        ]
        if len(gaps) > 1:
            error = _error_of_mean(gaps)
            return Gap(fmean(gaps), error, "estimated" if error > SAME else "cut-off")
        if best[0].basis == "estimated":
            return Gap(gaps[0], math.hypot(best[0].error, other[0].error), "estimated")
        is_proved = best[0].basis == other[0].basis == "proved"
        return Gap(gaps[0], 0, "proved" if is_proved else "cut-off")


def _error_of_mean(by_deal: list[float]) -> float:
    """Half the width of a 95% interval.

    >>> from scipy.special import stdtrit
    >>> round(float(stdtrit(DEALS - 1, 0.975)), 2) == T_95
    True
    """
    return T_95 * stdev(by_deal) / math.sqrt(len(by_deal))


def rate_from_view(view: View, effort: float = 1) -> Work[MoveRatings]:
    """Judge each of the mover's moves, from a view and a fixed seed, so no secret sways it."""
    seat, moves, rng = view.seat, view.moves(), Random(0)
    assert seat is not None
    deals = [view.sample(rng)]
    is_open = not hides_something(deals[0])
    if not is_open:
        deals += [view.sample(rng) for _ in range(DEALS - 1)]
    verdicts: dict[str, list[Verdict]] = {move: [] for move in moves}
    # Looking ahead in one deal lets everybody see it. That is harmless only in the open,
    # and in what is left of this turn, which says nothing unless a forecast judges its end.
    is_blind = is_hidden_move(deals[0]) or not (is_open or weights_of(view.game.name))
    for number, deal in enumerate(() if is_blind else deals):
        after = {move: deal.play(move) for move in moves}
        most_turns = 1 if view.game.has_secrets else math.inf
        looking = look_ahead(list(after.values()), int(NODES * effort), most_turns)
        found = yield from as_part(looking, number, len(deals))
        if found is None:
            break
        for move, child in after.items():
            verdicts[move].append(found[child])
    if len(verdicts[moves[0]]) < len(deals):
        # Each search settles on its own guess at the rivals' secret choices, so it takes several.
        return (yield from rate_by_sampling(view, DEALS if is_blind else 1, effort))
    return MoveRatings(seat, verdicts)


def rate_by_sampling(view: View, searches: int, effort: float = 1) -> Work[MoveRatings]:
    assert view.seat is not None
    estimates = []
    for seed in range(searches):
        work = estimate(view, int(SIMULATIONS * effort / searches), seed)
        estimates.append((yield from as_part(work, seed, searches)))
    by_move = {move: [each[move] for each in estimates] for move in view.moves()}
    return MoveRatings(view.seat, by_move)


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
