"""The explorer's tree with a user's own evaluation in place of our forecast and our searches.

A node shows that evaluation until it is opened, and then what its moves back up. So the user sees
the very figures that the `alphabeta` bot would work with.
"""

import math

from toolkit.model.game import State
from toolkit.search.budget import Budget, deepen
from toolkit.search.depth_first import Call, Search
from toolkit.search.heuristics import Heuristics
from toolkit.search.verdicts import Basis, Verdict, is_large_deal
from toolkit.search.work import Work
from toolkit.trees.analysis import DEEP_NODES, TURN_NODES, AnalysedTree, ends_a_turn

SOLVING_NODES = 30_000  # fewer than usual, since a user's evaluation may be slow
MOST_TURNS = 50  # a game may go on for ever


class EvaluatedTree(AnalysedTree):
    is_evaluated = True

    def __init__(self, own: Heuristics) -> None:
        super().__init__(open_hand=True)
        self._own = own

    def _static(self, state: State) -> Verdict:
        basis: Basis = "proved" if state.to_move is None else "cut-off"  # no search can change it
        return Verdict(self._own.values(state), basis, remark="evaluation")

    def _sample(self, *_: object, **__: object) -> Work[dict[int, Verdict]]:
        """Where not even this turn can be searched, the evaluations stand."""
        yield from ()
        return {}

    _make_do = _sample

    def _search(
        self, nodes: list[int], budget: int, most_turns: float = math.inf
    ) -> Work[dict[int, Verdict] | None]:
        """It looks past a whole turn only for **Solve**, and below a node that has been solved."""
        if budget < TURN_NODES:
            for node in nodes:
                self.verdict(node)
                yield None
            return {node: self.verdict(node) for node in nodes}
        left = Budget(min(budget, SOLVING_NODES) + len(nodes))

        def search_to(further: int) -> Work[tuple[dict[int, Verdict], bool]]:
            search = Search(
                True,
                left,
                judge=self._own.values,
                order=self._own.moves,
                stops_at=is_large_deal,
                is_one_by_one=True,
            )
            turns = {node: further + (not ends_a_turn(self.state(node))) for node in nodes}
            values = {}
            for node in nodes:
                values[node] = yield from search.work(Call(self.state(node), turns[node]))
            is_whole = not (search.met_horizon or search.met_cycle)
            basis: Basis = "proved" if is_whole else "cut-off"
            found = {n: Verdict(values[n], basis, 0, turns[n], "evaluation") for n in nodes}
            return found, not search.met_horizon

        depths = range(1 if budget < DEEP_NODES else int(min(most_turns, MOST_TURNS)))
        deepest = yield from deepen(search_to, depths, is_enough=lambda done: done[1])
        return deepest[0] if deepest else None
