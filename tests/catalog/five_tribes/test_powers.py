"""The djinns for one's own turn, and the rules that all paid powers share."""

from fractions import Fraction

import pytest

import toolkit as tk
from tests.catalog.five_tribes.positions import (
    CELLS,
    MARKET,
    OASIS,
    SACRED,
    VILLAGE,
    WORTH,
    after,
    arrive,
    board,
    field,
    golds,
    offered,
    only_cards,
    player,
    refusal,
    seat,
    table,
    told,
)

A = {"elder": (1, 0), "fakir": (0, 1)}
B = {"elders": (2, 0), "fakir": (1, 1)}
COSTS = dict.fromkeys(["anun-nak", "bouraq", "enki", "hagis", "iblis", "lamia"], A)
COSTS |= dict.fromkeys(["echidna", "leta", "sibittis", "utug"], B) | {"sloar": {"fakir": (0, 1)}}
MOMENTS = {
    "echidna": (OASIS, 2, "blue"),
    "hagis": (VILLAGE, 2, "yellow"),
    "iblis": (OASIS, 2, "red"),
    "lamia": (OASIS, 2, "yellow"),
}
BUILT = {"camels": {"a1": 1, "a2": 1}, "palms": {"b1": 1, "b2": 1}, "palaces": {"c1": 1, "c2": 1}}
BARE = set(CELLS) - {"a1", "a2", "b1", "b2", "c1", "c2"}
NEARLY_ALL = f"a1 {'b' * 18}, a2 {'g' * 18}, a3 {'r' * 18}, a4 {'y' * 16}"  # all but the elders


@pytest.mark.parametrize(("djinn", "cost"), COSTS.items())
def test_each_power_costs_what_its_card_says_once_a_turn(djinn, cost):
    mine = seat(djinn, fakirs=4, elders=4)
    if djinn in MOMENTS:
        state = arrive(*MOMENTS[djinn], mine, others="b1 gg")
    else:
        state = table("a1 g, a2 g", mine)
    assert offered(state, "use") == {f"{djinn} {name}" for name in cost}
    for name, (elders, fakirs) in cost.items():
        used = state.play(f"use {djinn} {name}")
        assert (player(used)["elders"], len(player(used)["cards"])) == (4 - elders, 4 - fakirs)
        assert field(used, "discards") == ["fakir"] * fakirs
        assert offered(used, "use") == set()


def test_a_power_must_be_owned_affordable_and_timely():
    state = table("a1 g, a2 g", seat("leta lamia", elders=1), seat("enki"))
    for move in ("use enki elder", "use leta elders", "use leta fakir", "use lamia elder"):
        assert refusal(state, move) == "djinn.use"


def test_a_power_may_be_used_between_steps_and_never_inside_one():
    state = table("a1 r, a2 r, b1 g", seat("enki", "fish", elders=1))
    steps = [
        ("take a2", False),
        ("drop a1 red", True),
        ("continue", False),
        ("kill b1 green", True),
        ("continue", False),
        ("skip", True),
        ("offer fish", False),
        ("sell", True),
    ]
    assert "use enki elder" in state.moves()
    for move, is_between in steps:
        state = state.play(move)
        if is_between:
            assert "use enki elder" in state.moves()
        else:
            assert refusal(state, "use enki elder") == "djinn.when"


def test_the_limit_resets_for_each_markers_turn():
    track = [{"seat": each, "bid": bid} for each, bid in [(0, 5), (0, 3), (1, 0), (1, 0)]]
    state = table("c1 y, c2 y", seat("enki", elders=2), track=track)
    state = after(state, "use enki elder, palm c3")
    assert refusal(state, "use enki elder") == "djinn.use"
    state = after(state, "take c2, drop c1 yellow, use enki elder, palm c3")
    assert field(state, "palms") == {"c1": 1, "c3": 2}


def test_a_djinn_works_as_soon_as_it_is_gained():
    state = after(arrive(SACRED, 3, "white", djinns=["enki"]), "invoke enki elders, use enki elder")
    assert field(state.play("palm c3"), "palms") == {"c3": 1}


@pytest.mark.parametrize(
    ("move", "heaps", "fields"),
    [
        ("enki elder", "", {"palms": {"c1": 12}}),
        ("bouraq elder", "", {"palaces": {"d1": 10}}),
        ("utug elders", "a1 g", {"palms": {"a1": 1}}),
        ("leta elders", "", {"camels": dict.fromkeys(CELLS[:11], 0)}),
        ("leta elders", ", ".join(f"{c} {'bg'[n % 2]}" for n, c in enumerate(CELLS)), {}),
        ("anun-nak fakir", f"{NEARLY_ALL}, a5 {'w' * 18}", {}),
        ("sibittis elders", "", {"djinns": []}),
    ],
)
def test_a_power_that_would_do_nothing_cannot_be_used(move, heaps, fields):
    djinn = move.split()[0]
    rival = seat(" ".join(WORTH.keys() - {djinn}))
    state = table(heaps, seat(djinn, fakirs=1, elders=2), rival, **fields)
    assert refusal(state, f"use {move}") == "djinn.no-effect"


def test_echidna_cannot_double_nothing():
    moment = {"stage": "build", "step": "tile", "path": ["a2", MARKET], "hand": "bb"}
    state = table("", seat("echidna", elders=2), **moment)
    assert refusal(state, "use echidna elders") == "djinn.no-effect"


def test_anun_nak_puts_three_from_the_bag_on_a_bare_empty_tile():
    state = table("f5 gg", seat("anun-nak", elders=1), **BUILT).play("use anun-nak elder")
    assert offered(state, "choose") == BARE - {"f5"}
    assert refusal(state, "choose f5") == "djinn.anun-nak"
    state = state.play("choose c3")
    bag = {"blue": 18, "green": 16, "red": 18, "white": 20, "yellow": 16}
    assert state.odds() == {f"place {name}": Fraction(count, 88) for name, count in bag.items()}
    state = after(state, "place red, place blue, place red")
    assert (board(state), state.to_move) == ({"c3": "brr", "f5": "gg"}, 0)


@pytest.mark.parametrize("in_bag", [0, 1])
def test_anun_nak_places_what_the_bag_has_after_the_payment(in_bag):
    state = table(NEARLY_ALL, seat("anun-nak", elders=20 - in_bag)).play("use anun-nak elder")
    assert "djinn.short-bag" in told(state, "choose f5")
    state = after(state, "choose f5" + ", place white" * (in_bag + 1))
    assert (board(state)["f5"], state.to_move) == ("w" * (in_bag + 1), 0)


def test_spent_and_killed_meeples_go_to_the_bag_but_not_before_their_action():
    def bag(state):
        return after(state, "use anun-nak fakir, choose f5").odds()

    state = arrive(OASIS, 2, "red", seat("anun-nak", fakirs=1), others="b1 g")
    assert bag(state)["place red"] == Fraction(16, 87)
    assert bag(after(state, "continue, kill b1 green"))["place red"] == Fraction(18, 90)


@pytest.mark.parametrize(
    ("djinn", "verb", "cells"),
    [("bouraq", "palace", "d1 d2 d3 d4 d5"), ("enki", "palm", "c1 c2 c3 c4 b4 b5")],
)
def test_bouraq_and_enki_build_on_any_tile_of_their_kind(djinn, verb, cells):
    state = table("", seat(djinn, elders=1), **BUILT).play(f"use {djinn} elder")
    assert offered(state, verb) == set(cells.split())
    assert refusal(state, f"{verb} a1") == f"djinn.{djinn}"
    cell = cells.split()[2]
    assert field(state.play(f"{verb} {cell}"), f"{verb}s") == BUILT[f"{verb}s"] | {cell: 1}


@pytest.mark.parametrize(("djinn", "cells"), [("leta", BARE - {"f5"}), ("utug", {"f5"})])
def test_leta_and_utug_claim_a_bare_tile(djinn, cells):
    state = table("a1 g, b1 r, c1 b, f5 gy", seat(djinn, elders=2), **BUILT)
    asked = state.play(f"use {djinn} elders")
    assert offered(asked, "camel") == cells
    assert refusal(asked, "camel b1") == refusal(asked, "camel b2") == f"djinn.{djinn}"
    claimed = asked.play(f"camel {min(cells)}")
    assert field(claimed, "camels") == BUILT["camels"] | {min(cells): 0}
    assert board(claimed) == board(state)


def test_sibittis_keeps_one_of_three_and_baal_pays_for_it():
    state = table("", seat("sibittis baal", elders=2), djinns=["boaz"]).play("use sibittis elders")
    assert (state.to_move, len(state.moves())) == (tk.CHANCE, 22 - 3)
    state = after(state, "reveal leta, reveal utug, reveal enki")
    assert offered(state, "keep") == {"leta", "utug", "enki"}
    assert refusal(state, "keep boaz") == "djinn.sibittis"
    state = state.play("keep utug")
    assert (player(state)["djinns"], golds(state)) == (["baal", "sibittis", "utug"], [51, 50])
    assert (field(state, "djinn_discards"), field(state, "djinns")) == (["enki", "leta"], ["boaz"])


def test_sibittis_reshuffles_and_then_takes_fewer():
    rival = seat(" ".join(WORTH.keys() - {"sibittis", "leta", "utug"}))
    state = table("", seat("sibittis", elders=2), rival, djinns=[], djinn_discards=["utug"])
    state = state.play("use sibittis elders")
    assert state.odds() == {"reveal leta": 1}
    assert "cleanup.draws" in told(state, "reveal leta")
    assert after(state, "reveal leta, reveal utug").moves() == ["keep leta", "keep utug"]


def test_sloar_draws_from_the_deck():
    state = table("", seat("sloar", fakirs=1)).play("use sloar fakir")
    assert state.odds()["draw fakir"] == Fraction(18 - 2, 54 - 10)
    state = state.play("draw gold")
    assert (player(state)["drawn"], state.to_move) == (["gold"], 0)


def test_sloars_fakir_is_paid_before_an_empty_deck_is_reshuffled():
    box = only_cards(fakir=1, fish=1)
    state = table("", seat("sloar", fakirs=1), box=box, row=[], discards=["fish"])
    assert set(state.play("use sloar fakir").odds()) == {"draw fakir", "draw fish"}
