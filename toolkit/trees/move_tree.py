"""Move trees, as networkx graphs."""

import warnings
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from typing import Any

import networkx as nx

from toolkit.inputs.arguments import check_by, check_count, check_seed
from toolkit.inputs.errors import InvalidInput
from toolkit.model.game import State, View
from toolkit.model.seats import CHANCE
from toolkit.search.budget import BudgetSpent
from toolkit.search.turns import Edge, single_moves, walk_turn
from toolkit.trees.beliefs import Belief
from toolkit.trees.game_tree import GameTree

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
    """Make a networkx graph of what can follow a state, for `tk.plot_tree` or `tk.save_tree`.

    It is `depth` edges deep (None: to the end), and an edge is a whole "turn" or one "move".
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

    >>> import toolkit as tk
    >>> graph = tk.move_tree(tk.load("tic-tac-toe").new(), depth=2)
    >>> len(graph), graph.edges[0, 1]["moves"]
    (82, ['a1'])
    """
    if not isinstance(state, State | View):
        found = type(state).__name__
        raise InvalidInput(f"expected a state, such as game.new(), or a view; found {found}")
    check_by(by)
    check_count("depth", depth, least=0)
    check_count("max_nodes", max_nodes, least=1)
    check_count("samples", samples or 0, least=1)
    is_view, budget = isinstance(state, View), max_nodes or DEFAULT_MAX_NODES
    tree = GameTree(merge, budget)
    graph, facts = tree.graph, tree.graph.graph
    facts.update(by=by, merge=merge, max_nodes=budget, cut_off=None, depth=depth)
    if isinstance(state, View):
        _grow(tree, Belief.sampled(state, samples, Random(check_seed(seed))))
        for _, node in graph.nodes(data=True):
            node["state"] = node["state"].view
    else:
        _grow(tree, state)
    facts["samples"] = samples if is_view and state.game.has_secrets else None
    mark_information_sets(graph)
    if max_nodes is None and facts["cut_off"]:
        warnings.warn(f"{facts['cut_off']} Pass max_nodes for more.", stacklevel=2)
    return graph


def complete_depth(graph: nx.DiGraph) -> int:
    """The depth to which the budget kept no edge out of a move tree."""
    cut = [node["depth"] for _, node in graph.nodes(data=True) if node["cut"]]
    return int(cut[0] if cut else graph.graph["depth"])


def _grow(tree: GameTree, root: State | Belief) -> None:
    """In the order of the nodes' numbers, which is breadth first. So a cut leaves whole layers."""
    nodes, facts = tree.graph.nodes, tree.graph.graph
    node = tree.node(root, depth=0, cut=False)
    while node in nodes and (depth := nodes[node]["depth"]) != facts["depth"]:
        edges = []
        try:
            for edge in edges_from(nodes[node]["state"], facts):
                edges.append(edge.ending_at(tree.node(edge.end, depth=depth + 1, cut=False)))
        except BudgetSpent as limit:
            facts["cut_off"] = f"Cut off at {limit}: complete only to depth {depth}."
            for left in map(nodes.get, range(node, len(nodes))):
                left["cut"] = left["depth"] != facts["depth"] and left["state"].to_move is not None
            return
        finally:
            tree.add_edges(node, edges)
        node += 1


def edges_from(start: State | Belief, facts: dict[str, Any]) -> Iterator[Edge[Any]]:
    moves_from: Any = Belief.single_moves if isinstance(start, Belief) else single_moves
    if facts["by"] == "move":
        yield from moves_from(start)
        return
    join = Edge.joined if facts["merge"] else None
    held, most_held = 0, max(LEAST_MID_TURN, MID_TURN_PER_NODE * facts["max_nodes"])
    for line, is_whole in walk_turn(start, moves_from, lambda line: line.end.at_turn_start, join):
        if is_whole:
            yield line
        elif join and (held := held + 1) > most_held:
            raise BudgetSpent(f"the budget of {most_held:,} positions inside one turn")


def mark_information_sets(graph: nx.DiGraph) -> None:
    has_secrets = graph.nodes[graph.graph["root"]]["state"].game.has_secrets
    graph.graph["information_sets"] = _information_sets(graph) if has_secrets else []
    for number, nodes in enumerate(graph.graph["information_sets"], start=1):
        nx.set_node_attributes(graph, dict.fromkeys(nodes, number), "information_set")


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
