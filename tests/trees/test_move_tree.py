from collections import Counter
from fractions import Fraction

import networkx as nx
import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import NAME, after, example, ring

NO_PROVISO = {"proviso": False}


def turns_by_brute_force(state):
    for move in state.moves():
        following = state.play(move)
        yield from [following] if following.at_turn_start else turns_by_brute_force(following)


def test_counts_that_can_be_checked_by_hand():
    # Four regions; they hold 3, 2, 1 and 1 different colours.
    assert len(tk.move_tree(example(), depth=0)) == 1
    assert len(tk.move_tree(example(), depth=1, by="move")) == 1 + 4
    assert len(tk.move_tree(example(), depth=2, by="move")) == 1 + 4 + 7


@pytest.mark.parametrize("by", ["move", "turn"])
@pytest.mark.parametrize("merge", [True, False])
def test_every_edge_replays(by, merge):
    graph = tk.move_tree(example(), depth=2 if by == "turn" else 5, by=by, merge=merge)
    states = dict(graph.nodes(data="state"))
    assert states[graph.graph["root"]] == example()
    assert graph.graph["cut_off"] is None
    for parent, child, moves in graph.edges(data="moves"):
        assert after(states[parent], ", ".join(moves)) == states[child]
    assert len(set(states.values())) == len(graph) if merge else nx.is_arborescence(graph)


def test_an_edge_counts_the_lines_that_it_stands_for():
    # Six meeples put the first and the last on one region, so different orders can meet.
    state = ring("bgrwyy,y,,,")
    expected = Counter(turns_by_brute_force(state))
    graph = tk.move_tree(state, depth=1)
    found = {graph.nodes[child]["state"]: lines for _, child, lines in graph.edges(data="lines")}
    assert found == expected
    assert max(found.values()) > 1
    assert len(tk.move_tree(state, depth=1, merge=False)) == 1 + expected.total()


def test_chance_edges_carry_odds():
    graph = tk.move_tree(ring("g,g,,,", market=[]), depth=1)
    odds = {edge["moves"][-1]: edge.get("odds") for *_, edge in graph.edges(data=True)}
    assert odds == {
        "draw 1": Fraction(10, 22),
        "draw 2": Fraction(8, 22),
        "draw 3": Fraction(4, 22),
        "drop green": None,
    }


def test_the_game_as_written_has_a_cycle_and_ours_has_none():
    def whole(rounds):
        return tk.move_tree(ring("rr,,r,,r", p2=NO_PROVISO, rounds=rounds), depth=None)

    assert not nx.is_directed_acyclic_graph(whole(None))
    assert nx.is_directed_acyclic_graph(whole(10))


def test_the_budget_is_kept_and_its_cut_off_is_stated():
    graph = tk.move_tree(example(), depth=3, by="move", max_nodes=8)
    assert len(graph) == 8
    assert graph.graph["cut_off"] == "Cut off at the budget of 8 nodes: complete only to depth 1."
    for node, data in graph.nodes(data=True):
        assert data["cut"] == (graph.out_degree(node) < len(data["state"].moves()))


def test_a_tree_that_just_fits_is_not_cut_off():
    assert tk.move_tree(example(), depth=2, by="move", max_nodes=12).graph["cut_off"] is None


def test_reaching_the_default_budget_warns(monkeypatch):
    monkeypatch.setattr("toolkit.trees.move_tree.DEFAULT_MAX_NODES", 50)
    with pytest.warns(UserWarning, match="budget of 50 nodes"):
        tk.move_tree(tk.load(NAME).new(seed=1))


def test_one_enormous_turn_is_cut_off_too():
    graph = tk.move_tree(ring("bgrwy" * 8 + ",,,,"), depth=1, max_nodes=10)
    assert "inside one turn" in graph.graph["cut_off"]


@pytest.mark.parametrize("bad", [{"depth": -1}, {"depth": 1.5}, {"by": "round"}, {"max_nodes": 0}])
def test_bad_arguments_are_named(bad):
    with pytest.raises(tk.InvalidInput, match=next(iter(bad))):
        tk.move_tree(example(), **bad)
