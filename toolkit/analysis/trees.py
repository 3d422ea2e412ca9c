"""Move trees, as networkx graphs."""

from __future__ import annotations

import warnings
from collections import deque
from collections.abc import Iterator
from fractions import Fraction
from typing import Any, NamedTuple

import networkx as nx

from toolkit.core.errors import InvalidInput
from toolkit.core.options import is_whole
from toolkit.core.state import State

DEFAULT_MAX_NODES = 20_000

# Merging a turn's lines means holding its half-finished positions. This bounds their number.
MID_TURN_PER_NODE = 10
LEAST_MID_TURN = 10_000


class Line(NamedTuple):
    """Moves that lead to a state, standing for `lines` ways of getting there."""

    state: State
    moves: tuple[str, ...] = ()
    lines: int = 1
    odds: Fraction = Fraction(1)
    has_draw: bool = False

    def onward(self) -> Iterator[Line]:
        odds = self.state.odds()
        for move in self.state.moves():
            state, moves = self.state.play(move), (*self.moves, move)
            share = self.odds * odds[move] if odds else self.odds
            yield Line(state, moves, self.lines, share, self.has_draw or bool(odds))

    def joined(self, other: Line) -> Line:
        return self._replace(
            lines=self.lines + other.lines,
            odds=self.odds + other.odds,
            has_draw=self.has_draw or other.has_draw,
        )


class _OutOfBudget(Exception):
    pass


def move_tree(
    state: State,
    depth: int | None = 2,
    by: str = "turn",
    merge: bool = True,
    max_nodes: int | None = None,
) -> nx.DiGraph:
    """What can follow a state, `depth` turns or moves deep (None: to the end).

    With `merge`, equal states share a node, so paths can meet and even form cycles.

    Nodes are numbers. Each has its `state`, its least `depth`, and `cut`, which is true if the
    node budget kept some of its edges out. Each edge has `moves` (one line that it stands for),
    `lines` (how many it stands for) and, if they include a draw, their summed `odds`.
    `graph.graph["root"]` is the first node, and `graph.graph["cut_off"]` is None or a sentence
    on where the budget ran out. Without `max_nodes` the budget is 20,000, and reaching it warns.
    """
    _check_arguments(state, depth, by, max_nodes)
    tree = _Tree(state, by, merge, max_nodes or DEFAULT_MAX_NODES)
    tree.grow(depth)
    tree.graph.graph["depth"] = depth
    if max_nodes is None and tree.graph.graph["cut_off"]:
        warnings.warn(f"{tree.graph.graph['cut_off']} Pass max_nodes for more.", stacklevel=2)
    return tree.graph


class _Tree:
    def __init__(self, root: State, by: str, merge: bool, max_nodes: int) -> None:
        self.graph = nx.DiGraph(root=0, by=by, merge=merge, max_nodes=max_nodes, cut_off=None)
        self._by = by
        self._merge = merge
        self._max_nodes = max_nodes
        self._node_of: dict[State, int] = {}
        self._waiting: deque[int] = deque()
        self._node(root, depth=0)

    def grow(self, depth: int | None) -> None:
        """Breadth first, so that a tree that is cut off is whole up to some depth."""
        while self._waiting and self.graph.nodes[self._waiting[0]]["depth"] != depth:
            try:
                self._expand(self._waiting[0])
            except _OutOfBudget as limit:
                self._cut_off(depth, str(limit))
                return
            self._waiting.popleft()

    def _expand(self, node: int) -> None:
        state, depth = self.graph.nodes[node]["state"], self.graph.nodes[node]["depth"]
        edges: dict[int, Line] = {}
        try:
            for line in self._lines(state):
                child = self._node(line.state, depth + 1)
                edges[child] = edges[child].joined(line) if child in edges else line
        finally:
            for child, line in edges.items():
                odds = {"odds": line.odds} if line.has_draw else {}
                self.graph.add_edge(node, child, moves=list(line.moves), lines=line.lines, **odds)

    def _lines(self, state: State) -> Iterator[Line]:
        if self._by == "move":
            return Line(state).onward()
        if self._merge:
            return merged_turns(state, max(LEAST_MID_TURN, MID_TURN_PER_NODE * self._max_nodes))
        return every_turn(state)

    def _node(self, state: State, depth: int) -> int:
        if self._merge and state in self._node_of:
            return self._node_of[state]
        node = len(self.graph)
        if node == self._max_nodes:
            raise _OutOfBudget(f"the budget of {self._max_nodes:,} nodes")
        self.graph.add_node(node, state=state, depth=depth, cut=False)
        self._node_of[state] = node
        self._waiting.append(node)
        return node

    def _cut_off(self, depth: int | None, limit: str) -> None:
        whole_to = self.graph.nodes[self._waiting[0]]["depth"]
        for node in self._waiting:
            data = self.graph.nodes[node]
            data["cut"] = data["depth"] != depth and data["state"].to_move is not None
        self.graph.graph["cut_off"] = f"Cut off at {limit}: complete only to depth {whole_to}."


def every_turn(state: State) -> Iterator[Line]:
    """Each way of playing to the start of the next turn."""
    waiting = [Line(state).onward()]
    while waiting:
        line = next(waiting[-1], None)
        if line is None:
            waiting.pop()
        elif line.state.at_turn_start:
            yield line
        else:
            waiting.append(line.onward())


def merged_turns(state: State, budget: int) -> Iterator[Line]:
    """As `every_turn`, but lines that meet in mid-turn go on as one, which is far less work."""
    layer = {state: Line(state)}
    held = 0
    while layer:
        following: dict[State, Line] = {}
        for line in (onward for start in layer.values() for onward in start.onward()):
            if line.state.at_turn_start:
                yield line
            elif line.state in following:
                following[line.state] = following[line.state].joined(line)
            else:
                following[line.state] = line
                held += 1
                if held > budget:
                    raise _OutOfBudget(f"the budget of {budget:,} positions inside one turn")
        layer = following


def _check_arguments(state: Any, depth: Any, by: Any, max_nodes: Any) -> None:
    if not isinstance(state, State):
        raise InvalidInput(f"expected a state, such as game.new(); found {type(state).__name__}")
    if by not in ("move", "turn"):
        raise InvalidInput(f"by: expected 'move' or 'turn', found {by!r}")
    for name, value, least in (("depth", depth, 0), ("max_nodes", max_nodes, 1)):
        if value is not None and not (is_whole(value) and value >= least):
            raise InvalidInput(f"{name}: expected a whole number from {least}, found {value!r}")
