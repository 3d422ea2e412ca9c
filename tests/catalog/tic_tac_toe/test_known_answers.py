"""The counts are the published ones for the game, and none is taken from our own output."""

from collections import Counter
from functools import cache

import pytest

import toolkit as tk
from toolkit.search.match import Match
from toolkit.search.work import finish
from toolkit.trees.analysis import AnalysedTree

GAME = tk.load("tic-tac-toe")


def after(moves):
    state = GAME.new()
    for move in moves.split():
        state = state.play(move)
    return state


def test_there_are_5478_positions_of_which_958_are_final():
    graph = tk.move_tree(GAME.new(), depth=None, by="move")
    assert len(graph) == 5478
    assert sum(state.to_move is None for _, state in graph.nodes(data="state")) == 958


def test_there_are_255168_games():
    @cache
    def endings(state):
        if state.to_move is None:
            return Counter([tuple(state.scores())])
        return sum((endings(state.play(move)) for move in state.moves()), Counter())

    assert endings(GAME.new()) == {(1, 0): 131_184, (0, 1): 77_904, (0, 0): 46_080}
    assert endings(GAME.new()).total() == 255_168


def test_it_is_a_draw_and_a_corner_must_be_answered_in_the_centre():
    solution = tk.solve(GAME.new())
    assert (solution.value, solution.exact, len(solution.best)) == (0, True, 9)
    assert list(tk.solve(after("a1")).best) == ["b2"]


@pytest.mark.slow
@pytest.mark.parametrize("seat", [0, 1])
def test_mcts_does_not_lose_to_random(seat):
    for seed in range(10):
        record = tk.Record(GAME.new())
        Match(record, {seat: "mcts", 1 - seat: "random"}, seed).catch_up()
        assert seat in record.state.winners(), record.moves


def test_what_it_says():
    with pytest.raises(tk.IllegalMove, match=r"b2 already has an X.*\[mark\]"):
        after("b2 B2")
    line = after("a1 a2 b1 b2").explain("c1")[-1]
    assert (line.rule, line.places) == ("score.line", ("a1", "b1", "c1"))
    assert after("a1 b2 c3 b1 b3 a3 c1 c2 a2").prompt().text() == "Game over: it is a draw."


@pytest.mark.parametrize("cells", ["XX.......", "XXXOOO...", "X", "Y........", 7, ["X"]])
def test_an_impossible_grid_is_refused(cells):
    with pytest.raises(tk.InvalidInput, match="position: no play leads to"):
        GAME.position({"position": cells})


def test_the_explorer_opens_with_proved_values():
    tree = AnalysedTree()
    root = tree.node(after("a1"))
    finish(tree.expand(root))
    assert tree.verdict(root).basis == "proved"
    edges = tree.moves(root).items()
    assert [move for move, edge in edges if tree.value_to_mover(root, edge) == 0] == ["b2"]
