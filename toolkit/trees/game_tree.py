"""The game tree behind `tk.move_tree`, the explorer, a search's trace and the exports."""

import math
from collections.abc import Hashable, Iterable
from typing import Any

import networkx as nx

from toolkit.model.game import State
from toolkit.search.budget import BudgetSpent
from toolkit.search.turns import Edge

ROOT = 0


class GameTree:
    """It builds a networkx graph whose nodes are numbers, in the order in which they are added.

    With `merge`, equal states share a node, so paths can meet and even form cycles.
    """

    def __init__(self, merge: bool, max_nodes: float = math.inf) -> None:
        self.graph = nx.DiGraph(root=ROOT)
        self._merge = merge
        self._max_nodes = max_nodes
        self._node_of: dict[Hashable, int] = {}
        # The graph cannot tell apart two moves that lead to the same node.
        self._moves: dict[int, dict[str, Edge[int]]] = {}

    def node(self, state: Hashable, **attributes: Any) -> int:
        """The node for a state, or for a belief about one. A new node gets the attributes."""
        new = len(self.graph)
        if self._merge and (known := self._node_of.setdefault(state, new)) != new:
            return known
        if new == self._max_nodes:
            raise BudgetSpent(f"the budget of {self._max_nodes:,} nodes")
        self.graph.add_node(new, state=state, **attributes)
        return new

    def state(self, node: int) -> State:
        state: State = self.graph.nodes[node]["state"]
        return state

    def moves(self, node: int) -> dict[str, Edge[int]]:
        """The edge of each move that has been added at a node."""
        return self._moves.get(node, {})

    def add_edges(self, node: int, edges: Iterable[Edge[int]]) -> None:
        """Those that end alike become one."""
        by_end: dict[int, Edge[int]] = {}
        for edge in edges:
            by_end[edge.end] = by_end[edge.end].joined(edge) if edge.end in by_end else edge
        for end, edge in by_end.items():
            attributes: dict[str, Any] = {"moves": list(edge.moves), "lines": edge.lines}
            if edge.has_draw:
                attributes["odds"] = edge.odds
            if edge.seen:
                attributes["seen"] = list(edge.seen)
            self.graph.add_edge(node, end, **attributes)

    def add_moves(self, node: int, edges: list[Edge[int]]) -> None:
        """Add edges of one move each, so that `moves` can look them up."""
        self._moves.setdefault(node, {}).update({edge.moves[0]: edge for edge in edges})
        self.add_edges(node, edges)

    def remove_moves(self, node: int) -> None:
        if self._moves.pop(node, None):
            self.graph.remove_edges_from(list(self.graph.out_edges(node)))
