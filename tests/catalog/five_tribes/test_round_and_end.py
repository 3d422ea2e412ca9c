"""The clean-up, the two endings, the score, and component values of one's own."""

from fractions import Fraction
from itertools import combinations_with_replacement

import pytest

import toolkit as tk
from tests.catalog.five_tribes.positions import (
    CELLS,
    GOODS,
    LAST_TURN,
    OASIS,
    ROW,
    SACRED,
    WORTH,
    after,
    arrive,
    board,
    field,
    golds,
    only_cards,
    refusal,
    seat,
    table,
    told,
)

SPARE = "a5 y, b5 y"  # a move for a later turn


def test_rows_are_refilled_at_the_back_and_only_after_the_round():
    early = arrive(OASIS, 2, "green", others=SPARE).play("end")
    assert (early.to_move, field(early, "row")) == (1, ROW[2:])
    state = arrive(OASIS, 2, "green", others=SPARE, djinns=["utug", "boaz"], **LAST_TURN)
    state = state.play("end")
    assert state.odds()["deal gold"] == Fraction(2, 54 - 9)
    assert refusal(state, "reveal enki") == "cleanup.refill"
    state = after(state, "deal gold, deal fish")
    assert refusal(state, "reveal boaz") == "cleanup.empty"
    state = state.play("reveal enki")
    assert field(state, "row") == [*ROW[2:], "gold", "fish"]
    assert (field(state, "djinns"), field(state, "stage")) == (["utug", "boaz", "enki"], "bid")


def test_an_empty_deck_is_made_anew_from_its_discards_and_then_the_row_stays_short():
    box = only_cards(fish=1, silk=1)
    state = arrive(OASIS, 2, "white", others=SPARE, box=box, row=[], discards=["silk"], **LAST_TURN)
    assert state.odds() == {"deal fish": 1}
    state = state.play("deal fish")
    assert state.odds() == {"deal silk": 1}
    state = state.play("deal silk")
    assert (field(state, "row"), field(state, "stage")) == (["fish", "silk"], "bid")


def test_the_djinns_discards_are_reshuffled_too():
    rival = seat(" ".join(WORTH.keys() - {"leta"}))
    piles = {"djinns": [], "djinn_discards": ["leta"]}
    state = arrive(OASIS, 2, "white", {}, rival, others=SPARE, **piles, **LAST_TURN)
    assert state.odds() == {"reveal leta": 1}
    assert field(state.play("reveal leta"), "stage") == "bid"


@pytest.mark.parametrize(("players", "camels", "turns"), [(2, 11, 3), (3, 8, 2), (4, 8, 3)])
def test_the_round_of_the_last_camel_is_finished(players, camels, turns):
    owned = dict.fromkeys(CELLS[1 - camels :], 0)
    others = f"c3 y, d3 y, d1 w, d2 w, b1 y, b2 y, {SPARE}"
    state = arrive(OASIS, 2, "yellow", *[{}] * players, others=others, camels=owned)
    for move in ["take b2, drop b1 yellow, skip", "take d2, drop d1 white"][3 - turns :]:
        state = after(state, move)
    state = state.play("take d3")
    assert "end.camel" in told(state, "drop c3 yellow")
    state = state.play("drop c3 yellow")
    assert (state.to_move, refusal(state, "take a5")) == (None, "core.over")


def test_a_round_that_ends_with_no_move_left_is_the_last():
    state = table("c1 y, c2 y, f5 g", **LAST_TURN).play("take c2")
    assert {"end.no-move", "end.check"} <= told(state, "drop c1 yellow")
    state = state.play("drop c1 yellow")
    assert (state.to_move, state.winners()) == (None, [0])


def test_meeples_that_come_after_a_skipped_move_do_not_cancel_the_end():
    state = table("c1 y, a5 g", {}, seat("anun-nak", elders=1), {}).play("pass")
    state = after(state, "use anun-nak elder, choose f1, place yellow, place white, place green")
    assert refusal(state, "pass") == "move.forced"
    state = after(state, "take f1, drop e1 green, drop d1 white, drop c1 yellow, pass")
    assert state.to_move is None


def test_a_skipped_move_ends_the_game_even_if_a_move_is_left_at_the_end_of_the_round():
    state = table("c1 y", seat("anun-nak", elders=1), **LAST_TURN)
    pour = "use anun-nak elder, choose f1, place yellow, place white, place green"
    state = after(state, f"pass, {pour}")
    assert (state.to_move, board(state)) == (None, {"c1": "y", "f1": "gwy"})


def test_meeples_that_come_before_any_move_is_skipped_keep_the_game_going():
    state = arrive(OASIS, 2, "yellow", seat("anun-nak", elders=1), others="b1 y", **LAST_TURN)
    state = after(state, "use anun-nak elder, choose e1, place yellow, place white, place green")
    assert field(state, "stage") == "bid"


@pytest.mark.parametrize(("gold", "winners"), [((7, 9, 8), [1]), ((9, 3, 9), [0, 2])])
def test_the_highest_total_wins_and_a_tie_is_shared(gold, winners):
    state = after(table("", *(seat(gold=each) for each in gold)), "pass, pass, pass")
    assert (state.scores(), state.winners()) == (list(gold), winners)


@pytest.mark.parametrize(("djinn", "points"), WORTH.items())
def test_each_djinn_scores_its_points(djinn, points):
    assert table("", seat(djinn)).scores() == [50 + points, 50]


def test_scoring_djinns_serve_only_their_owner():
    rival = seat(cards="fish", fakirs=2, viziers=1, elders=3)
    mine = seat("al-amin haurvatat jafaar shamhat", viziers=1)
    state = table("", mine, rival, camels={"c1": 1}, palms={"c1": 1, "c2": 4})
    assert state.scores() == [50 + 3 + 25, 50 + 1 + 1 + 6 + 8 + 3]


@pytest.mark.parametrize("cards", ["", "fish fish fish silk", " ".join([*GOODS, "fish", "silk"])])
def test_al_amins_goods_take_the_kinds_that_score_most(cards):
    def points(hand):
        layers = [sum(hand.count(good) > layer for good in GOODS) for layer in range(len(hand))]
        return sum([0, 1, 3, 7, 13, 21, 30, 40, 50, 60][size] for size in layers)

    best = max(points([*cards.split(), *wild]) for wild in combinations_with_replacement(GOODS, 3))
    assert table("", seat("al-amin", cards, fakirs=7)).score_sheet(0)["score.goods"] == best


def test_al_amins_goods_cannot_be_sold():
    state = arrive(OASIS, 2, "yellow", seat("al-amin", "fish", fakirs=2))
    assert state.moves() == ["end", "offer fish"]
    assert golds(after(state, "offer fish, sell"))[0] == 51


def test_a_set_up_uses_ones_own_values():
    box = {"gold": 7, "tiles": {"oasis": [9] * 6}, "meeples": {"red": 20}}
    state = tk.load("five-tribes", components=box | only_cards(fish=4)).new(0)
    assert (golds(state), field(state, "row")) == ([7, 7], ["fish"] * 4)
    assert field(state, "tiles").count("o9") == 6
    assert [len(heap) for heap in board(state).values()] == [3] * 30


def test_play_and_score_use_ones_own_values():
    box = {"camels": {"two_players": 1}, "djinns": {"boaz": 20}, "sets": list(range(2, 20, 2))}
    mine = seat("", "fish silk")
    state = arrive(SACRED, 2, "white", mine, others=SPARE, box=box, djinns=["boaz"], **LAST_TURN)
    state = state.play("invoke boaz elders")
    assert (state.to_move, state.scores()[0]) == (None, 50 + 6 + 20 + 4)
    assert field(arrive(OASIS, 2, "white", box={"palms": 0}), "palms") == {}


def test_a_last_turn_may_sell_if_ones_own_table_favours_small_sets():
    box = {"sets": list(range(5, 14))}
    state = table("", seat(cards="fish silk"), box=box, **LAST_TURN)
    state = after(state, "pass, offer fish, sell, end")
    assert (state.to_move, state.scores()[0]) == (None, 50 + 5 + 5)


@pytest.mark.parametrize(
    ("box", "complaint"),
    [
        ({"tiles": {"oasis": [8]}}, "tiles: expected 30, found 25"),
        ({"meeples": {"red": 17}}, "meeples: expected at least 90, found 89"),
        ({"sets": [1, 2]}, "sets: .*at least 9"),
        ({"gold": -1}, "gold: .*greater than or equal to 0"),
        ({"camels": {"two_players": 0}}, "camels.two_players"),
        ({"djinns": {"aladdin": 3}}, "djinns: unknown name 'aladdin'; did you mean 'al-amin'"),
    ],
)
def test_bad_values_are_refused_with_field_and_cause(box, complaint):
    with pytest.raises(tk.InvalidInput, match=complaint):
        tk.load("five-tribes", components=box)
