"""An equilibrium of two seats in exact fractions, by Lemke's algorithm on the sequence form.

If payoffs sum to a constant, the conditions that it meets are those of the sequence-form linear
program and its dual. Each sequence of n moves is made to have a probability of at least ε^n, for
an ε that is smaller than any number. So the play makes sense even after a move that nobody would
make: it is quasi-perfect (Miltersen and Sørensen, 2010).
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import gcd, lcm
from typing import Any

from toolkit.search.equilibria.stages import Stage, Terms
from toolkit.search.equilibria.strategies import Profile, Weight, forced_profile
from toolkit.search.values import Number
from toolkit.search.work import Work

# A sum of multiples of unknowns and of powers of ε. Unknown n has the key n, and ε^n has ~n.
Sum = Mapping[int, Any]


def solve_exactly(stage: Stage, terms: Terms) -> Work[Profile]:
    """There is an unknown for each move of the two choosers. It and its condition are never
    below 0, and one of the two is 0."""
    pair = stage.choosers
    conditions: list[Counter[int]] = []
    plans = {seat: _plan_in_unknowns(stage, seat, conditions) for seat in pair}
    for sequences, payoffs in terms.items():
        for seat, rival in (pair, pair[::-1]):
            for key, factor in plans[seat][sequences[seat]].items():
                if key >= 0:
                    loss = -factor * _rational(payoffs[seat])
                    _add(conditions[key], plans[rival][sequences[rival]], loss)
    moves = {key for plan in plans.values() for each in plan for key in each}
    solution = yield from _lemke(conditions, moves)

    profile = forced_profile(stage)
    for seat in pair:
        profile[seat] = [_leading_term(each, solution) for each in plans[seat]]
    return profile


def _plan_in_unknowns(stage: Stage, seat: int, conditions: list[Counter[int]]) -> list[Sum]:
    """The probability of each sequence. A set's last move gets what the others leave.

    A move's condition is what it loses. The last move's unknown is the price of keeping it from
    falling below its least probability, and its condition is how far above that it is.
    """
    plan: list[Sum] = [{~0: 1}] * stage.sizes[seat]
    lengths = [0] * stage.sizes[seat]
    for each in stage.sets[seat].values():
        length, left = lengths[each.parent] + 1, Counter(plan[each.parent])
        for sequence in each.sequences:
            lengths[sequence] = length
        *free, last = each.sequences
        for sequence in free:
            plan[sequence] = {len(conditions): 1, ~length: 1}
            _add(left, plan[sequence], -1)
            conditions.append(Counter())
        plan[last] = left
        for key, factor in left.items():
            if key >= 0:
                conditions[key][len(conditions)] -= factor
        conditions.append(Counter(left))
        conditions[-1][~length] -= 1
    return plan


def _rational(payoff: Number) -> Fraction:
    """A float is rounded, since all its digits would make the tableau's numbers very long."""
    return (
        Fraction(round(payoff * 10**12), 10**12) if isinstance(payoff, float) else Fraction(payoff)
    )


def _add(total: Counter[int], part: Sum, times: Any) -> None:
    for key, factor in part.items():
        total[key] += times * factor


def _leading_term(probability: Sum, solution: Mapping[int, Sum]) -> Weight:
    total: Counter[int] = Counter()
    for key, factor in probability.items():
        _add(total, {key: 1} if key < 0 else solution.get(key, {}), factor)
    key = max(key for key, factor in total.items() if factor)
    return Weight(~key, Fraction(total[key]))


def _lemke(conditions: Sequence[Sum], moves: set[int]) -> Work[dict[int, Sum]]:
    """The unknowns that are not 0. A helper unknown is added to the moves' conditions, so that
    all hold, and pivoting drives it back to 0.

    A row of the tableau is an equation in whole numbers. Its columns are the powers of ε on the
    right side, and then the conditions, the unknowns and the helper on the left.
    """
    size, powers = len(conditions), max(~key for each in conditions for key in each) + 1
    unknowns, helper = powers + size, powers + 2 * size
    rows = []
    for at, condition in enumerate(conditions):
        row = [condition.get(~power, 0) for power in range(powers)]
        row += [int(other == at) for other in range(size)]
        row += [-condition.get(key, 0) for key in range(size)] + [-(at in moves)]
        scale = lcm(*(each.denominator for each in row))
        rows.append([int(each * scale) for each in row])
    basis = list(range(powers, unknowns))  # the column that each row is solved for

    entering = helper
    at = _tightest(rows, entering, sign=-1)
    while entering != helper or next(each for each in rows[at] if each) < 0:
        _pivot(rows, at, entering)
        leaving, basis[at] = basis[at], entering
        if leaving == helper:
            break
        entering = leaving + size if leaving < unknowns else leaving - size
        at = _tightest(rows, entering, sign=1)
        yield None
    return {
        column - unknowns: {~power: Fraction(row[power], row[column]) for power in range(powers)}
        for column, row in zip(basis, rows, strict=True)
        if column >= unknowns
    }


def _tightest(rows: list[list[int]], entering: int, sign: int) -> int:
    """The row with the least ratio. Later columns break ties, so that pivoting cannot circle."""
    tied = [at for at, row in enumerate(rows) if sign * row[entering] > 0]
    column = 0
    while len(tied) > 1:
        ratios = [Fraction(rows[at][column], sign * rows[at][entering]) for at in tied]
        least = min(ratios)
        tied = [at for at, ratio in zip(tied, ratios, strict=True) if ratio == least]
        column += 1
    return tied[0]


def _pivot(rows: list[list[int]], at: int, column: int) -> None:
    """Solve one row for a column, and take that column out of the other rows."""
    pivot = rows[at] = rows[at] if rows[at][column] > 0 else [-each for each in rows[at]]
    for other, row in enumerate(rows):
        if other != at and (factor := row[column]):
            scale = pivot[column]
            row = [own * scale - theirs * factor for own, theirs in zip(row, pivot, strict=True)]
            common = gcd(*row)
            rows[other] = [each // common for each in row]
