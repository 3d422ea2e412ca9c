"""A seat's strategy in one stage, what it gains, and the best reply to the others'."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod
from operator import getitem
from typing import NamedTuple

from toolkit.search.equilibria.stages import InformationSet, Stage, Terms
from toolkit.search.values import Number

TREMBLE = 1e-6  # how often a move is made by mistake, where that has to be a number


class Weight(NamedTuple):
    """How likely a seat is to make all the moves of a sequence, if the others let it.

    With `slips` it never does, but for that many slips of the hand. A rival who sees such a move
    must still believe something, and believes in as few slips as will explain it.
    """

    slips: int
    size: Number


Strategy = list[Weight]  # for each sequence
Profile = list[Strategy]  # for each seat
Plan = Sequence[Number]  # a strategy without its slips: the probability of each sequence


def plan_of(strategy: Strategy, tremble: Number = 0) -> Plan:
    return [size * tremble**slips for slips, size in strategy]


def strategy_from(stage: Stage, seat: int, shares: Sequence[Number]) -> Strategy:
    """`shares` says for each sequence how often its last move is chosen."""
    strategy = [Weight(0, 1)] * stage.sizes[seat]
    for each in stage.sets[seat].values():
        slips, size = strategy[each.parent]
        for sequence in each.sequences:
            share = shares[sequence]
            strategy[sequence] = Weight(slips, size * share) if share else Weight(slips + 1, size)
    return strategy


def policy_at(strategy: Strategy, found: InformationSet) -> dict[str, Number]:
    """How often each move of an information set is made."""
    weights = [strategy[sequence] for sequence in found.sequences]
    return dict(zip(found.moves, normalised(weights), strict=True))


def normalised(weights: Sequence[Weight]) -> list[Number]:
    """Shares that sum to 1. Only those with the fewest slips get any."""
    fewest = min(slips for slips, _ in weights)
    sizes = [size if slips == fewest else 0 * size for slips, size in weights]
    whole = sum(sizes)
    return sizes if whole == 1 else [size / whole for size in sizes]


def gains_of(terms: Terms, seat: int, plans: Sequence[Plan]) -> list[Number]:
    """What a seat gets, against the others' plans, from the exits where each sequence ends."""
    others = [[1] * len(plan) if at == seat else plan for at, plan in enumerate(plans)]
    gains: list[Number] = [0] * len(plans[seat])
    for sequences, payoffs in terms.items():
        gains[sequences[seat]] += payoffs[seat] * prod(map(getitem, others, sequences))
    return gains


def best_reply(
    stage: Stage, terms: Terms, seat: int, plans: Sequence[Plan]
) -> tuple[Number, list[Number]]:
    """The most that a seat can get, and the shares that get it. Of equal moves, the first."""
    gains = gains_of(terms, seat, plans)
    shares: list[Number] = [0] * len(gains)
    for each in reversed(stage.sets[seat].values()):
        best = max(each.sequences, key=gains.__getitem__)
        shares[best] = 1
        gains[each.parent] += gains[best]
    return gains[0], shares


def with_best_reply(stage: Stage, terms: Terms, seat: int, profile: Profile) -> Profile:
    """The same profile, but one seat plays its best against the others."""
    _, shares = best_reply(stage, terms, seat, [plan_of(each) for each in profile])
    return [*profile[:seat], strategy_from(stage, seat, shares), *profile[seat + 1 :]]


def regret_of(stage: Stage, terms: Terms, plans: Sequence[Plan]) -> Number:
    """What the seats could gain by changing their plans one at a time, as a mean."""
    most = sum(best_reply(stage, terms, seat, plans)[0] for seat in range(len(plans)))
    now = sum(sum(paid) * prod(map(getitem, plans, ends)) for ends, paid in terms.items())
    return (most - now) * Fraction(1, len(plans))


def forced_profile(stage: Stage) -> Profile:
    """The only strategy of each seat that has no choice. The others' are still to be filled in."""
    return [[Weight(0, 1)] * size for size in stage.sizes]


def profile_from(stage: Stage, terms: Terms, plans: Sequence[Plan]) -> Profile:
    """A plan does not say what to do after a seat's own slip. There it is given a best reply."""

    def completed(seat: int, fallback: Sequence[Number]) -> Strategy:
        shares, plan = list(fallback), plans[seat]
        for each in stage.sets[seat].values():
            if whole := sum(plan[sequence] for sequence in each.sequences):
                for sequence in each.sequences:
                    shares[sequence] = plan[sequence] / whole
        return strategy_from(stage, seat, shares)

    seats = range(len(plans))
    trembling = [plan_of(completed(seat, [1] * stage.sizes[seat]), TREMBLE) for seat in seats]
    return [completed(seat, best_reply(stage, terms, seat, trembling)[1]) for seat in seats]
