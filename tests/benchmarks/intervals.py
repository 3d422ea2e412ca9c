"""How often a move's true value lies inside its estimate's 95% interval.

docs/performance.md gives the method and the figures. Name a game to measure only that one:
python -m tests.benchmarks.intervals khiva
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import count, islice
from random import Random
from statistics import fmean, median
from typing import Any, NamedTuple

import toolkit as tk
from tests.benchmarks.size import ARGUMENTS, sized
from toolkit.catalog.features import games_with
from toolkit.conformance.suite import random_game
from toolkit.model.game import Game, State
from toolkit.model.seats import CHANCE
from toolkit.model.secrets import hides_something, is_hidden_move
from toolkit.search.budget import Budget, BudgetSpent
from toolkit.search.depth_first import Search
from toolkit.search.open_hand import sample_openly
from toolkit.search.ratings import DEALS, SIMULATIONS, MoveRatings, rate_by_sampling, rate_from_view
from toolkit.search.values import SAME, with_tie_break
from toolkit.search.verdicts import meets_a_secret
from toolkit.search.work import finish
from toolkit.trees.analysis import DEEP_SIMULATIONS, QUICK_SIMULATIONS

ENDINGS = sized(30, 2)  # of each game
GUESSES = 200  # at the secrets, for the truth
OPEN_NODES, GUESS_NODES = 5000, 500  # within which an ending must be solved
ROUNDING = 0.001  # points, which covers a tie-break
FAR = 0.5  # points outside the interval
SIZES = (QUICK_SIMULATIONS, SIMULATIONS, DEEP_SIMULATIONS)  # expanding, the coach and Estimate

Truth = dict[str, float]  # each move's value to the mover


class Result(NamedTuple):
    ending: tuple[str, int]
    miss: float
    error: float


def solved(state: State, nodes: float, stops_at: Callable[[State], bool] | None = None) -> Truth:
    """Each move's exact value to the mover, if all hands are open."""
    search = Search(True, Budget(nodes), judge=with_tie_break, stops_at=stops_at)
    _, by_move = finish(search.solve(state, None))
    if search.met_cycle or search.met_horizon:
        raise BudgetSpent
    return {move: float(values[state.to_move]) for move, values in by_move.items()}


def truth_of(state: State, guesses: int) -> Truth:
    """Exact if nothing is hidden. Otherwise the mean over guesses, each solved with open hands."""
    if not hides_something(state):
        return solved(state, OPEN_NODES, meets_a_secret)
    view, rng = state.view(state.to_move), Random(1)  # the estimates guess with another seed
    # Some guesses cost more than the first, and dropping those would bias the mean.
    limits = [GUESS_NODES] + [10 * GUESS_NODES] * (guesses - 1)
    found = [solved(view.sample(rng), nodes) for nodes in limits]
    return {move: fmean(each[move] for each in found) for move in view.moves()}


def endings(game: Game[Any]) -> Iterator[tuple[State, Truth]]:
    """Of each random game, the earliest open and secret choice that matter and can be solved."""
    for seed in count():
        earliest, failures = {}, 0
        for node in reversed(random_game(game, seed).node.path()):
            state = node.state
            if state.to_move in (None, CHANCE) or len(state.moves()) < 2:
                continue
            try:
                values = truth_of(state, guesses=1).values()
                if max(values) - min(values) > ROUNDING:
                    earliest[is_hidden_move(state)] = state
            except BudgetSpent:
                if (failures := failures + 1) == 2:
                    break
        for state in earliest.values():
            try:
                yield state, truth_of(state, GUESSES)
            except BudgetSpent:
                continue


def estimates(state: State, truth: Truth) -> Iterator[tuple[str, MoveRatings, Truth]]:
    """Each kind of estimate that can be shown here, with what it is to be held against."""
    view = state.view(state.to_move)
    if not hides_something(state):
        for size in SIZES:
            ratings = finish(rate_by_sampling(view, 1, size / SIMULATIONS))
            yield f"nothing hidden, {size} simulations", ratings, truth
        return
    exact, searches = solved(state, float("inf")), DEALS if is_hidden_move(state) else 1
    for size in SIZES:
        ratings = finish(rate_by_sampling(view, searches, size / SIMULATIONS))
        yield f"with secrets, {size} simulations", ratings, truth
    for size in (QUICK_SIMULATIONS, DEEP_SIMULATIONS):
        yield f"open hands, {size} simulations", finish(sample_openly(state, size)), exact
    ahead = finish(rate_from_view(view, ending=Budget(0)))
    if all(each[0].basis != "estimated" for each in ahead.verdicts.values()):  # or it sampled
        yield "look-ahead in 5 guesses", ahead, truth
    ending = finish(rate_from_view(view))
    if all(each[0].remark == "guesses" for each in ending.verdicts.values()):
        yield "solved in up to 40 guesses", ending, truth
        # An ending that is too costly to measure here gets only the first five.
        fewest = {move: each[:DEALS] for move, each in ending.verdicts.items()}
        yield "solved in 5 guesses", ending._replace(verdicts=fewest), truth


def misses(ratings: MoveRatings, truth: Truth) -> Iterator[tuple[str, float, float]]:
    """Each estimated value, and gap to the move that is rated best, with its miss and its ±."""
    best = ratings.ranked[0]
    for move in ratings.verdicts:
        verdict, gap = ratings.verdict(move), ratings.gap(move)
        if verdict.basis == "estimated":
            yield "values", abs(float(verdict.values[ratings.seat]) - truth[move]), verdict.error
        if move != best and gap.basis == "estimated":
            yield "gaps", abs(gap.points - (truth[best] - truth[move])), gap.error


def measure(name: str) -> dict[str, list[Result]]:
    results = defaultdict(list)
    for number, ending in enumerate(islice(endings(tk.load(name)), ENDINGS)):
        for kind, ratings, truth in estimates(*ending):
            for what, miss, error in misses(ratings, truth):
                label = f"{what}, {kind}" + ("" if error > SAME else ", all agree")
                results[label].append(Result((name, number), miss, error))
    return results


def summary(results: list[Result]) -> str:
    inside = fmean(each.miss <= each.error + ROUNDING for each in results)
    far = fmean(each.miss > each.error + FAR for each in results)
    return (
        f"{len(results)} of {len({each.ending for each in results})} endings, "
        f"{inside:.0%} inside, {far:.0%} far outside, "
        f"median ±{median(each.error for each in results):.2f}, "
        f"greatest miss {max(each.miss for each in results):.1f}"
    )


def main(names: list[str]) -> None:
    pooled = defaultdict(list)
    for name in names or games_with("size"):
        for kind, results in sorted(measure(name).items()):
            print(f"{name}, {kind}: {summary(results)}", flush=True)
            pooled[kind] += results
    if len(names) != 1:
        for kind, results in sorted(pooled.items()):
            print(f"all, {kind}: {summary(results)}")


if __name__ == "__main__":
    main(ARGUMENTS)
