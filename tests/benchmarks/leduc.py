"""How soon Leduc poker is solved to an exploitability of 0.001, beside OpenSpiel's CFR+ in C++.

docs/performance.md gives the method and the figures.
"""

import time
from statistics import median
from unittest.mock import patch

import pyspiel

import toolkit as tk
from tests.benchmarks.size import sized

GOAL, TARGET, ROUNDS = 0.001, 3, sized(5, 1)
THEIRS = pyspiel.load_game("leduc_poker")


def iterations_needed():
    solver, count = pyspiel.CFRPlusSolver(THEIRS), 0
    while count % 10 or pyspiel.exploitability(THEIRS, solver.average_policy()) > GOAL:
        solver.evaluate_and_update_policy()
        count += 1
    return count


def theirs(iterations):
    solver = pyspiel.CFRPlusSolver(THEIRS)
    for _ in range(iterations):
        solver.evaluate_and_update_policy()


def ours():
    return tk.equilibrium(tk.from_openspiel("leduc_poker").new())


def ours_by_cfr():
    with patch("toolkit.search.equilibria.methods.MOST_LINEAR", 0):
        return ours()


def seconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


if __name__ == "__main__":
    iterations = iterations_needed()
    print(f"OpenSpiel needs {iterations} iterations. The target is a ratio of {TARGET}.")
    for name, work in (("as it is", ours), ("held to CFR+", ours_by_cfr)):
        found = work()
        assert found.exploitability <= GOAL
        times = [(seconds(work), seconds(theirs, iterations)) for _ in range(ROUNDS)]
        ratios = [other / own for own, other in times]
        own, other = map(median, zip(*times, strict=True))
        print(
            f"{name}: {own:.2f} s against {other:.2f} s, ratio {median(ratios):.1f} "
            f"({min(ratios):.1f} to {max(ratios):.1f}), exploitability {found.exploitability:.1g}"
        )
