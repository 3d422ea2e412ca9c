from collections import Counter
from fractions import Fraction

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import NAME, after, example, player, regions, ring

ALL_GOODS = ["dates", "silk", "spice", "pottery", "jewels"] * 6
DJINNS = [
    "lamp",
    "purse",
    "bazaar",
    "caravan",
    "scroll",
    "dagger",
    "broom",
    "river",
    "crowd",
    "crown",
]


@pytest.mark.parametrize("seed", range(5))
def test_the_three_set_ups(seed):
    def dealt(setup):
        return tk.load(NAME, setup=setup).new(seed).to_position()["regions"]

    assert [len(region) for region in dealt("three")] == [3] * 5
    assert dealt("one-each") == ["bgrwy"] * 5
    assert [len(region) for region in dealt("five-random")] == [5] * 5
    assert Counter("".join(dealt("five-random"))) == dict.fromkeys("bgrwy", 5)


def test_what_players_start_with():
    state = tk.load(NAME, players=4).new(seed=1)
    position = state.to_position()
    assert len(position["market"]) == 3
    assert [(p["coins"], p["proviso"]) for p in position["players"]] == [
        (1, False),
        (1, True),
        (1, False),
        (1, False),
    ]
    assert (state.to_move, state.scores()) == (0, [1, 1, 0, 0])


@pytest.mark.parametrize(
    ("options", "one_round"),
    [
        ({}, [0, 1, 0, 1]),
        ({"order": "double"}, [0, 0, 1, 1]),
        ({"players": 3}, [0, 1, 2]),
        ({"players": 3, "order": "double"}, [0, 1, 2]),
        ({"players": 4}, [0, 1, 2, 3]),
    ],
)
def test_turn_order_and_the_last_round(options, one_round):
    game = tk.load(NAME, rounds=2, **options)
    turns = range(2 * len(one_round) + 1)
    states = [game.position({"regions": ["b"] * 5, "market": [], "turn": turn}) for turn in turns]
    assert [state.to_move for state in states] == [*one_round, *one_round, None]


def test_a_loot_allows_no_purchase():
    state = after(ring("b,y,,g,", p1={"coins": 9}), "take A, drop blue")
    assert (state.to_move, state.at_turn_start) == (1, True)


def test_a_white_match_draws_goods_with_the_odds_of_the_deck():
    state = after(ring("w,w,,,", p2={"goods": ["silk"] * 6 + ["dates"]}), "take A, drop white")
    assert state.to_move == tk.CHANCE
    others = {f"draw {good}": Fraction(6, 23) for good in ("spice", "pottery", "jewels")}
    assert state.odds() == {"draw dates": Fraction(5, 23), **others}
    assert player(state.play("draw spice"))["goods"] == ["spice"]


def test_a_green_match_draws_one_score_card():
    state = after(ring("g,ggg,,,"), "take A, drop green")
    assert state.odds() == {
        "draw 1": Fraction(10, 22),
        "draw 2": Fraction(8, 22),
        "draw 3": Fraction(4, 22),
    }
    assert state.play("draw 3").moves() == ["buy lamp", "buy purse", "buy crown", "skip"]


def test_an_empty_deck_gives_nothing():
    state = after(ring("w,w,,,", p2={"goods": ALL_GOODS}), "take A, drop white")
    assert (state.to_move, player(state)["goods"]) == (0, [])


def test_a_bought_djinn_is_replaced_at_once():
    state = after(ring("b,b,,,"), "take A, drop blue, buy lamp")
    assert state.odds()["reveal lamp"] == Fraction(2, 27)
    assert state.odds()["reveal river"] == Fraction(3, 27)
    state = state.play("reveal river")
    assert sorted(state.to_position()["market"]) == ["crown", "purse", "river"]
    assert state.to_move == 1


def test_the_market_shrinks_when_the_deck_is_empty():
    state = ring("b,b,,,", p2={"djinns": DJINNS[1:] * 3}, market=["lamp"] * 3)
    state = after(state, "take A, drop blue")
    assert state.moves() == ["buy lamp", "skip"]
    assert state.play("buy lamp").to_position()["market"] == ["lamp", "lamp"]


def test_no_purchase_is_offered_to_a_player_who_cannot_pay():
    assert after(ring("b,br,,,"), "take A, drop blue").to_move == 1


def test_matched_meeples_leave_only_after_the_purchase():
    state = after(ring("r,rby,,,", p1={"coins": 3}, matched="leave"), "take A, drop red, buy lamp")
    assert (regions(state), player(state)["coins"]) == (",brry,,,", 0)
    assert regions(state.play("reveal lamp")) == ",by,,,"


def test_the_extra_turn_is_outside_the_count_and_comes_once():
    state = after(ring("b,y,g,r,w", turn=1), "take A, drop blue")
    assert state.moves() == ["again", "end"]
    assert state.play("end").score_sheet(1)["score.proviso"] == 1
    state = state.play("again")
    assert (state.to_move, state.at_turn_start) == (1, True)
    state = after(state, "take C, drop green")
    assert (state.to_move, state.to_position()["turn"]) == (0, 2)
    assert state.score_sheet(1)["score.proviso"] == 0


def test_the_proviso_is_offered_in_the_very_last_turn():
    state = after(ring("b,y,g,r,w", turn=39), "take A, drop blue")
    assert state.play("end").to_move is None
    assert after(state, "again, take C, drop green").to_move is None


@pytest.mark.parametrize(
    ("state", "moves"),
    [
        (ring("b,y,,,", turn=1), "take A, drop blue"),
        (ring("b,b,,,", turn=1, matched="leave"), "take A, drop blue, skip"),
    ],
)
def test_the_proviso_is_not_offered_on_an_empty_board(state, moves):
    assert after(state, moves).to_move is None


def test_without_a_limit_the_round_does_not_tell_states_apart():
    assert ring("b,b,,,", turn=2, rounds=None) == ring("b,b,,,", turn=4000, rounds=None)
    assert ring("b,b,,,", turn=2, rounds=None) != ring("b,b,,,", turn=3, rounds=None)
    assert ring("b,b,,,", turn=2) != ring("b,b,,,", turn=4)


def test_a_move_names_the_rule_behind_each_effect():
    events = example().play("take E").explain("drop yellow")
    assert [event.rule for event in events] == [
        "move.drop",
        "land.control",
        "action.yellow",
        "djinn.buy",
    ]
    assert "2 coins" in events[2].text()


@pytest.mark.parametrize(
    ("board", "moves", "move", "rule"),
    [
        ("b,,g,,", "", "take B", "move.take"),
        ("bg,,g,,", "take A", "drop red", "move.drop"),
        ("bg,,g,,", "take A, drop blue", "drop blue", "move.drop"),
        ("b,b,,,", "take A, drop blue", "buy river", "djinn.buy"),
        ("w,w,,,", "take A, drop white", "draw 2", "action.white"),
        ("g,g,,,", "take A, drop green", "draw silk", "action.green"),
        ("bg,,g,,", "take A", "take C", "core.phase"),
        ("b,b,,,", "", "drop blue", "core.phase"),
        ("b,b,,,", "", "again", "core.phase"),
        ("b,b,,,", "", "take F", "core.notation"),
        ("b,b,,,", "take A", "drop purple", "core.notation"),
        ("g,,,,", "take A, drop green", "take A", "core.over"),
    ],
)
def test_a_refusal_names_the_rule_that_was_broken(board, moves, move, rule):
    state = after(ring(board), moves) if moves else ring(board)
    for attempt in (state.play, state.explain):
        with pytest.raises(tk.IllegalMove) as refused:
            attempt(move)
        assert refused.value.rule == rule


def test_a_card_that_is_not_in_the_deck_cannot_be_drawn():
    state = after(ring("w,w,,,", p2={"goods": ["silk"] * 6}), "take A, drop white")
    with pytest.raises(tk.IllegalMove, match=r"silk.*pieces\.cards"):
        state.play("draw silk")
