from fractions import Fraction

import toolkit as tk
from tests.catalog.five_tribes_ring import positions as ring
from tests.catalog.five_tribes_ring.positions import after
from tests.catalog.khiva.positions import EXAMPLE, example


def moves_from(graph, node=0):
    return [moves[0] for *_, moves in graph.out_edges(node, data="moves")]


def test_the_second_picker_cannot_tell_the_firsts_six_picks_apart():
    graph = tk.move_tree(example(), depth=2, by="move")
    [alike] = graph.graph["information_sets"]
    assert alike == [node for node, depth in graph.nodes(data="depth") if depth == 2]
    assert len(alike) == 3 * 2
    assert "the mover cannot tell these apart" in [trace.name for trace in tk.plot_tree(graph).data]


def test_a_views_tree_has_its_own_moves_and_any_that_a_rival_might_make():
    assert moves_from(tk.move_tree(example().view(0), depth=1, by="move")) == example().moves()
    view = after(example(), "play white 2, pass green 1").view(0)
    graph = tk.move_tree(view, depth=1, by="move", samples=300)
    assert len(moves_from(graph)) == 25 - 3
    assert not {f"play {card}" for card in EXAMPLE["players"][0]["hand"]} & set(moves_from(graph))
    assert "300 sampled deals" in tk.plot_tree(graph).layout.title.subtitle.text


def test_a_move_that_uncovers_a_secret_branches_and_says_what_is_seen():
    view = after(example(), "play white 2, pass green 1, play black 5").view(1)
    graph = tk.move_tree(view, depth=1, by="move")
    shown = {seen[0].values["card"] for *_, seen in graph.edges(data="seen")}
    assert set(moves_from(graph)) == {"pass white 3", "pass blue 4"}
    assert len(shown) > 15


def test_draws_in_a_views_tree_keep_their_odds():
    view = after(example(), "play white 5, pass green 1, play black 5, pass blue 4").view(0)
    odds = [odds for *_, odds in tk.move_tree(view, depth=1, by="move").edges(data="odds")]
    assert odds == [Fraction(copies, 17) for copies in (2, 3, 3, 3, 4, 2)]


def test_without_secrets_a_views_tree_is_the_states():
    trees = [tk.move_tree(root, depth=1) for root in (ring.example(), ring.example().view(1))]
    assert sorted(moves for *_, moves in trees[0].edges(data="moves")) == sorted(
        moves for *_, moves in trees[1].edges(data="moves")
    )
    assert trees[0].graph["information_sets"] == []


def test_one_state_reached_in_two_ways_is_no_information_set():
    state = tk.load("karesansui").new(seed=1).play("draw ssss")
    graph = tk.move_tree(state, depth=3, by="move", merge=False)
    stored = [node for node, now in graph.nodes(data="state") if now == state.play("store")]
    assert len(stored) == 2  # at once, and after a declined offer
    assert graph.graph["information_sets"] == []
