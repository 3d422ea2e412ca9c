from fractions import Fraction

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import after, player
from tests.catalog.karesansui.positions import ALL_BUT_ONE, FULL, garden, karesansui

HOLDER = garden("ssss", held="mmss", virtue=1)


def drawn(*players, tile="wsss"):
    return karesansui(*players).play(f"draw {tile}")


def test_a_game_starts_with_a_draw_from_eighty_tiles_and_two_secret_cards_each():
    state = tk.load("karesansui", players=4).new(seed=1)
    assert (state.to_move, state.at_turn_start) == (tk.CHANCE, True)
    assert (len(state.odds()), state.odds()["draw ssss"]) == (16, Fraction(14, 80))
    for field in ("card", "gardener"):
        assert len({player(state, seat)[field] for seat in range(4)} - {None}) == 4


def test_a_first_tile_goes_in_a_left_corner_either_way_round_however_it_came():
    corners = ["lay a1 wsss", "lay a1 ssws", "lay a3 wsss", "lay a3 ssws"]
    for moves in ("place, allow", "place, steal", "give P2, accept"):
        state = after(drawn({}, {"virtue": 2}), moves)
        assert state.moves() == corners
        assert player(state.play("lay a3 ssws"), state.to_move)["monk"] == "a3"


def test_a_thief_pays_two_and_the_victim_goes_on():
    state = after(drawn(HOLDER, {"virtue": 4}, {"virtue": 6}), "place, steal, lay a1 wsss")
    assert [player(state, seat)["virtue"] for seat in range(3)] == [1, 2, 6]
    assert (state.to_move, state.moves()) == (0, ["place held", "done"])
    assert (
        state.play("place held").to_move == 2
    )  # each placing is stolen separately; P3 has fewer tiles


def test_a_gift_earns_two_virtue_up_to_six_and_is_safe_from_theft():
    state = after(drawn({"virtue": 5}, {}, {"virtue": 6}), "give P2, accept")
    assert (player(state)["virtue"], state.to_move, state.moves()[0]) == (6, 1, "lay a1 wsss")


def test_a_rival_who_declines_is_not_asked_again():
    assert after(drawn({}, {}, {}), "give P2, decline").moves() == ["place", "give P3", "store"]


@pytest.mark.parametrize(
    ("moves", "then"),
    [
        ("", ["place", "place held", "give P2", "discard"]),
        ("place held, lay b1 mmss", ["place", "store"]),
        ("place, lay b1 wsss", ["place held", "done"]),
        ("give P2, accept, lay a1 wsss", ["place held", "done"]),
        ("place held, lay b1 mmss, store", ["meditate", "walk b1", "stone flat a1"]),
        ("place held, lay b1 mmss, place, lay c1 wsss", ["meditate", "walk b1", "stone flat a1"]),
        ("discard", ["meditate"]),
    ],
)
def test_each_use_of_a_held_tile(moves, then):
    state = drawn(HOLDER, {})
    assert (after(state, moves) if moves else state).moves() == then


def test_a_discard_costs_one_and_leaves_the_held_tile():
    state = drawn(HOLDER, {}).play("discard")
    assert (player(state)["virtue"], player(state)["held"]) == (0, "mmss")
    assert state.to_position()["discards"] == ["wsss"]


def test_the_discards_become_the_pile():
    box = tk.load("karesansui").components.tiles
    all_but_one = [face for face, copies in box.items() for _ in range(copies)][1:]
    state = after(karesansui({}, {}, discards=all_but_one), "draw ssss, store, meditate")
    assert (state.to_position()["discards"], state.odds()["draw ssss"]) == ([], Fraction(13, 79))


def test_nobody_lays_a_sixteenth_tile():
    state = drawn(garden(ALL_BUT_ONE, held="mmss"), {})
    by_held = after(state, "place held, lay e3 mmss")
    assert (player(by_held)["held"], by_held.moves()[0]) == ("wsss", "meditate")
    by_drawn = after(state, "place, lay e3 wsss")
    assert (player(by_drawn)["held"], by_drawn.moves()[0]) == ("mmss", "meditate")


def test_the_closing_phase_starts_in_mid_turn():
    state = drawn(HOLDER, garden(ALL_BUT_ONE, virtue=2), {"virtue": 6})
    state = after(state, "place, allow, steal, lay e3 wsss, place held")
    assert state.to_move == 0  # P3 is not asked


def test_a_full_garden_skips_the_tile_and_the_last_turn_is_finished():
    state = karesansui(garden(FULL), garden(ALL_BUT_ONE, virtue=3))
    assert (state.to_move, state.at_turn_start, state.moves()[0]) == (0, True, "meditate")
    state = after(state, "meditate, draw mmmm")
    assert state.moves() == ["place", "store"]
    state = after(state, "place, lay e3 mmmm")
    assert state.to_move == 1
    assert state.play("meditate").to_move is None


@pytest.mark.parametrize(
    ("players", "moves", "move", "rule"),
    [
        ([{}, {}], "", "discard", "discard.cost"),
        ([{}, {}], "", "give P1", "give.offer"),
        ([{}, {}], "", "give P3", "give.offer"),
        ([{}, {}], "", "place held", "store.use"),
        ([{}, {}], "", "meditate", "core.phase"),
        ([{}, {}], "give P2, decline", "give P2", "give.offer"),
        ([{}, {}], "place", "lay b1 wsss", "place.first"),
        ([{}, {}], "place", "lay a1 swss", "pieces.turning"),
        ([{}, {}], "place", "lay a1 mmmm", "tile.draw"),
        ([{}, {}], "place", "lay f1 wsss", "core.notation"),
        ([HOLDER, {}], "place", "lay a1 wsss", "place.adjacent"),
        ([HOLDER, {}], "place", "lay b2 wsss", "place.adjacent"),
        ([HOLDER, {}], "", "store", "store.one"),
        ([HOLDER, {}], "place held, lay b1 mmss", "discard", "store.use"),
        ([HOLDER, garden(FULL)], "", "discard", "end.closing"),
        ([HOLDER, garden(FULL)], "", "give P2", "end.closing"),
        ([{}, garden(FULL)], "store, meditate", "place", "end.full"),
    ],
)
def test_a_refusal_names_the_rule_that_was_broken(players, moves, move, rule):
    state = drawn(*players)
    with pytest.raises(tk.IllegalMove) as refused:
        (after(state, moves) if moves else state).play(move)
    assert refused.value.rule == rule


@pytest.mark.parametrize(
    ("mover", "rival", "ways"),
    [
        ({"virtue": 1}, {}, "place, give, discard or store"),
        ({}, {}, "place, give or store"),
        (HOLDER, {}, "place, give or discard"),
        (garden("ssss", virtue=1), garden(FULL), "place or store"),
        (HOLDER, garden(FULL), "place"),
    ],
)
def test_the_prompt_offers_only_what_can_be_done_with_the_tile(mover, rival, ways):
    assert drawn(mover, rival, tile="ssss").prompt().text() == f"P1: {ways} the tile."
