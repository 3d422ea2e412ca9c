from itertools import combinations

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import example, ring
from toolkit.charts.layout import tidy_layout


def node_traces(figure):
    return {trace.name: trace for trace in figure.data if trace.mode == "markers"}


@given(st.lists(st.integers(0, 100), max_size=40))
def test_no_edges_of_a_tree_cross_and_no_nodes_crowd(parents):
    tree = nx.DiGraph([(parent % (child + 1), child + 1) for child, parent in enumerate(parents)])
    places = tidy_layout(tree).places
    for (a, b), (c, d) in combinations(tree.edges, 2):
        if places[a][0] == places[c][0]:
            assert (places[a][1] - places[c][1]) * (places[b][1] - places[d][1]) >= 0
    for one, other in combinations(places.values(), 2):
        assert one[0] != other[0] or abs(one[1] - other[1]) >= 1
    assert all(places[child][0] == places[parent][0] + 1 for parent, child in tree.edges)


def test_a_deep_line_needs_no_recursion():
    assert tidy_layout(nx.path_graph(5000, nx.DiGraph)).places[4999] == (4999, 0)


def test_nodes_are_marked_by_who_moves_with_shape_and_colour():
    graph = tk.move_tree(ring("g,g,,,", market=[]), depth=5, by="move")
    traces = node_traces(tk.plot_tree(graph))
    assert set(traces) == {"P1 to move", "P2 to move", "chance to move", "game over"}
    assert sum(len(trace.x) for trace in traces.values()) == len(graph)
    assert len({trace.marker.symbol[0] for trace in traces.values()}) == 4
    assert len({trace.marker.color for trace in traces.values()}) == 4


def test_hovering_shows_moves_odds_and_scores():
    figure = tk.plot_tree(tk.move_tree(ring("g,g,,,", market=[]), depth=1))
    hover = "take A, drop green, draw 3 (odds 2/11)<br>Scores: P1 4, P2 1<br>P2 to move"
    assert hover in node_traces(figure)["P2 to move"].hovertext


def test_the_cut_off_is_stated():
    figure = tk.plot_tree(tk.move_tree(example(), max_nodes=9))
    assert "budget of 9 nodes" in figure.layout.title.subtitle.text


def test_cycles_and_parts_of_a_tree_can_be_drawn():
    graph = tk.move_tree(ring("rr,,r,,r", p2={"proviso": False}, rounds=None), depth=None)
    for part in (graph, graph.subgraph(range(5, 40)), graph.subgraph([3])):
        assert sum(len(trace.x) for trace in node_traces(tk.plot_tree(part)).values()) == len(part)


def test_a_title_stays_text():
    figure = tk.plot_tree(tk.move_tree(example(), depth=0), title="<b>mine</b>")
    assert figure.layout.title.text == "&lt;b&gt;mine&lt;/b&gt;"


@pytest.mark.parametrize("graph", [example(), nx.DiGraph(), nx.DiGraph([(0, 1)])])
def test_anything_but_a_move_tree_is_refused(graph):
    with pytest.raises(tk.InvalidInput, match=r"move_tree|no nodes"):
        tk.plot_tree(graph)
