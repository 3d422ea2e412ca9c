"""The sequence-form linear program in floats, for two seats whose payoffs sum to a constant."""

from typing import Any

import numpy as np
from scipy import optimize, sparse

from toolkit.search.equilibria.stages import Stage, Terms, Unsolvable
from toolkit.search.equilibria.strategies import Plan

ROUNDING = 1e-10  # a probability below this is the solver's error


def solve_in_floats(stage: Stage, terms: Terms) -> list[Plan]:
    """The first chooser's plan maximises what the second can hold it to.

    The program's unknowns are that plan, and the worth of each of the second's information sets.
    The second's plan is in the prices of the constraints.
    """
    seat, rival = stage.choosers
    rows, columns = ([sequences[each] for sequences in terms] for each in (seat, rival))
    paid = np.array([float(payoffs[seat]) for payoffs in terms.values()])
    shape = stage.sizes[seat], stage.sizes[rival]
    payoffs = sparse.coo_array((paid / (abs(paid).max() or 1), (rows, columns)), shape)
    own, theirs = flow_of(stage, seat), flow_of(stage, rival)
    worths = theirs.shape[0]
    found = optimize.linprog(
        -np.eye(1, shape[0] + worths, shape[0])[0],
        A_ub=sparse.hstack([-payoffs.T, theirs.T]),
        b_ub=np.zeros(shape[1]),
        A_eq=sparse.hstack([own, sparse.coo_array((own.shape[0], worths))]),
        b_eq=np.eye(1, own.shape[0])[0],
        bounds=[(0, None)] * shape[0] + [(None, None)] * worths,
    )
    if not found.success:
        raise Unsolvable(f"its linear program failed: {found.message}")
    plans: list[Plan] = [[1] * size for size in stage.sizes]
    for each, plan in ((seat, found.x[: shape[0]]), (rival, -found.ineqlin.marginals)):
        plans[each] = np.where(plan > ROUNDING, plan, 0).tolist()
    return plans


def flow_of(stage: Stage, seat: int) -> Any:
    """A matrix that makes any plan into (1, 0, 0, ...): a set's moves share out what reaches it."""
    flow = sparse.dok_array((len(stage.sets[seat]) + 1, stage.sizes[seat]))
    flow[0, 0] = 1
    for row, each in enumerate(stage.sets[seat].values(), start=1):
        flow[row, each.parent] = -1
        for sequence in each.sequences:
            flow[row, sequence] = 1
    return flow.tocsr()
