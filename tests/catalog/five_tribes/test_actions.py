"""The actions of the tribes and the tiles, and selling."""

import pytest

from tests.catalog.five_tribes.positions import (
    CELLS,
    GOODS,
    LARGE_MARKET,
    MARKET,
    OASIS,
    ROW,
    SACRED,
    VILLAGE,
    after,
    arrive,
    board,
    field,
    golds,
    offered,
    player,
    refusal,
    seat,
    table,
    told,
)

DJINNS = ["boaz", "jafaar", "enki"]


@pytest.mark.parametrize(("colour", "kept"), [("yellow", (3, 0)), ("white", (0, 3))])
def test_viziers_and_elders_are_kept(colour, kept):
    mine = player(arrive(OASIS, 3, colour))
    assert (mine["viziers"], mine["elders"]) == kept


@pytest.mark.parametrize("length", [0, 2, 9])
def test_merchants_take_the_front_of_the_row_as_far_as_it_goes(length):
    state = arrive(OASIS, 3, "green", row=ROW[:length])
    assert sorted(player(state)["cards"]) == sorted(ROW[:length][:3])
    assert field(state, "row") == ROW[3:length]


@pytest.mark.parametrize(("cell", "blue"), [(MARKET, 0), (OASIS, 2), (VILLAGE, 4)])
def test_builders_count_the_blue_tiles_of_the_block_whoever_owns_them(cell, blue):
    assert golds(arrive(cell, 3, "blue", camels={"d1": 1, "d2": 1})) == [50 + 3 * blue, 50]


def test_builders_may_use_any_of_the_fakirs_held():
    state = arrive(OASIS, 2, "blue", seat(fakirs=2))
    assert offered(state, "build") == {"0", "1", "2"}
    assert refusal(state, "build 3") == "tribe.builder"
    state = state.play("build 1")
    assert (golds(state)[0], field(state, "discards")) == (56, ["fakir"])


def test_assassins_reach_tiles_and_what_rivals_keep():
    players = seat(elders=1), seat(viziers=1), seat(elders=2)
    state = arrive(OASIS, 2, "red", *players, others="a1 bg, c4 w")
    assert offered(state, "kill") == {"a1 blue", "a1 green", "P2 yellow", "P3 white"}
    for move in ("kill c4 white", "kill P1 white", "kill P2 white", "kill a1 red", "kill b1 red"):
        assert refusal(state, move) == "tribe.assassin"
    assert refusal(state, "skip") == "tribe.kill-forced"
    assert player(state.play("kill P3 white"), 2)["elders"] == 1
    state = state.play("kill a1 blue")
    assert (board(state), field(state, "camels")) == ({"a1": "g", "c4": "w"}, {OASIS: 0})


def test_a_kill_that_empties_a_tile_earns_its_camel_but_not_its_action():
    state = arrive(OASIS, 2, "red", others="d1 g").play("kill d1 green")
    assert field(state, "camels") == {OASIS: 0, "d1": 0}
    assert (field(state, "palms"), field(state, "palaces")) == ({OASIS: 1}, {})


def test_the_last_camel_goes_on_the_last_tile_and_not_on_the_victims():
    camels = dict.fromkeys(CELLS[-10:], 0)
    state = arrive(OASIS, 2, "red", others="d1 g", camels=camels).play("kill d1 green")
    assert field(state, "camels") == camels | {OASIS: 0}


def test_the_last_tile_is_in_range():
    state = after(table("c1 rg, c2 r"), "take c2, drop c1 red")
    assert (state.moves(), field(state, "camels")) == (["kill c1 green"], {})
    assert field(state.play("kill c1 green"), "camels") == {"c1": 0}


def test_a_kill_that_needs_fakirs_may_be_skipped():
    state = arrive(OASIS, 2, "red", seat(fakirs=2), others="c4 g")
    assert player(state.play("skip"))["cards"] == ["fakir"] * 2
    assert board(state.play("skip")) == {"c4": "g"}
    assert field(state.play("kill c4 green"), "discards") == ["fakir"]


def test_with_no_victim_the_turn_goes_on():
    state = arrive(OASIS, 2, "red", others="c4 g")
    assert (state.to_move, board(state), field(state, "palms")) == (1, {"c4": "g"}, {OASIS: 1})


@pytest.mark.parametrize(
    ("cell", "name", "supply"), [(OASIS, "palms", 12), (VILLAGE, "palaces", 10)]
)
def test_a_building_is_added_on_anyones_tile_while_the_box_has_one(cell, name, supply):
    for before in (supply - 1, supply):
        state = arrive(cell, 2, "yellow", camels={cell: 1}, **{name: {cell: before}})
        assert field(state, name) == {cell: supply}


def test_a_small_market_sells_one_of_three_once():
    state = arrive(MARKET, 2, "yellow", seat(gold=3))
    assert refusal(state, "buy 4") == "tile.small-market"
    assert (golds(state.play("skip"))[0], field(state.play("skip"), "row")) == (3, ROW)
    state = state.play("buy 3")
    assert (golds(state)[0], player(state)["cards"]) == (0, ["silk"])
    assert field(state, "row") == ROW[:2] + ROW[3:]
    assert refusal(state, "buy 1") == "tile.which"


def test_a_large_market_sells_any_two_of_the_first_six():
    state = arrive(LARGE_MARKET, 2, "yellow", seat(gold=6))
    hands = [
        player(second.play(move))
        for second in (state.play(f"buy {number}") for number in offered(state, "buy"))
        for move in second.moves()
    ]
    pairs = {frozenset((one, other)) for one in ROW[:6] for other in ROW[:6] if one != other}
    assert {frozenset(each["cards"]) for each in hands} == pairs
    assert {each["gold"] for each in hands} == {0}
    assert refusal(state.play("buy 1"), "buy 6") == "tile.large-market"


@pytest.mark.parametrize(("cell", "gold"), [(MARKET, 2), (LARGE_MARKET, 5)])
def test_a_market_sells_nothing_without_gold_or_cards(cell, gold):
    assert arrive(cell, 2, "yellow", seat(gold=gold)).to_move == 1
    assert arrive(cell, 2, "yellow", row=[]).to_move == 1


def test_a_large_market_sells_a_lone_card_for_six():
    state = arrive(LARGE_MARKET, 2, "yellow", row=["silk"])
    assert refusal(state, "buy 2") == "tile.short-row"
    assert "tile.short-row" in told(state, "buy 1")
    state = state.play("buy 1")
    assert (golds(state)[0], state.moves()) == (44, ["end", "offer silk"])


def test_elders_of_this_turn_pay_for_a_djinn():
    state = arrive(SACRED, 2, "white", djinns=DJINNS)
    assert set(state.moves()) == {"skip", *(f"invoke {djinn} elders" for djinn in DJINNS)}
    assert refusal(state, "invoke boaz fakir") == refusal(state, "invoke leta elders")
    assert refusal(state, "invoke boaz fakir") == "tile.sacred"
    assert player(state.play("skip"))["elders"] == 2
    state = state.play("invoke jafaar elders")
    assert (player(state)["djinns"], player(state)["elders"]) == (["jafaar"], 0)
    assert field(state, "djinns") == ["boaz", "enki"]


def test_a_fakir_of_this_turn_and_an_elder_pay_for_a_djinn():
    state = arrive(SACRED, 2, "green", seat(elders=1), djinns=DJINNS).play("invoke boaz fakir")
    assert (player(state)["cards"], player(state)["elders"]) == (["fish"], 0)
    assert field(state, "discards") == ["fakir"]


def test_two_fakirs_buy_no_djinn():
    assert arrive(SACRED, 2, "yellow", seat(fakirs=2)).to_move == 1


@pytest.mark.parametrize(("size", "gold"), list(enumerate([1, 3, 7, 13, 21, 30, 40, 50, 60], 1)))
def test_a_set_sells_and_scores_by_the_table(size, gold):
    state = arrive(OASIS, 2, "yellow", seat(cards=" ".join(GOODS[:size])))
    assert state.score_sheet(0)["score.goods"] == gold
    state = after(state, ", ".join([*(f"offer {good}" for good in GOODS[:size]), "sell"]))
    assert (golds(state)[0], player(state)["cards"]) == (50 + gold, [])
    assert sorted(field(state, "discards")) == sorted(GOODS[:size])


def test_several_sets_may_be_sold_each_of_different_goods():
    state = arrive(OASIS, 2, "yellow", seat(cards="fish fish fish silk", fakirs=1))
    assert refusal(state, "offer fakir") == "core.notation"
    assert refusal(state, "sell") == refusal(state, "offer gold") == "sell.sets"
    state = state.play("offer fish")
    assert refusal(state, "offer fish") == refusal(state, "end") == "sell.sets"
    state = after(state, "offer silk, sell, offer fish, sell, end")
    assert (golds(state)[0], player(state)["cards"]) == (50 + 3 + 1, ["fakir", "fish"])
