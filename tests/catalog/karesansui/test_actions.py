import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import after, player
from tests.catalog.karesansui.positions import ALL_BUT_ONE, FULL, acting, garden

SQUARE = "ssss ssss/ssss ssss"


def starting_with(state, prefix):
    return [move for move in state.moves() if move.startswith(prefix)]


def test_meditating_at_six_is_a_pass():
    assert [player(acting({"virtue": had}).play("meditate"))["virtue"] for had in (5, 6)] == [6, 6]


@pytest.mark.parametrize("virtue", range(7))
def test_each_stone_needs_its_price(virtue):
    kinds = ["flat", "small", "lying", "large", "boat"][:virtue]
    assert starting_with(acting(garden("ssss", virtue=virtue)), "stone") == [
        f"stone {kind} a1" for kind in kinds
    ]


def test_stones_touch_only_on_moss_and_do_not_block_the_monk():
    state = acting(garden("msss/msss/ssss", monk="a3", virtue=1, stones={"a2": "small"}))
    assert state.moves() == ["meditate", "walk a2", "stone flat a1"]


def test_only_a_stone_on_the_monks_tile_earns_a_step():
    state = acting(garden(SQUARE, virtue=1))
    assert state.play("stone flat a1").moves() == ["walk b1", "walk a2", "stay"]
    assert state.play("stone flat a2").at_turn_start


def test_muso_sets_any_stone_anywhere_for_nothing():
    state = acting(garden(SQUARE, virtue=2, stones={"b2": "boat"}, gardener="muso")).play(
        "gardener"
    )
    assert state.moves() == [f"stone {kind} a1" for kind in ("flat", "small", "lying", "large")]
    state = state.play("stone large a1")
    assert (player(state)["virtue"], state.moves()[-1]) == (2, "stay")


def test_zenami_draws_two_before_any_choice_and_may_lay_both_unstolen():
    state = after(acting(garden("ssss", gardener="zenami"), {"virtue": 6}), "gardener, draw wsss")
    assert state.to_move == tk.CHANCE
    state = state.play("draw mmmm")
    assert player(after(state, "lay b1 mmmm, lay c1 ssws"))["garden"][0] == "ssss mmmm ssws - -"
    assert after(state, "discard wsss, discard mmmm").at_turn_start


def test_zenamis_second_tile_is_discarded_when_the_first_fills_the_garden():
    state = after(acting(garden(ALL_BUT_ONE, gardener="zenami")), "gardener, draw wsss, draw mmmm")
    assert state.play("lay e3 mmmm").to_position()["discards"] == ["wsss"]


def test_sesshu_lays_one_of_three_and_discards_free_even_when_closing():
    state = acting(garden("ssss", gardener="sesshu"), garden(FULL))
    state = after(state, "gardener, draw wsss, draw mmmm, draw ssss, discard mmmm, lay b1 ssss")
    assert (state.at_turn_start, state.to_position()["discards"]) == (True, ["mmmm", "wsss"])


def test_rikyu_moves_anywhere_and_acts_again():
    state = after(acting(garden("ssss ssss ssss", virtue=1, gardener="rikyu")), "gardener, walk c1")
    assert state.moves() == ["meditate", "walk b1", "stone flat c1"]


def test_the_collector_takes_a_held_tile():
    state = acting(garden("ssss", gardener="collector"), {}, {"held": "ssmm"}).play("gardener")
    assert state.moves() == ["take P3"]
    state = state.play("take P3")
    assert (player(state, 2)["held"], state.moves()[-1]) == (None, "discard mmss")


def test_the_abbot_gives_three_virtue():
    assert (
        player(acting(garden("ssss", virtue=1, gardener="abbot")).play("gardener"))["virtue"] == 4
    )


def test_the_mason_may_move_a_stone_next_to_where_it_stood_and_earns_no_step():
    state = acting(garden("ssss ssss", stones={"b1": "flat"}, gardener="mason")).play("gardener")
    assert state.moves() == ["move b1 a1"]
    assert state.play("move b1 a1").at_turn_start


def test_the_raker_turns_a_tile_that_looks_different_turned():
    state = acting(garden("ssss wsss", gardener="raker")).play("gardener")
    assert state.moves() == ["turn b1"]
    assert player(state.play("turn b1"))["garden"][0] == "ssss ssws - - -"


def test_the_gleaner_lays_a_discard():
    state = acting(garden("ssss", gardener="gleaner"), discards=["ssws", "mmmm"])
    assert after(state, "gardener, lay a2 ssws").to_position()["discards"] == ["mmmm"]


@pytest.mark.parametrize(
    ("p1", "move", "rule"),
    [
        ({}, "walk a1", "action.walk"),
        (garden(SQUARE), "walk b2", "action.walk"),
        (garden(SQUARE, virtue=1), "stone small a1", "stone.price"),
        (garden(SQUARE, virtue=1), "stone flat b1", "stone.column"),
        (garden(SQUARE, virtue=1), "stone flat a3", "stone.column"),
        (garden(SQUARE, virtue=1, stones={"a1": "flat"}), "stone flat a1", "stone.column"),
        (garden(SQUARE, virtue=1, stones={"b1": "flat"}), "stone flat a1", "stone.apart"),
        (garden(SQUARE, virtue=5, stones={"b2": "boat"}), "stone boat a1", "stone.one-boat"),
        (
            garden(FULL, virtue=3, stones={"c1": "lying", "d1": "lying"}),
            "stone lying a1",
            "pieces.stones",
        ),
        (garden(SQUARE), "gardener", "gardener.use"),
        ({"gardener": "abbot"}, "gardener", "gardener.use"),
        (garden(SQUARE, gardener="abbot", gardener_used=True), "gardener", "gardener.use"),
        (garden(SQUARE, gardener="abbot", virtue=6), "gardener", "gardener.use"),
        (garden(FULL, gardener="zenami"), "gardener", "gardener.use"),
        (garden("ssss", gardener="rikyu"), "gardener", "gardener.use"),
        (garden("ssss", gardener="muso", stones={"a1": "flat"}), "gardener", "gardener.use"),
        *[
            (garden(SQUARE, gardener=idle), "gardener", "gardener.use")
            for idle in ("collector", "mason", "raker", "gleaner")
        ],
    ],
)
def test_a_refusal_names_the_rule_that_was_broken(p1, move, rule):
    with pytest.raises(tk.IllegalMove) as refused:
        acting(p1).play(move)
    assert refused.value.rule == rule
