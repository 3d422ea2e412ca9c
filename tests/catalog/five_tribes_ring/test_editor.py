import re

import pytest

import toolkit as tk
from tests.catalog.clicking import clicked, real, reason
from tests.catalog.five_tribes_ring.positions import EXAMPLE, NAME, after, example, player, regions


def without_market(draft):
    return after(draft, ", ".join(f"market {each} -1" for each in draft.to_position()["market"]))


def test_the_rules_example_can_be_built():
    draft = after(
        without_market(clicked(NAME, "clear board")),
        "put A, put C, tool red, put A, tool yellow, put A, put E, tool white, put C, "
        "tool green, put D, put D, market lamp +1, market purse +1, market crown +1, "
        "seat P1, goods silk +1, cards 2 +1",
    )
    assert real(draft) == example()
    assert player(after(real(draft), "take A, drop yellow, drop blue, drop red"))["loot"] == 3


def test_one_meeple_comes_off_at_a_time():
    draft = after(
        tk.load(NAME).editor().position(EXAMPLE), "tool remove, remove D green, remove A red"
    )
    assert regions(draft) == "by,,bw,g,y"


def test_the_last_turn_ends_the_game():
    state = real(clicked(NAME, "clear board, put A, put C, last turn", players=3))
    assert state.to_move == 2
    assert after(state, "take A, drop blue").to_move is None


@pytest.mark.parametrize(("order", "turn"), [("alternate", 5), ("double", 6)])
def test_the_mover_is_chosen_within_the_round(order, turn):
    assert clicked(NAME, "round +1, mover P2", order=order).to_position()["turn"] == turn


def test_a_game_with_no_limit_has_no_last_turn():
    assert "last turn" not in clicked(NAME, "round +1", rounds=None).moves()


def test_holdings_are_scored_and_an_extra_turn_can_be_set_up():
    draft = clicked(
        NAME,
        "mover P2, extra, seat P2, proviso, points +5, "
        "killed +1, killed +1, loot +5, loot -1, djinns lamp +1",
    )
    assert real(draft).scores() == [1, 5 + 1 - 2 + 3]
    assert real(draft).to_position()["extra"] is True


@pytest.mark.parametrize(
    ("clicks", "sentence"),
    [
        ("clear board" + ", put A" * 12, "only 11 blue meeples, and this position needs 12."),
        ("clear board, seat P1" + ", killed +5" * 3, "only 11 white meeples, .* needs 15."),
        ("seat P1" + ", loot +5" * 9, "only 55 meeples, .* needs 60."),
        ("seat P1" + ", goods silk +1" * 7, "silk: the box has 6, .* needs 7."),
        ("seat P2" + ", cards 3 +1" * 5, "worth 3: the box has 4, .* needs 5."),
        ("seat P2" + ", djinns crown +1" * 4, "Crown: the box has 3"),
        ("extra", "needs P2 to be the one to move"),
    ],
)
def test_an_impossible_draft_is_refused_with_the_reason(clicks, sentence):
    assert re.search(sentence, reason(clicked(NAME, clicks)))


def test_a_turn_past_a_lowered_limit_can_be_brought_back():
    draft = tk.load(NAME, rounds=2).editor().position(EXAMPLE | {"turn": 20})
    assert reason(draft) == "This turn comes after round 2, which is the last."
    assert real(after(draft, "round -1, last round")).to_position()["turn"] == 4


def test_a_heap_of_goods_too_large_to_score_is_not_opened():
    with pytest.raises(tk.InvalidInput, match="goods: 5000 of 'silk'"):
        tk.load(NAME).editor().position(EXAMPLE | {"players": [{"goods": ["silk"] * 5000}, {}]})
