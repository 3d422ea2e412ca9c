"""The twelve worked examples of the rules, with the figures that the rules give."""

import pytest

from tests.catalog.five_tribes.positions import (
    MARKET,
    VILLAGE,
    after,
    arrive,
    golds,
    offered,
    order,
    player,
    seat,
    table,
    whole_moves,
)


def test_the_latest_zero_bid_plays_first():
    state = after(table("", {}, {}, {}, {}, queue=[0, 1, 2, 3]), "bid 0, bid 3, bid 0, bid 0")
    assert order(state) == [1, 3, 2, 0]


def test_two_players_bid_for_each_marker():
    state = after(table(queue=[0, 1, 1, 0]), "bid 5, bid 0, bid 1, bid 0")
    assert (order(state), golds(state)) == ([0, 1, 0, 1], [45, 49])


def test_kumarbi_buys_the_12_spot_for_5():
    state = table("", seat("kumarbi", fakirs=2), queue=[0, 1, 1, 0]).play("bid 12 kumarbi 2")
    assert (golds(state), player(state)["cards"]) == ([45, 50], [])
    assert state.to_position()["track"] == [{"seat": 0, "bid": 12}]


def test_five_elders_in_a_corner_have_six_moves_and_four_have_none():
    taken = table("a1 wwwww").play("take a1")
    ends = [(first, last) for first in taken.moves() for last, _ in whole_moves(taken.play(first))]
    assert len(ends) == 6
    assert all(first == last for first, last in ends)
    assert table("a1 wwww").moves() == ["pass"]


def test_three_builders_and_two_fakirs_among_four_blue_tiles():
    state = arrive(VILLAGE, 3, "blue", seat("echidna", fakirs=2, elders=2, gold=0))
    assert golds(state.play("build 2"))[0] == 20
    assert golds(after(state, "use echidna elders, build 2"))[0] == 40


def test_fakirs_extend_the_reach_of_two_assassins():
    state = arrive(MARKET, 2, "red", seat(fakirs=3), others="b2 g, c3 g")
    assert len(player(state.play("kill b2 green"))["cards"]) == 3 - 0
    assert len(player(state.play("kill c3 green"))["cards"]) == 3 - 2


def test_merchants_take_their_cards_before_the_market_sells():
    state = arrive(MARKET, 3, "green")
    first = ["fakir", "fish", "silk"]
    assert sorted(player(state)["cards"]) == first
    assert offered(state, "buy") == {"1", "2", "3"}
    for number, card in enumerate(["wheat", "ivory", "spice"], 1):
        bought = player(state.play(f"buy {number}"))
        assert (sorted(bought["cards"]), bought["gold"]) == (sorted([*first, card]), 47)


@pytest.mark.parametrize(("djinn", "points"), [("", 25), ("al-amin", 34)])
def test_goods_score_in_sets(djinn, points):
    state = table("", seat(djinn, "fish fish fish wheat wheat silk ivory spice", fakirs=2))
    assert state.score_sheet(0)["score.goods"] == points


@pytest.mark.parametrize(("djinn", "first"), [("", 35), ("jafaar", 45)])
def test_viziers_score_for_each_rival_with_fewer(djinn, first):
    state = table("", seat(djinn, viziers=5), seat(viziers=3), seat(viziers=3), {})
    assert [state.score_sheet(each)["score.viziers"] for each in range(4)] == [first, 13, 13, 0]


@pytest.mark.parametrize(("djinn", "points"), [("", 31), ("haurvatat", 35)])
def test_tiles_score_with_what_stands_on_them(djinn, points):
    state = table("", seat(djinn), camels={"c1": 0, "e5": 0}, palms={"c1": 2}, palaces={"e5": 1})
    assert state.score_sheet(0)["score.tiles"] == points


def test_marid_pays_for_three_meeples_of_a_rivals_move():
    state = table("a1 wwy, d1 y", {}, seat("marid"), camels={"b1": 1, "c1": 1, "d1": 1})
    assert golds(after(state, "take a1, drop b1 white, drop c1 white, drop d1 yellow")) == [50, 56]


def test_a_whole_score_sheet():
    mine = seat("shamhat", "fish silk gold", gold=37, viziers=2, elders=3)
    state = table("", mine, seat(viziers=1), camels={"d1": 0, "a1": 0}, palaces={"d1": 2})
    assert state.score_sheet(0) == {
        "score.gold": 37,
        "score.viziers": 12,
        "score.elders": 12,
        "score.djinns": 6,
        "score.tiles": 15 + 6,
        "score.goods": 7,
    }
    assert state.scores()[0] == 95
