"""What each of a player's moves is worth, by what that player can know.

The solver, the explorer and the coach all ask here. It takes a view and fixed seeds, so positions
that look the same to the mover get the same answer.
"""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from toolkit.model.abilities import HasWideTurns, has_openings
from toolkit.model.game import State, View
from toolkit.model.secrets import hides_something, is_hidden_move
from toolkit.search.budget import Budget, BudgetSpent
from toolkit.search.depth_first import Search, Table
from toolkit.search.equilibria.equilibrium import covering
from toolkit.search.equilibria.sourcing import move_values_in
from toolkit.search.forecast import weights_of
from toolkit.search.side_by_side import side_by_side
from toolkit.search.sources import over_guesses, scored
from toolkit.search.values import SAME, Number, Values
from toolkit.search.verdicts import (
    Basis,
    Line,
    Moves,
    Remark,
    Verdict,
    before,
    estimate_lines,
    look_ahead,
    meets_a_secret,
    verdict_in,
)
from toolkit.search.wide_turns import rate_by_finder
from toolkit.search.work import Work, as_part

NODES = 8000
ENDING_NODES = 20_000  # for each guess at the secrets
SIMULATIONS = 1500
SHARED_DEALS = 50  # which take their place for a secret choice, if a forecast can judge the turn
DEALS, MOST_DEALS = 5, 40
# Student's t for the mean of five deals, which is safe for more. A hint must run without SciPy.
T_95 = 2.78
LEAST_MISTAKE = 1.0  # in points; a smaller gap may be the forecast's error, unless it is proved
# Pruning and meeting lines let n nodes settle up to about n to the power of 1.4 lines. With many
# more than that, an ending is not even tried.
HOPELESS = 2.25
LOST = 2.75  # the same for any one line that the search comes upon, since a game may just go on
LONGEST_ENDING = 2000  # moves
MET_AGAIN = 0.6  # the share of later choices' positions that solving a choice afresh would pass


class Gap(NamedTuple):
    """How much worse a move is than the best one."""

    points: float
    error: float
    basis: Basis
    remark: Remark = ""
    turns: int = 0  # if cut off

    @property
    def is_loss(self) -> bool:
        """Whether it is a mistake, or at least a loss against the equilibrium that was found."""
        return self.is_mistake or (self.remark == "one-of-several" and self.points >= SAME)

    @property
    def is_mistake(self) -> bool:
        if self.remark == "one-of-several":  # the move may be right in another equilibrium
            return False
        is_sure = self.basis == "proved" or (self.remark == "guesses" and not self.error)
        return self.points - self.error >= (SAME if is_sure else LEAST_MISTAKE)


class MoveRatings(NamedTuple):
    """Each move's verdicts: one for each deal of the unknown pieces, or for each search."""

    seat: int
    verdicts: dict[str, list[Verdict]]
    policy: Mapping[str, Number] = {}  # how often to make each move, if an equilibrium says so
    dominated: Collection[str] = ()  # worse than the best, whichever equilibrium is played

    def values(self, move: str) -> Values:
        return over_guesses([each.values for each in self.verdicts[move]])

    def verdict(self, move: str) -> Verdict:
        return mean_verdict(self.verdicts[move], self.seat)

    @property
    def is_solved(self) -> bool:
        return all(each[0].reach == math.inf for each in self.verdicts.values())

    @property
    def ranked(self) -> list[str]:
        """Of equal moves, those that an equilibrium makes come first: another may go in circles."""

        def merit(move: str) -> tuple[float, Number]:
            return round(float(self.values(move)[self.seat]), 9), self.policy.get(move, 0)

        return sorted(self.verdicts, key=merit, reverse=True)

    def gap(self, move: str) -> Gap:
        best, other = self.verdicts[self.ranked[0]], self.verdicts[move]
        # Deal by deal, so that what a deal adds to both moves alike cancels out.
        gaps = [
            float(one.values[self.seat] - two.values[self.seat])
            for one, two in zip(best, other, strict=True)
        ]
        cut = [each for each in (*best, *other) if each.basis == "cut-off"]
        turns = min((each.turns for each in cut), default=best[0].turns)
        if len(gaps) > 1:
            error, remark = error_of_mean([*gaps]), best[0].remark
            basis: Basis = "estimated" if error or remark or not turns else "cut-off"
            return Gap(fmean(gaps), error, basis, remark, turns)
        if best[0].basis == "estimated":
            return Gap(gaps[0], math.hypot(best[0].error, other[0].error), "estimated", turns=turns)
        if best[0].remark == "one-of-several" and move not in self.dominated:
            return Gap(gaps[0], 0, "proved", "one-of-several")
        is_proved = best[0].basis == other[0].basis == "proved"
        return Gap(gaps[0], 0, "proved" if is_proved else "cut-off", turns=turns)


def mean_verdict(found: Sequence[Verdict], seat: int) -> Verdict:
    """Several deals make an estimate, however sure each of them is."""
    first, *others = found
    if not others:
        return first
    values = over_guesses([each.values for each in found])
    error = error_of_mean([each.values[seat] for each in found])
    if error or first.remark or first.basis == "estimated":
        return Verdict(values, "estimated", error, first.turns, first.remark)
    return Verdict(values, "cut-off", turns=first.turns)


def error_of_mean(by_deal: list[Number]) -> float:
    """Half the width of a 95% interval.

    >>> from scipy.special import stdtrit
    >>> round(float(stdtrit(DEALS - 1, 0.975)), 2) == T_95
    True
    """
    error = T_95 * stdev(map(float, by_deal)) / math.sqrt(len(by_deal))
    return error if error > SAME else 0


class Effort(NamedTuple):
    """How hard to look at a position that cannot be solved."""

    nodes: int
    sampling: float  # as a share of SIMULATIONS
    guessed: int  # how many guesses at the secrets
    next_nodes: float = math.inf  # this and the next two are as in `look_ahead`
    moves: Moves = State.moves
    table: Table | None = None
    suspect: str = ""  # sampling stops early if this move turns out to be no mistake


def rate_from_view(
    view: View, effort: float = 1, ending: Budget | None = None, suspect: str = ""
) -> Work[MoveRatings]:
    """Exactly if it can. `ending` is what solving may spend on each guess at the secrets."""
    usual = Effort(int(NODES * effort), effort, DEALS, suspect=suspect)
    return (yield from rate_exactly(view, ending)) or (yield from look(view, usual))


def rate_exactly(
    view: View, ending: Budget | None, effort: float = 1, table: Table | None = None
) -> Work[MoveRatings | None]:
    """From an equilibrium if the game is small, and by solving it if it is near its end."""
    assert view.seat is not None
    if found := (yield from covering(view)):
        verdicts = {m: [verdict_in(found, each)] for m, each in move_values_in(found, view).items()}
        ratings = MoveRatings(view.seat, verdicts, found.policy(view))
        if found.may_have_others:
            return ratings._replace(dominated=found.dominated_by(ratings.ranked[0], view))
        return ratings
    return (yield from _solve_ending(view, ending or Budget(ENDING_NODES), effort, table))


def look(view: View, effort: Effort) -> Work[MoveRatings]:
    """Search ahead, or else ask the finder, or sample."""
    assert view.seat is not None
    deals = guesses(view, effort.guessed)
    is_open = not hides_something(deals[0])
    # Looking ahead in one deal lets everybody see it. That is harmless only in the open,
    # and in what is left of this turn, which says nothing unless a forecast judges its end.
    is_blind = is_hidden_move(deals[0]) or not (is_open or weights_of(view.game.name))
    is_wide = has_openings(view.game, deals[0].facts)  # a search would mostly run out of nodes
    found = []
    for number, deal in enumerate(() if is_blind or is_wide else deals):
        work = _look_in(deal, effort, open_hand=not is_open)
        if (by_move := (yield from as_part(work, number, len(deals)))) is None:
            break
        found.append(by_move)
    if len(found) == len(deals):
        return MoveRatings(view.seat, {move: [each[move] for each in found] for move in found[0]})
    if isinstance(view.game, HasWideTurns):
        return MoveRatings(view.seat, (yield from rate_by_finder(deals)))
    # One search cannot tell how much it owes to its guess at the rivals' secret choices.
    searches = effort.guessed if is_blind else 1
    return (yield from rate_by_sampling(view, searches, effort.sampling, effort.suspect))


def _look_in(deal: State, effort: Effort, open_hand: bool) -> Work[dict[str, Verdict] | None]:
    after = {move: deal.play(move) for move in effort.moves(deal)}
    turns = 1 if deal.game.has_secrets else math.inf
    limits = effort.next_nodes, effort.moves, effort.table
    ahead = yield from look_ahead(list(after.values()), effort.nodes, turns, open_hand, *limits)
    if ahead is None:
        return None
    return {move: before(deal, [move], child, ahead[child]) for move, child in after.items()}


def rate_by_sampling(
    view: View, searches: int, effort: float = 1, suspect: str = ""
) -> Work[MoveRatings]:
    assert view.seat is not None
    ratings = MoveRatings(view.seat, {move: [] for move in view.moves()})
    for seed in range(searches):
        work = sample_lines(view, [(move,) for move in view.moves()], effort / searches, seed)
        for (move,), verdict in (yield from as_part(work, seed, searches)).items():
            ratings.verdicts[move].append(verdict)
        if suspect and ratings.gap(suspect).points < LEAST_MISTAKE:
            break
    return ratings


def sample_lines(
    view: View, lines: Sequence[Line], effort: float, seed: int
) -> Work[dict[Line, Verdict]]:
    """One search, for some of the ways in which the mover could go on."""
    if is_hidden_move(view) and view.seat == view.to_move and weights_of(view.game.name):
        return side_by_side(view, lines, max(2, round(SHARED_DEALS * effort)), seed)
    share = len(lines) / len(view.game.moves(view.facts))
    return estimate_lines(view, lines, round(SIMULATIONS * effort * share), seed)


def guesses(view: View, count: int) -> list[State]:
    """States that fit a view, always the same ones. There is only one if nothing is hidden."""
    rng = Random(0)
    first = view.sample(rng)
    return [first, *(view.sample(rng) for _ in range((count - 1) * hides_something(first)))]


def _solve_ending(
    view: View, each: Budget, effort: float, table: Table | None
) -> Work[MoveRatings | None]:
    """The quicker one guess at the secrets is to solve, the more of them are.

    With nothing hidden, it goes on from a `table` of later positions, as if it had paid for them.
    """
    assert view.seat is not None
    first = view.sample(Random(0))
    for seed in range(3):
        if not _has_few_lines(first, each.nodes**HOPELESS, Random(seed)):
            return None
        yield None
    is_open = not hides_something(first)
    table, stops_at = (table, meets_a_secret) if is_open else (None, None)
    solved: dict[State, dict[str, Values]] = {}

    def solve(deal: State) -> Work[int]:
        spent = each.spent + int(MET_AGAIN * len(table or ()))
        budget = replace(each, lines=each.nodes**LOST, spent=spent)
        search = Search(True, budget, judge=scored, stops_at=stops_at, table=table)
        _, solved[deal] = yield from search.solve(deal, None)
        if search.met_cycle or search.met_horizon:
            raise BudgetSpent
        return budget.spent

    try:
        cost = yield from solve(first)
        deals = guesses(view, min(MOST_DEALS, int(effort * max(DEALS, ENDING_NODES // cost))))
        for done, deal in enumerate(deals):
            if deal not in solved:
                yield from as_part(solve(deal), done, len(deals))
    except BudgetSpent:
        return None
    how = Verdict((), "proved") if is_open else Verdict((), "estimated", remark="guesses")
    verdicts = {m: [how._replace(values=solved[deal][m]) for deal in deals] for m in view.moves()}
    return MoveRatings(view.seat, verdicts)


def _has_few_lines(state: State, most: float, rng: Random) -> bool:
    """Judged by the choices along one random game."""
    lines = 1
    for _ in range(LONGEST_ENDING):
        moves = state.moves()
        lines *= len(moves)
        if not 0 < lines <= most:
            break
        state = state.play(rng.choice(moves))
    return not lines
