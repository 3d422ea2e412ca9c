"""The explorer's tree for a small game, whose equilibrium has every value already."""

from collections.abc import Mapping

from toolkit.model.game import State
from toolkit.model.seats import CHANCE
from toolkit.search.equilibria.equilibrium import Equilibrium
from toolkit.search.equilibria.sourcing import move_values_in, values_in
from toolkit.search.turns import Edge, single_moves
from toolkit.search.values import Number
from toolkit.search.verdicts import Verdict, verdict_in
from toolkit.search.work import Work
from toolkit.trees.analysis import AnalysedTree


class SolvedTree(AnalysedTree):
    """A node's moves are listed when they are first asked for, so there is never any work."""

    def __init__(self, found: Equilibrium) -> None:
        super().__init__()
        self._found = found

    def moves(self, node: int) -> dict[str, Edge[int]]:
        if not super().moves(node):
            state, found = self.state(node), self._found
            self.add_moves(node, [e.ending_at(self.node(e.end)) for e in single_moves(state)])
            if self._is_among_secrets(state):
                by_move = move_values_in(found, state).items()
                self._movers_verdicts[node] = {(m,): verdict_in(found, v) for m, v in by_move}
        return super().moves(node)

    def verdict(self, node: int) -> Verdict:
        state = self.state(node)
        if state.to_move is None:
            return super().verdict(node)
        return verdict_in(self._found, values_in(self._found, state))

    def worth(self, node: int) -> Verdict:
        return self.verdict(node)

    def verdict_of(self, start: int | None, edge: Edge[int]) -> Verdict:
        self.moves(edge.end if start is None else start)
        return super().verdict_of(start, edge)

    def policy(self, node: int) -> Mapping[str, Number]:
        state = self.state(node)
        return self._found.policy(state) if self._is_among_secrets(state) else {}

    def beliefs(self, node: int) -> Mapping[State, Number]:
        state = self.state(node)
        return self._found.beliefs(state) if self._is_among_secrets(state) else {}

    def _is_among_secrets(self, state: State) -> bool:
        return state.game.has_secrets and state.to_move not in (None, CHANCE)

    def expand(self, node: int, is_deep: bool = False) -> Work[None]:
        yield from ()

    def estimate(self, node: int) -> Work[None]:
        yield from ()

    def expand_turn(self, node: int, is_deep: bool = False) -> Work[None]:
        if self.state(node).to_move not in (None, CHANCE):
            _, self._turns[node] = yield from self._list_turn(node)
