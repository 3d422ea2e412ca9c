"""In every game with secrets, states that differ only in a rival's secrets look the same."""

from itertools import product
from random import Random

import pytest

import toolkit as tk
from toolkit.catalog.features import games_with
from toolkit.conformance.suite import random_game

LONG = [(name, count) for count in (2, 3) for name in games_with("secrets", "size", players=count)]
SHORT = sorted(set(games_with("secrets")) - set(games_with("size")))


def all_that_a_seat_is_shown(state, seat):
    view = state.view(seat)
    rivals = {other: "random" for other in range(state.game.players) if other != seat}
    board = tk.Board(state, bots=rivals)
    widget_state = {name: value for name, value in board.get_state().items() if name != "layout"}
    board.close()
    tree = tk.move_tree(view, depth=1, by="move", max_nodes=40, samples=3)
    nodes, edges = list(tree.nodes(data=True)), list(tree.edges(data=True))
    return view, repr(view), view.svg(), widget_state, nodes, edges, tk.plot_tree(tree).to_json()


def with_cards_drawn(state, rng):
    """Only two djinns draw a card unseen, and random play seldom gets to use them."""
    position, deck = state.to_position(), state.facts.deck
    if len(deck) > state.game.players:
        for player, card in zip(position["players"], rng.sample(deck, len(deck)), strict=False):
            player["drawn"].append(card)
    return state.game.position(position)


@pytest.mark.slow(unless="khiva-2")
@pytest.mark.parametrize(("name", "players"), LONG)
def test_view_picture_widget_and_tree_give_nothing_away(name, players):
    rng, differing = Random(1), 0
    for node in rng.sample(random_game(tk.load(name, players=players), 1).node.path(), 20):
        seat = rng.randrange(players)
        state = with_cards_drawn(node.state, rng) if name == "five-tribes" else node.state
        twin = state.view(seat).sample(rng)
        differing += twin != state
        assert all_that_a_seat_is_shown(twin, seat) == all_that_a_seat_is_shown(state, seat)
    assert differing >= 10


@pytest.mark.slow
@pytest.mark.parametrize("name", SHORT)
def test_nor_do_they_anywhere_in_a_short_game(name):
    game, first_with = tk.load(name), {}
    states = dict(tk.move_tree(game.new(), depth=None, by="move").nodes(data="state")).values()
    for state, seat in product(states, range(game.players)):
        shown = all_that_a_seat_is_shown(state, seat)
        assert first_with.setdefault(state.view(seat), shown) == shown
    assert len(first_with) < len(states) * game.players
