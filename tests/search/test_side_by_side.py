"""Secret choices, compared in shared deals. The toy games' values are worked out by hand."""

import pytest

import toolkit as tk
from tests.search.toy_games import Blind, Nested
from toolkit.search.ratings import rate_from_view
from toolkit.search.side_by_side import side_by_side
from toolkit.search.work import finish


class BlindThenOpen(Blind):
    """After the reveal, the turn goes on with the open choices and draws of the tree."""

    def at_turn_start(self, path):
        return not path

    def seen_by(self, path):
        return [len(path)] if len(path) < 2 else None

    def to_move(self, path):
        return len(path) if len(path) < 2 else Nested.to_move(self, path)


def rated(state):
    view = state.view(state.to_move)
    found = finish(side_by_side(view, [(move,) for move in view.moves()], deals=400, seed=0))
    return [verdict.values[view.seat] for verdict in found.values()]


def test_a_rivals_secret_choice_is_random_whichever_seat_makes_it():
    start = Blind([[0, 4], [1, 1]]).new()
    assert rated(start) == pytest.approx([2, 1], abs=0.3)
    assert rated(start.play("pick 0")) == pytest.approx([-0.5, -2.5], abs=0.3)


def test_each_seat_makes_its_open_choices_well():
    own, rivals = [0, 3, 1], [[5, -2, 4]]
    assert rated(BlindThenOpen([[own], [rivals]]).new()) == [3, -2]


def test_an_open_choice_does_not_foresee_the_draw_after_it():
    # Whoever could see the coin would take it only when it wins, and get 5.
    assert rated(BlindThenOpen([[[0, (10, -10)]]]).new()) == pytest.approx([0], abs=1.5)


def test_every_move_gets_the_same_deals_and_the_same_luck():
    assert len(set(rated(BlindThenOpen([[(0, 9), (2, 5)]] * 3).new()))) == 1
    start = tk.load("khiva").new(seed=7)
    found = finish(rate_from_view(start.play(start.moves()[0]).view(0)))
    # Which card is passed changes little, so nearly all the spread is that of the deals.
    for move in found.verdicts:
        assert found.gap(move).error < found.verdict(move).error / 2
