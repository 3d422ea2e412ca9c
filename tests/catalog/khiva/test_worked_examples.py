"""The four worked examples of the rules, with the figures that the rules give."""

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import player
from tests.catalog.khiva.positions import example, reveal, spot


def test_the_lower_white_turns_back_skips_the_city_and_jumps():
    state = reveal(example(), "white 2", "white 3").play("boost 0")
    assert player(state, 1)["gems"] == 1
    assert spot(state, "white") == (0, 2)
    assert state.to_move == tk.CHANCE
    assert "green 3" in player(state.play("draw carpet green 3"))["unscored"]


def test_a_boost_takes_it_one_space_further():
    state = reveal(example(), "white 2", "white 3").play("boost 1")
    assert (spot(state, "white"), player(state)["gems"]) == ((0, 3), 4)


def test_both_camels_reach_an_outpost():
    state = reveal(example(), "white 5", "black 5").play("draw tea 6").play("draw tea 6")
    sheet = state.score_sheet(0)
    assert (sheet["score.tea"], sheet["score.carpets"]) == (5, 4)
    assert player(state)["unscored"] == ["pink 3"]
    assert state.score_sheet(1)["score.tea"] == 4


def test_blue_moves_first_and_clears_the_road():
    state = reveal(example(), "green 1", "blue 4").play("draw tea 6").play("boost 2")
    assert state.score_sheet(1)["score.tea"] == 3
    assert (spot(state, "green"), player(state)["gems"]) == ((0, 3), 3)
