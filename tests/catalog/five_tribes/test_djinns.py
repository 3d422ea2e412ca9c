"""The djinns that change an action, and those that watch for one."""

import pytest

from tests.catalog.five_tribes.positions import (
    CELLS,
    OASIS,
    SACRED,
    VILLAGE,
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
)


@pytest.mark.parametrize(("owner", "gold"), [(0, [51, 50, 50]), (2, [50, 50, 52])])
@pytest.mark.parametrize(
    ("djinn", "move", "then"),
    [
        ("baal", (SACRED, 2, "white"), "invoke boaz elders"),
        ("monkir", (VILLAGE, 2, "yellow"), None),
        ("nekir", (OASIS, 2, "red"), "kill b1 green"),
    ],
)
def test_a_watcher_pays_1_for_its_owners_deed_and_2_for_a_rivals(djinn, move, then, owner, gold):
    players = [seat(djinn if each == owner else "") for each in range(3)]
    state = arrive(*move, *players, others="b1 g", djinns=["boaz"])
    assert golds(state.play(then) if then else state) == gold


def test_watchers_pay_nothing_for_a_palm_tree_or_for_assassins_who_kill_nobody():
    assert golds(arrive(OASIS, 2, "red", seat("baal marid monkir nekir"))) == [50, 50]


def test_monkir_pays_for_bouraqs_palace_but_not_when_none_is_left():
    state = table("", seat("bouraq", elders=1), seat("monkir"))
    assert golds(after(state, "use bouraq elder, palace d3")) == [50, 52]
    assert golds(arrive(VILLAGE, 2, "yellow", seat("monkir"), palaces={"d5": 10})) == [50, 50]


def test_baal_does_not_pay_for_itself():
    state = arrive(SACRED, 2, "white", djinns=["baal"]).play("invoke baal elders")
    assert (player(state)["djinns"], golds(state)) == (["baal"], [50, 50])


def test_marid_pays_only_for_drops_on_tiles_that_its_owner_has_already():
    state = table("a1 wwy, d1 y", seat("marid"), camels={"a1": 0, "b1": 0, "c1": 1})
    state = after(state, "take a1, drop b1 white, drop c1 white, drop d1 yellow")
    assert (golds(state), field(state, "camels")["d1"]) == ([51, 50], 0)


def test_boaz_protects_what_its_owner_keeps():
    state = arrive(OASIS, 2, "red", {}, seat("boaz", elders=1, viziers=1), seat(viziers=1))
    assert state.moves() == ["kill P3 yellow"]
    assert refusal(state, "kill P2 white") == "djinn.boaz"


def test_echidnas_fakir_does_not_also_build():
    state = arrive(OASIS, 2, "blue", seat("echidna", fakirs=2, elders=1)).play("use echidna fakir")
    assert offered(state, "build") == {"0", "1"}
    assert golds(state.play("build 1"))[0] == 50 + 2 * (2 + 1) * 2


@pytest.mark.parametrize(
    ("djinn", "verb", "cell", "rule", "block"),
    [
        ("hagis", "palace", VILLAGE, "tile.village", "c1 e1 c2 d2 e2"),
        ("lamia", "palm", OASIS, "tile.oasis", "b1 d1 b2 c2 d2"),
    ],
)
def test_hagis_and_lamia_reach_any_other_tile_of_the_block(djinn, verb, cell, rule, block):
    state = arrive(cell, 2, "yellow", seat(djinn, elders=1))
    assert field(state.play(f"{verb} {cell}"), f"{verb}s") == {cell: 1}
    assert refusal(state, f"{verb} c2") == rule
    state = state.play(f"use {djinn} elder")
    assert offered(state, verb) == set(block.split())
    assert refusal(state, f"{verb} {cell}") == f"djinn.{djinn}"
    assert field(state.play(f"{verb} c2"), f"{verb}s") == {"c2": 1}


@pytest.mark.parametrize(
    ("adder", "mover", "verb", "cells"),
    [
        ("bouraq", "hagis", "palace", {cell for cell in CELLS if cell[0] in "cde"}),
        ("enki", "lamia", "palm", {c for c in CELLS if c[0] in "bcd"} | {"a3", "a4", "a5"}),
    ],
)
def test_they_also_redirect_bouraq_and_enki(adder, mover, verb, cells):
    state = table("", seat(f"{adder} {mover}", elders=2))
    state = after(state, f"use {adder} elder, use {mover} elder")
    assert offered(state, verb) == cells
    assert field(state.play(f"{verb} c5"), f"{verb}s") == {"c5": 1}


def test_iblis_kills_two_on_one_tile_and_nekir_pays_once():
    mine = seat("iblis", elders=1, fakirs=2)
    state = arrive(OASIS, 2, "red", mine, seat("nekir"), others="b1 y, c4 bg")
    state = state.play("use iblis elder")
    assert state.moves() == ["kill c4 blue", "kill c4 green"]
    assert refusal(state, "kill b1 yellow") == "djinn.no-effect"
    state = state.play("kill c4 green")
    assert refusal(state, "kill b1 yellow") == "djinn.iblis"
    assert refusal(state, "skip") == "tribe.kill-forced"
    state = state.play("kill c4 blue")
    assert (board(state), field(state, "camels")) == ({"b1": "y"}, {OASIS: 0, "c4": 0})
    assert (player(state)["cards"], golds(state)) == (["fakir"], [50, 52])


def test_iblis_kills_any_two_that_one_rival_keeps():
    players = seat("iblis", fakirs=1), seat(elders=2, viziers=1), seat(elders=1)
    state = after(arrive(OASIS, 2, "red", *players), "use iblis fakir, kill P2 yellow")
    assert state.moves() == ["kill P2 white"]
    rival = player(state.play("kill P2 white"), 1)
    assert (rival["elders"], rival["viziers"]) == (1, 0)


@pytest.mark.parametrize("others", ["b1 g, d1 g", "c4 gg"])
def test_iblis_needs_two_victims_in_reach_after_the_payment(others):
    state = arrive(OASIS, 2, "red", seat("iblis", fakirs=1), others=others)
    assert refusal(state, "use iblis fakir") == "djinn.no-effect"


@pytest.mark.parametrize(
    ("victim", "gain"),
    [
        ("d2 white", {"elders": 1}),
        ("d2 yellow", {"viziers": 1}),
        ("P2 white", {"elders": 1}),
        ("d2 blue", {"gold": 56}),  # the six blue tiles round d2, and not the two round c1
        ("d2 red", {}),
        ("d2 green, draw silk", {"drawn": ["silk"]}),
    ],
)
def test_kandicha_gains_from_each_kind_of_victim(victim, gain):
    state = arrive(OASIS, 2, "red", seat("kandicha", fakirs=1), seat(elders=1), others="d2 bgrwy")
    assert player(after(state, f"kill {victim}")) == player(state) | gain


def test_kandicha_gains_for_both_of_ibliss_victims_with_no_help_from_echidna():
    mine = seat("kandicha iblis echidna nekir", elders=3)
    state = arrive(OASIS, 2, "red", mine, others="d2 bbgg").play("use iblis elder")
    built = after(state, "kill d2 blue, kill d2 blue")
    assert (golds(built)[0], built.to_move) == (50 + 6 + 6 + 1, 1)
    drawn = after(state, "kill d2 green, kill d2 green, draw gold, draw fish")
    assert (player(drawn)["drawn"], golds(drawn)[0]) == (["fish", "gold"], 51)


def test_kandicha_reshuffles_and_then_draws_fewer():
    piles = {"box": only_cards(fish=1), "row": [], "discards": ["fish"]}
    state = arrive(OASIS, 2, "red", seat("kandicha iblis", elders=1), others="d2 gg", **piles)
    state = after(state, "use iblis elder, kill d2 green, kill d2 green, draw fish")
    assert (player(state)["drawn"], state.moves()) == (["fish"], ["end", "offer fish"])


def test_a_rivals_kandicha_gains_nothing():
    state = arrive(OASIS, 2, "red", {}, seat("kandicha"), others="d2 w").play("kill d2 white")
    assert [each["elders"] for each in field(state, "players")] == [0, 0]
