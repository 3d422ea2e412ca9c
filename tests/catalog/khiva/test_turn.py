from fractions import Fraction

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import after, player
from tests.catalog.khiva.positions import example, khiva, reveal, seat, spot

IDLE = seat("black 1, black 4, black 5")  # its black 1 only earns it a gem
ALL_CARPETS = [
    f"{colour} {value}"
    for colour in ("white", "blue", "green", "pink", "black")
    for value in (3, 3, 4, 4, 5)
]


@pytest.mark.parametrize(("players", "hand"), [(2, 5), (2, 8), (5, 5)])
def test_the_set_up(players, hand):
    position = tk.load("khiva", players=players, hand=hand).new(seed=1).to_position()
    assert [len(each["hand"]) for each in position["players"]] == [hand] * players
    assert all(
        list(camel) == ["tea"] and 2 <= camel["tea"] <= 7 for camel in position["camels"].values()
    )


def test_hands_of_eight_are_for_two_players():
    with pytest.raises(tk.InvalidInput, match="hand: 8 is allowed only with two players"):
        tk.load("khiva", players=3, hand=8)


def test_cards_pass_to_the_next_seat_and_all_but_the_lowest_get_a_gem():
    state = khiva(
        seat("pink 4, white 1, white 2"),
        seat("pink 3, blue 1, blue 2"),
        seat("pink 5, green 1, green 2"),
    )
    state = reveal(state, "pink 4", "pink 3", "pink 5")
    assert [player(state, at)["hand"] for at in range(3)] == [
        ["white 2", "green 1"],
        ["white 1", "blue 2"],
        ["blue 1", "green 2"],
    ]
    assert [player(state, at)["gems"] for at in range(3)] == [1, 2, 1]
    assert spot(state, "pink") == (1, 3)


def test_the_mover_takes_the_reward_on_a_rivals_road():
    state = reveal(khiva(seat("pink 1, white 1, white 2"), IDLE, pink=(1, 4)), "pink 1", "black 1")
    assert (spot(state, "pink"), player(state)["gems"]) == ((1, 3), 2)


def test_camels_are_jumped_on_the_way_back_too():
    state = khiva(seat("pink 1, white 1, white 2"), IDLE, pink=(1, 3), blue=(1, 2), green=(1, 1))
    assert spot(reveal(state, "pink 1", "black 1"), "pink") == (0, 1)


def test_a_boost_is_asked_for_even_if_it_would_overshoot():
    state = reveal(
        khiva(seat("pink 1, white 1, white 2", gems=5), IDLE, pink=(0, 4)), "pink 1", "black 1"
    )
    assert state.moves() == ["boost 0", "boost 1", "boost 2"]
    assert "camel.overshoot" in [event.rule for event in state.explain("boost 2")]
    assert player(state.play("boost 2"))["tea"] == [7]


def test_the_tea_pile_leaves_out_what_the_camels_carry():
    odds = reveal(example(), "white 5", "black 5").odds()
    assert odds == {
        f"draw tea {value}": Fraction(copies, 17)
        for value, copies in {2: 2, 3: 3, 4: 3, 5: 3, 6: 4, 7: 2}.items()
    }


def test_space_four_sells_the_top_salt_to_those_who_can_pay():
    def on_space_four(gems):
        return reveal(
            khiva(seat("pink 4, white 1, white 2", gems=gems), IDLE | {"salt": [10]}),
            "pink 4",
            "black 1",
        )

    assert on_space_four(2).to_move == tk.CHANCE
    assert on_space_four(3).moves() == ["salt", "carpet"]
    bought = player(on_space_four(4).play("salt"))
    assert (bought["salt"], bought["gems"]) == ([9], 1)


def test_the_last_carpet_ends_the_game_after_every_camel_has_moved():
    state = khiva(
        seat("white 2, blue 1", carpets=ALL_CARPETS[1:]), seat("black 4, black 5", gems=3)
    )
    state = reveal(state, "white 2", "black 4").play("draw carpet white 3")
    assert state.moves() == ["salt", "carpet"]
    state = state.play("carpet")
    assert (state.to_move, player(state, 1)["unscored"]) == (None, [])
    assert len(player(state)["hand"]) == 1  # no deal follows the last turn


def test_a_camel_stays_unloaded_when_the_tea_runs_out():
    state = khiva(
        seat("white 5, blue 1"),
        seat("black 5, blue 2"),
        options={"components": {"tea": [2, 3, 4, 5, 6, 7]}},
    )
    state = reveal(state, "white 5", "black 5").play("draw tea 6")
    assert (state.to_move, state.scores()) == (None, [5, 4])
    assert state.to_position()["camels"]["black"] == {"tea": None}


def test_the_deal_shuffles_all_but_the_kept_cards_and_fills_seat_by_seat():
    state = reveal(khiva(seat("white 1, blue 3"), seat("black 1, green 3")), "white 1", "black 1")
    assert set(state.odds().values()) == {Fraction(1, 23)}
    assert {"deal white 1", "deal black 1"} <= state.odds().keys()
    state = after(state, "deal pink 1, deal pink 2, deal pink 3, deal pink 4, deal pink 5")
    assert [len(player(state, at)["hand"]) for at in (0, 1)] == [5, 2]
    state = after(state, "deal white 1, deal white 2, deal white 3")
    assert (state.at_turn_start, state.to_position()["played"]) == (True, [])
    assert player(state)["passed"] == "blue 3"


@pytest.mark.parametrize(
    ("p1", "p2", "winners"),
    [
        ({"salt": [10, 9, 6], "gems": 5}, {"salt": [8, 7], "tea": [6, 5]}, [0]),
        ({"salt": [10, 9, 6]}, {"salt": [8, 7], "tea": [6, 4]}, [1]),
        (
            {"salt": [10, 9, 6], "tea": [2]},
            {"salt": [8, 7], "tea": [7], "carpets": ["pink 5"]},
            [0],
        ),
    ],
)
def test_ties_go_to_tea_sets_and_then_to_salt(p1, p2, winners):
    assert khiva(seat("white 1", **p1), seat("white 2", **p2)).winners() == winners


def test_a_full_tie_is_shared():
    state = khiva(
        seat("white 1", salt=[10, 7]), seat("white 2", salt=[9, 8]), seat("white 3", salt=[6])
    )
    assert state.winners() == [0, 1]


BOOSTING = "play white 2, pass green 1, play white 3, pass blue 4"


@pytest.mark.parametrize(
    ("moves", "move", "rule"),
    [
        ("", "play pink 1", "choose.two"),
        ("play white 2", "pass white 2", "choose.two"),
        ("", "pass white 2", "core.phase"),
        ("", "salt", "core.phase"),
        ("", "play white 6", "core.notation"),
        (BOOSTING, "boost 2", "camel.boost"),
        (BOOSTING, "boost 3", "camel.boost"),
        (f"{BOOSTING}, boost 0", "draw tea 5", "core.phase"),
    ],
)
def test_a_refusal_names_the_rule_that_was_broken(moves, move, rule):
    with pytest.raises(tk.IllegalMove) as refused:
        (after(example(), moves) if moves else example()).play(move)
    assert refused.value.rule == rule


def test_a_refused_boost_says_whether_slots_or_gems_are_short():
    state = reveal(khiva(seat("pink 1, white 1, white 2", gems=1), IDLE), "pink 1", "black 1")
    for move, cause in (("boost 2", "only 1 gem"), ("boost 3", "only 2 gem slots")):
        with pytest.raises(tk.IllegalMove, match=cause):
            state.play(move)
