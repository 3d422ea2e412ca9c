"""The seven worked examples of the rules, with the figures that the rules give."""

from tests.catalog.five_tribes_ring.positions import after, example, player, regions, ring


def test_a_red_on_two_greens_loots_three():
    state = after(example(), "take A, drop yellow, drop blue, drop red")
    assert player(state)["loot"] == 3
    assert state.score_sheet(0)["score.loot"] == -1
    assert regions(state) == ",y,bbw,,y"
    assert state.to_move == 1


def test_a_yellow_match_pays_two_coins_and_a_red_raises_the_price():
    state = after(example(), "take E, drop yellow")
    assert player(state)["coins"] == 3
    assert player(state.play("buy lamp"))["coins"] == 3 - 2


def test_a_blue_on_a_yellow_loots_two():
    assert player(after(example(), "take C, drop white, drop blue"))["loot"] == 2


def test_a_red_match_kills_two_whites_and_a_djinn_costs_four():
    state = after(ring("r,rrww,,,", p1={"coins": 4}), "take A, drop red")
    assert player(state)["killed"] == 2
    assert state.score_sheet(0)["score.kills"] == 1
    assert regions(state) == ",rrr,,,"
    assert player(state.play("buy lamp"))["coins"] == 0


def test_the_last_meeple_matches_the_first_after_going_round():
    yellows = ", ".join(["drop yellow"] * 4)
    state = after(ring("bbyyyy,,,,"), f"take A, drop blue, {yellows}, drop blue")
    assert state.score_sheet(0)["score.blue"] == 2
    assert regions(state) == "y,bb,y,y,y"


def test_looting_the_last_meeple_ends_the_game():
    state = ring("g,,,,")
    assert state.moves() == ["take A"]
    state = after(state, "take A, drop green")
    assert (state.to_move, player(state)["loot"]) == (None, 1)


def test_three_silk_two_spice_and_dates_score_ten():
    state = ring("b,,,,", p1={"goods": ["silk"] * 3 + ["spice"] * 2 + ["dates"]})
    assert state.score_sheet(0)["score.goods"] == 10
