"""Rating a player's moves by what that player can know, and saying why one is best."""

import math
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from toolkit.coach.best_turns import gains_by_rule
from toolkit.model.events import Event
from toolkit.model.game import State, View
from toolkit.model.secrets import hides_something, is_hidden_move
from toolkit.search.forecast import weights_of
from toolkit.search.verdicts import SAME, Basis, Verdict, estimate, look_ahead
from toolkit.search.work import Work, as_part

NODES = 8000
SIMULATIONS = 1500
DEALS = 5
T_95 = 2.78  # Student's t for so many deals. Only SciPy could give it, and a hint runs without.
LEAST_MISTAKE = 1.0  # in points; a smaller gap may be the forecast's error, unless it is proved
LONGEST_PLAN = 40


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


class Plan(NamedTuple):
    """A player's moves up to the next thing that is not in their hands, and what they do."""

    moves: list[str]
    events: list[Event]
    gains: dict[str, int]  # the change in the player's score, by rule


class Advice(NamedTuple):
    plan: Plan
    as_good: list[str]  # other first moves that are worth just the same
    next_best: Plan | None = None
    gap: Gap | None = None  # of the next best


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
        return (yield from _sampled(view, DEALS if is_blind else 1, effort))
    return MoveRatings(seat, verdicts)


def _sampled(view: View, searches: int, effort: float = 1) -> Work[MoveRatings]:
    assert view.seat is not None
    estimates = []
    for seed in range(searches):
        work = estimate(view, int(SIMULATIONS * effort / searches), seed)
        estimates.append((yield from as_part(work, seed, searches)))
    by_move = {move: [each[move] for each in estimates] for move in view.moves()}
    return MoveRatings(view.seat, by_move)


def _rate_for_advice(view: View) -> Work[MoveRatings]:
    """With no forecast and no points in sight, looking ahead finds all moves alike. They are
    not, so games are then played out."""
    ratings = yield from rate_from_view(view)
    found = [each for verdicts in ratings.verdicts.values() for each in verdicts]
    is_blank = all(each.basis == "cut-off" and not any(each.values) for each in found)
    if is_blank and not weights_of(view.game.name):
        return (yield from _sampled(view, searches=1))
    return ratings


def plan_from(view: View, move: str) -> Work[Plan]:
    """A move, and the best ones to follow it in the same turn."""
    seat = view.seat
    assert seat is not None
    state: State = view.sample(Random(0))
    moves: list[str] = []
    events: list[Event] = []
    while True:
        moves.append(move)
        events += state.view(seat).preview(move)
        if any(event.reveals for event in state.explain(move)):
            break
        state = state.play(move)
        if state.to_move != seat or state.at_turn_start or len(moves) == LONGEST_PLAN:
            break
        move = state.moves()[0]
        if len(state.moves()) > 1:
            move = (yield from rate_from_view(state.view(seat))).ranked[0]
    notable = [event for event in events if not event.routine] or events[:1]
    return Plan(moves, notable, gains_by_rule(view, state.view(seat), seat))


def best_plan(view: View) -> Work[Plan]:
    """Advice without the comparison, which is quicker."""
    ratings = yield from rate_from_view(view)
    return (yield from plan_from(view, ratings.ranked[0]))


def advise(view: View) -> Work[Advice]:
    if len(view.moves()) == 1:
        return Advice((yield from plan_from(view, view.moves()[0])), [])
    ratings = yield from as_part(_rate_for_advice(view), 0, 3)
    best, *others = ratings.ranked
    as_good = [move for move in others if ratings.gap(move).points < SAME]
    worse = [move for move in others if move not in as_good]
    plan = yield from as_part(plan_from(view, best), 1, 3)
    if not worse:
        return Advice(plan, as_good)
    next_best = yield from as_part(plan_from(view, worse[0]), 2, 3)
    return Advice(plan, as_good, next_best, ratings.gap(worse[0]))
