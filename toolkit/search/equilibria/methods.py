"""Which method solves a stage, by how many seats choose in it and how large it is."""

from fractions import Fraction
from importlib.util import find_spec
from typing import Literal

from toolkit.search.equilibria.pivoting import solve_exactly
from toolkit.search.equilibria.regrets import RegretMatching
from toolkit.search.equilibria.stages import Stage, Terms, Unsolvable
from toolkit.search.equilibria.strategies import (
    Plan,
    Profile,
    forced_profile,
    plan_of,
    profile_from,
    regret_of,
    with_best_reply,
)
from toolkit.search.values import Number
from toolkit.search.work import Work

Method = Literal["backward induction", "linear program", "Lemke", "root finding", "CFR+"]

# The most sequences, of all seats together, that each method is given.
MOST_EXACT = 120
MOST_LEMKE = 300
MOST_LINEAR = 10_000
MOST_ROOT_FINDING = 150

CLOSE_ENOUGH = 0.001  # an exploitability, in a game whose payoffs are about 1 or more
MOST_ROUNDS = 5000
FIRST_ROUNDS = 300  # for a guess from which to find a root
PLAINEST = 1000  # the largest denominator that a float is taken for


def method_for(stage: Stage, terms: Terms) -> Method:
    choosers, size = stage.choosers, sum(stage.sizes)
    if len(choosers) <= 1:
        return "backward induction"
    has_scipy = find_spec("scipy") is not None  # a browser's Python has none
    if is_a_duel(stage, terms):
        return "linear program" if size <= (MOST_LINEAR if has_scipy else MOST_EXACT) else "CFR+"
    if len(choosers) == 2 and size <= MOST_LEMKE:
        return "Lemke"
    return "root finding" if has_scipy and size <= MOST_ROOT_FINDING else "CFR+"


def is_a_duel(stage: Stage, terms: Terms) -> bool:
    """Whether two seats choose, and what one gains the other loses."""
    choosers = stage.choosers
    if len(choosers) != 2:
        return False
    sums = [sum(paid[seat] for seat in choosers) for paid in _payoffs(stage, terms)]
    spread = max(sums) - min(sums)
    return spread < 1e-9 if isinstance(spread, float) else spread == 0


def _payoffs(stage: Stage, terms: Terms) -> list[list[Number]]:
    """The terms without the odds of their draws."""
    odds = dict.fromkeys(terms, Fraction(0))
    for path in stage.exits:
        odds[path.sequences] += path.odds
    return [[each / odds[ends] for each in paid] for ends, paid in terms.items()]


def solve_stage(stage: Stage, terms: Terms) -> Work[Profile]:
    """An equilibrium. Raises Unsolvable if none is found."""
    method = method_for(stage, terms)
    if method == "backward induction":
        profile = forced_profile(stage)
        for seat in stage.choosers:
            profile = with_best_reply(stage, terms, seat, profile)
        return profile
    if method == "Lemke" or (method == "linear program" and sum(stage.sizes) <= MOST_EXACT):
        return (yield from solve_exactly(stage, terms))
    if method == "linear program":
        from toolkit.search.equilibria.linear_program import solve_in_floats  # SciPy is slow

        return profile_from(stage, terms, solve_in_floats(stage, terms))

    largest = max(
        abs(float(paid[seat])) for seat in stage.choosers for paid in _payoffs(stage, terms)
    )
    target, learning = CLOSE_ENOUGH * min(1, largest), RegretMatching(stage, terms)
    if method == "root finding":
        from toolkit.search.equilibria.root_finding import candidates

        yield from learning.run(target, FIRST_ROUNDS)
        for plans in candidates(stage, terms, learning.average):
            if regret_of(stage, terms, plans) <= 1e-7 * largest:
                return _in_fractions(stage, terms, plans) or profile_from(stage, terms, plans)
            yield None
    yield from learning.run(target, MOST_ROUNDS)
    if learning.exploitability > target and not is_a_duel(stage, terms):
        raise Unsolvable(
            "we have no method that is sure to find one in a game of this kind and size, "
            f"and the best that we found can be exploited for {learning.exploitability:.2g}"
        )
    return profile_from(stage, terms, learning.average)


def _in_fractions(stage: Stage, terms: Terms, plans: list[Plan]) -> Profile | None:
    """The plain fractions that the floats are close to, if those are an equilibrium."""
    plain: list[Plan] = [[Fraction(p).limit_denominator(PLAINEST) for p in each] for each in plans]
    profile = profile_from(stage, terms, plain)
    return None if regret_of(stage, terms, [plan_of(each) for each in profile]) else profile
