"""The six worked examples of the rules, with the figures that the rules give."""

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import after, player
from tests.catalog.karesansui.positions import EXAMPLE, acting, garden, karesansui, stones_sheet


def scored(state):
    return {rule: points for rule, points in state.score_sheet(0).items() if points}


def test_a_circle_in_four_tiles_of_sand_scores_fourteen():
    state = tk.load("karesansui").position(EXAMPLE)
    assert scored(state) == {"score.sand": 4, "score.circles": 8, "score.kinds": 2}


def test_moss_in_the_middle_of_sand_scores_fifteen():
    sand = "ssss ssss ssss ssss ssss"
    state = karesansui(garden(f"{sand}/ssss ssss mmmm ssss ssss/{sand}"), {})
    assert scored(state) == {
        "score.sand": 6,
        "score.moss": 2,
        "score.symmetry": 15,
        "score.breaks": -8,
    }


def test_a_knights_pair_is_spoilt_by_a_stone_in_its_block():
    assert stones_sheet(["a1", "c2"])["score.knight"] == 5
    assert stones_sheet(["a1", "c2", "a2"])["score.knight"] == 0


def test_a_diagonal_is_no_knights_pair():
    sheet = stones_sheet(["a1", "b2", "c3"])
    assert (sheet["score.diagonal"], sheet["score.knight"]) == (7, 0)


def test_thieves_are_asked_by_fewest_tiles_and_then_clockwise():
    state = karesansui(
        {},
        garden("ssss ssss ssss/ssss ssss ssss", virtue=2),
        garden("wsss wsss/wsss wsss", virtue=1),
        garden("mmss mmss mmss/mmss mmss mmss", virtue=5),
    )
    state = after(state, "draw swss, place")
    assert [state.to_move, state.play("allow").to_move, after(state, "allow, allow").to_move] == [
        1,
        3,
        0,
    ]


def test_a_flat_stone_costs_all_six_virtue():
    assert player(acting(garden("ssss", virtue=6)).play("stone flat a1"))["virtue"] == 0
