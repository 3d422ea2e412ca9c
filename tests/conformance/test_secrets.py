"""In every game with secrets, states that differ only in a rival's secrets look the same."""

from random import Random

import pytest

import toolkit as tk
from tests.conformance.checks import random_game

SECRETIVE = [name for name in tk.games() if tk.load(name).has_secrets]


def all_that_a_seat_is_shown(state, seat):
    view = state.view(seat)
    rivals = {other: "random" for other in range(state.game.players) if other != seat}
    board = tk.Board(state, bots=rivals)
    widget_state = {name: value for name, value in board.get_state().items() if name != "layout"}
    board.close()
    tree = tk.move_tree(view, depth=1, by="move", max_nodes=40, samples=3)
    nodes, edges = list(tree.nodes(data=True)), list(tree.edges(data=True))
    return view, repr(view), view.svg(), widget_state, nodes, edges, tk.plot_tree(tree).to_json()


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("name", SECRETIVE)
def test_view_picture_widget_and_tree_give_nothing_away(name, players):
    rng, differing = Random(1), 0
    for node in rng.sample(random_game(tk.load(name, players=players), 1)._node.path(), 20):
        seat = rng.randrange(players)
        twin = node.state.view(seat).sample(rng)
        differing += twin != node.state
        assert all_that_a_seat_is_shown(twin, seat) == all_that_a_seat_is_shown(node.state, seat)
    assert differing >= 10
