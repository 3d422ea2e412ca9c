"""Looking for an equilibrium of three or more seats, as a root of the conditions for one.

It may find none, so the caller must check what it gets.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from scipy import optimize

from toolkit.search.equilibria.linear_program import flow_of
from toolkit.search.equilibria.stages import Stage, Terms
from toolkit.search.equilibria.strategies import Plan

EFFORT = 50_000  # divided by the square of the unknowns, it is the number of tries
MOST_TRIES = 30
ROUNDING = 1e-8


def candidates(stage: Stage, terms: Terms, guess: Sequence[Plan]) -> Iterator[list[Plan]]:
    """The unknowns are each seat's plan, and the worth of each of its information sets."""
    seats = range(len(stage.sizes))
    flows = [flow_of(stage, seat).toarray() for seat in seats]
    cuts = np.cumsum([*stage.sizes, *map(len, flows)])
    ends, paid = np.array(list(terms)), np.array(list(terms.values()), dtype=float)
    paid /= abs(paid).max() or 1

    def errors(unknowns: Any) -> Any:
        parts, found = np.split(unknowns, cuts[:-1]), []
        reach = np.array([parts[seat][ends[:, seat]] for seat in seats])
        for seat, flow in enumerate(flows):
            plan, worths = parts[seat], parts[len(seats) + seat]
            gains = paid[:, seat] * np.delete(reach, seat, axis=0).prod(axis=0)
            loss = flow.T @ worths - np.bincount(ends[:, seat], gains, len(plan))
            # This is 0 just if neither is below 0, and a sequence that loses is never played.
            found += [np.hypot(plan, loss) - plan - loss, flow @ plan - np.eye(1, len(flow))[0]]
        return np.concatenate(found)

    rng, start = np.random.default_rng(0), np.zeros(cuts[-1])
    start[: sum(stage.sizes)] = [share for plan in guess for share in plan]
    for _ in range(min(MOST_TRIES, 1 + EFFORT // len(start) ** 2)):
        root = optimize.root(errors, start, method="lm", options={"maxiter": 60 * len(start)})
        if abs(root.fun).max() < ROUNDING:
            plans = np.split(np.where(root.x > ROUNDING, root.x, 0), cuts[:-1])[: len(seats)]
            yield [plan.tolist() for plan in plans]
        else:
            yield list(guess)
        start = rng.random(len(start))
