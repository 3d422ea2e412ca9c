from collections import Counter
from fractions import Fraction

import pytest

import toolkit as tk
from tests.catalog.five_tribes.positions import (
    CELLS,
    LAST_TURN,
    MARKET,
    OASIS,
    after,
    arrive,
    board,
    field,
    golds,
    offered,
    order,
    refusal,
    seat,
    table,
    told,
)

QUEUE = [0, 1, 1, 0]


@pytest.mark.parametrize(("players", "markers"), [(2, 2), (3, 1), (4, 1)])
def test_a_new_game_has_the_pieces_of_the_box(players, markers):
    state = tk.load("five-tribes", players=players).new(players)
    tiles = Counter(field(state, "tiles").replace("/", ",").split(","))
    assert tiles == {"v5": 5, "s6": 4, "s10": 1, "s12": 1, "s15": 1, "o8": 6, "m6": 8, "l4": 4}
    assert [len(heap) for heap in board(state).values()] == [3] * 30
    assert Counter("".join(board(state).values())) == {"y": 16, "w": 20, "g": 18, "b": 18, "r": 18}
    assert (len(field(state, "row")), len(set(field(state, "djinns")))) == (9, 3)
    assert golds(state) == [50] * players
    assert Counter(field(state, "queue")) == dict.fromkeys(range(players), markers)
    assert state.to_move == field(state, "queue")[0]
    assert offered(state, "bid") == {"18", "12", "8", "5", "3", "1", "0"}


def test_the_set_up_is_shuffled():
    games = [tk.load("five-tribes", players=4).new(seed) for seed in range(5)]
    for name in ("tiles", "meeples", "row", "djinns", "queue"):
        assert len({str(field(state, name)) for state in games}) > 1, name


@pytest.mark.parametrize("players", [1, 5])
def test_it_is_for_two_to_four(players):
    with pytest.raises(tk.InvalidInput, match="players"):
        tk.load("five-tribes", players=players)


def test_the_decks_hold_54_cards_and_22_djinns():
    counts = {"fakir": 18, "fish": 6, "wheat": 6, "pottery": 6, "papyrus": 4, "silk": 4}
    counts |= {"spice": 4, "ivory": 2, "jewels": 2, "gold": 2}
    between = {"stage": "refill", "queue": QUEUE}
    odds = table(row=[], **between).odds()
    assert odds == {f"deal {card}": Fraction(count, 54) for card, count in counts.items()}
    assert list(table(djinns=[], **between).odds().values()) == [Fraction(1, 22)] * 22


@pytest.mark.parametrize(("players", "camels"), [(2, 11), (3, 8), (4, 8)])
def test_each_player_has_so_many_camels(players, camels):
    def placed(count):
        return table("", *[{}] * players, camels=dict.fromkeys(CELLS[:count], 0))

    assert len(field(placed(camels), "camels")) == camels
    with pytest.raises(tk.InvalidInput, match=f"camels: seat 0 has only {camels}"):
        placed(camels + 1)


def test_a_bid_is_paid_at_once_and_need_not_beat_another():
    state = table("", {}, {}, {}, queue=[2, 0, 1]).play("bid 8")
    assert (golds(state), state.to_move) == ([50, 50, 42], 0)
    assert refusal(state, "bid 8") == "bid.place"
    state = after(state, "bid 3, bid 18")
    assert (golds(state), order(state), state.to_move) == ([47, 32, 42], [1, 2, 0], 1)


def test_a_spot_must_be_affordable():
    state = table("", seat(gold=5), queue=QUEUE)
    assert offered(state, "bid") == {"0", "1", "3", "5"}
    assert refusal(state, "bid 8") == "bid.place"
    assert refusal(state, "bid 2") == "core.notation"


def test_a_fourth_zero_bid_is_refused():
    state = after(table(queue=QUEUE), "bid 0, bid 0, bid 0")
    assert refusal(state, "bid 0") == "bid.zero"
    assert golds(state.play("bid 1")) == [49, 50]


def test_a_player_with_no_gold_takes_the_1_spot_free_only_when_the_zeros_are_full():
    state = table("", seat(cards="fish", gold=0), queue=QUEUE)
    assert state.moves() == ["bid 0"]
    state = after(state, "bid 0, bid 0, bid 0")
    assert state.moves() == ["bid 1"]
    assert refusal(state, "offer fish") == "bid.broke"
    assert "bid.broke" in told(state, "bid 1")
    assert (golds(state.play("bid 1")), order(state.play("bid 1"))) == ([0, 50], [0, 1, 1, 0])


def test_the_order_of_play_is_the_next_order_of_bidding_and_may_give_two_turns_running():
    heaps = "c1 y, c2 y, c3 y, c4 y, d1 w, d2 w, d3 w, d4 w, a5 g, b5 g"
    state = after(table(heaps, queue=QUEUE), "bid 1, bid 5, bid 3, bid 0")
    movers = []
    for move in ("c2, drop c1 yellow", "c3, drop c4 yellow", "d2, drop d1 white"):
        movers.append(state.to_move)
        state = after(state, f"take {move}")
    assert [*movers, state.to_move] == [1, 1, 0, 0]
    state = after(state, "take d3, drop d4 white")
    assert (field(state, "stage"), field(state, "queue")) == ("bid", [1, 1, 0, 0])


def test_a_turn_keeps_to_its_steps():
    assert refusal(table(queue=QUEUE), "take a1") == "core.phase"
    assert refusal(table("a1 g, a2 g"), "bid 0") == "core.phase"
    state = arrive(MARKET, 2, "red", seat(cards="fish"), others="b1 g")
    assert {refusal(state, move) for move in ("buy 1", "offer fish", "end")} == {"core.phase"}
    state = state.play("kill b1 green")
    assert refusal(state, "offer fish") == "core.phase"
    assert state.play("skip").moves() == ["end", "offer fish"]


def test_kumarbi_goes_down_to_nothing_and_may_serve_both_markers():
    state = table("", seat("kumarbi", fakirs=7, gold=0), queue=[0, 0, 1, 1])
    assert refusal(state, "bid 18 kumarbi 5") == "bid.place"
    state = state.play("bid 18 kumarbi 6")
    assert refusal(state, "bid 3 kumarbi 2") == "djinn.kumarbi"
    state = state.play("bid 1 kumarbi 1")
    assert (golds(state)[0], field(state, "discards")) == (0, ["fakir"] * 7)


def test_fakirs_lower_no_bid_without_kumarbi():
    assert refusal(table("", seat(fakirs=1), queue=QUEUE), "bid 5 kumarbi 1") == "djinn.use"


def test_the_bank_pays_more_than_the_coins_in_the_box():
    assert golds(arrive(OASIS, 2, "blue", seat(gold=48 + 48 * 5), **LAST_TURN))[0] == 288 + 4
