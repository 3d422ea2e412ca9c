"""Move trees, as networkx graphs."""

from __future__ import annotations

import warnings
from collections import defaultdict, deque
from collections.abc import Iterator
from random import Random
from typing import Any

import networkx as nx

from toolkit.inputs.arguments import check_by, check_count, check_seed
from toolkit.inputs.errors import InvalidInput
from toolkit.model.game import State, View
from toolkit.model.seats import CHANCE
from toolkit.trees.beliefs import Belief
from toolkit.trees.lines import Line, OutOfBudget, Place, every_turn, merged_turns

DEFAULT_MAX_NODES = 20_000

# Merging a turn's lines means holding its half-finished positions. This bounds their number.
MID_TURN_PER_NODE = 3
LEAST_MID_TURN = 10_000


def move_tree(
    state: State | View,
    depth: int | None = 2,
    by: str = "turn",
    merge: bool = True,
    max_nodes: int | None = None,
    *,
    samples: int = 60,
    seed: int = 0,
) -> nx.DiGraph:
    """What can follow a state, `depth` turns or moves deep (None: to the end).

    With `merge`, equal states share a node, so paths can meet and even form cycles.

    Nodes are numbers. Each has its `state`, its least `depth`, and `cut`, which is true if the
    node budget kept some of its edges out. Each edge has `moves` (one line that it stands for),
    `lines` (how many it stands for) and, if they include a draw, their summed `odds`.
    `graph.graph["root"]` is the first node, and `graph.graph["cut_off"]` is None or a sentence
    on where the budget ran out. Without `max_nodes` the budget is 20,000, and reaching it warns.

    `graph.graph["information_sets"]` lists the groups of nodes that their mover cannot tell apart.

    Given a view, the nodes hold that seat's views, and rivals make whatever moves they could in
    any of `samples` deals of the unseen pieces, which `seed` makes. An edge that uncovers
    secrets lists the events in `seen`.
    """
    _check_arguments(state, depth, by, max_nodes, samples)
    root: Place = (
        state
        if isinstance(state, State)
        else Belief.sampled(state, samples, Random(check_seed(seed)))
    )
    tree = _Tree(root, by, merge, max_nodes or DEFAULT_MAX_NODES)
    tree.grow(depth)
    facts = tree.graph.graph
    facts["depth"] = depth
    facts["samples"] = samples if isinstance(state, View) and state.game.has_secrets else None
    facts["information_sets"] = _information_sets(tree.graph) if state.game.has_secrets else []
    for number, nodes in enumerate(facts["information_sets"], start=1):
        nx.set_node_attributes(tree.graph, dict.fromkeys(nodes, number), "information_set")
    if max_nodes is None and facts["cut_off"]:
        warnings.warn(f"{facts['cut_off']} Pass max_nodes for more.", stacklevel=2)
    return tree.graph


class _Tree:
    def __init__(self, root: Place, by: str, merge: bool, max_nodes: int) -> None:
        self.graph = nx.DiGraph(root=0, by=by, merge=merge, max_nodes=max_nodes, cut_off=None)
        self._by = by
        self._merge = merge
        self._max_nodes = max_nodes
        self._node_of: dict[Place, int] = {}
        self._waiting: deque[tuple[int, Place]] = deque()
        self._node(root, depth=0)

    def grow(self, depth: int | None) -> None:
        """Breadth first, so that a tree that is cut off is whole up to some depth."""
        while self._waiting and self._next_depth != depth:
            try:
                self._expand(*self._waiting[0])
            except OutOfBudget as limit:
                self._cut_off(depth, str(limit))
                return
            self._waiting.popleft()

    @property
    def _next_depth(self) -> int:
        return int(self.graph.nodes[self._waiting[0][0]]["depth"])

    def _expand(self, node: int, place: Place) -> None:
        depth = self._next_depth
        edges: dict[int, Line] = {}
        try:
            for line in self._lines(place):
                child = self._node(line.end, depth + 1)
                edges[child] = edges[child].joined(line) if child in edges else line
        finally:
            for child, line in edges.items():
                odds = {"odds": line.odds} if line.has_draw else {}
                self.graph.add_edge(node, child, moves=list(line.moves), lines=line.lines, **odds)
                if line.seen:
                    self.graph.edges[node, child]["seen"] = list(line.seen)

    def _lines(self, place: Place) -> Iterator[Line]:
        if self._by == "move":
            return Line(place).onward()
        if self._merge:
            return merged_turns(place, max(LEAST_MID_TURN, MID_TURN_PER_NODE * self._max_nodes))
        return every_turn(place)

    def _node(self, place: Place, depth: int) -> int:
        if self._merge and place in self._node_of:
            return self._node_of[place]
        node = len(self.graph)
        if node == self._max_nodes:
            raise OutOfBudget(f"the budget of {self._max_nodes:,} nodes")
        shown = place.view if isinstance(place, Belief) else place
        self.graph.add_node(node, state=shown, depth=depth, cut=False)
        self._node_of[place] = node
        self._waiting.append((node, place))
        return node

    def _cut_off(self, depth: int | None, limit: str) -> None:
        for node, _ in self._waiting:
            data = self.graph.nodes[node]
            data["cut"] = data["depth"] != depth and data["state"].to_move is not None
        sentence = f"Cut off at {limit}: complete only to depth {self._next_depth}."
        self.graph.graph["cut_off"] = sentence


def _information_sets(graph: nx.DiGraph) -> list[list[int]]:
    alike: dict[View, list[int]] = defaultdict(list)
    for node, shown in graph.nodes(data="state"):
        if isinstance(shown, State) and shown.to_move not in (CHANCE, None):
            alike[shown.view(shown.to_move)].append(node)
        elif isinstance(shown, View) and shown.moves():
            alike[shown].append(node)
    # Without merging, one state can stand at several nodes, with no secret between them.
    states = graph.nodes(data="state")
    return [
        nodes
        for nodes in alike.values()
        if len({states[node] if isinstance(states[node], State) else node for node in nodes}) > 1
    ]


def _check_arguments(state: Any, depth: Any, by: Any, max_nodes: Any, samples: Any) -> None:
    if not isinstance(state, State | View):
        found = type(state).__name__
        raise InvalidInput(f"expected a state, such as game.new(), or a view; found {found}")
    check_by(by)
    check_count("depth", depth, least=0)
    check_count("max_nodes", max_nodes, least=1)
    check_count("samples", samples or 0, least=1)
