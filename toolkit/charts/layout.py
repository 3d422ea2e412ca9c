"""A tidy layered layout for move trees, with no need for Graphviz."""

from collections.abc import Hashable
from typing import NamedTuple

import networkx as nx


class Layout(NamedTuple):
    places: dict[Hashable, tuple[int, float]]  # each node's layer, and its row in the picture
    parents: dict[Hashable, Hashable]  # the edge by which each node was first reached
    rows: int


def tidy_layout(graph: nx.DiGraph) -> Layout:
    """Give each leaf a row of its own, and centre each parent on its children.

    Every subtree keeps to its own band of rows, so no two edges of a tree cross. Where paths
    meet, a node hangs under the first parent to reach it, and its other edges may cross.

    >>> tidy_layout(nx.DiGraph([("a", "b"), ("a", "c")])).places["a"]
    (0, 0.5)
    """
    forest, roots = _spanning_forest(graph)
    layers: dict[Hashable, int] = {}
    row_of: dict[Hashable, float] = {}
    rows = 0
    for root in roots:
        layers |= nx.single_source_shortest_path_length(forest, root)
        for node in nx.dfs_postorder_nodes(forest, root):
            children = list(forest.successors(node))
            if children:
                row_of[node] = (row_of[children[0]] + row_of[children[-1]]) / 2
            else:
                row_of[node] = rows
                rows += 1
    places = {node: (layers[node], row_of[node]) for node in graph}
    return Layout(places, {child: parent for parent, child in forest.edges}, rows)


def _spanning_forest(graph: nx.DiGraph) -> tuple[nx.DiGraph, list[Hashable]]:
    """A part of a move tree may have lost its root, or have fallen into pieces."""
    forest, roots = nx.DiGraph(), []
    sources = [node for node, degree in graph.in_degree if degree == 0]
    for root in (graph.graph.get("root"), *sources, *graph):
        if root not in graph or root in forest:
            continue
        unreached = nx.subgraph_view(graph, filter_node=lambda node: node not in forest)
        edges = list(nx.bfs_edges(unreached, root))
        forest.update(edges, nodes=[root])
        roots.append(root)
    return forest, roots
