"""A card from the top of the deck is known only to the player who drew it."""

from collections import Counter
from random import Random

import pytest

import toolkit as tk
from tests.catalog.five_tribes.positions import OASIS, after, arrive, field, player, seat, table

RIVALS = (1, 2, None)


def sloar(heaps="", djinns="", **mine):
    state = table(heaps, seat(f"sloar {djinns}", fakirs=1, **mine), {}, {})
    return state.play("use sloar fakir")


def kandicha():
    return arrive(OASIS, 2, "red", seat("kandicha"), {}, {}, others="b1 g").play("kill b1 green")


def heard(state, move, viewer):
    return [event for event in state.explain(move) if event.is_known_to(viewer)]


@pytest.mark.parametrize("drawing", [sloar, kandicha])
def test_only_the_drawer_learns_the_card(drawing):
    state = drawing()
    one, other = state.play("draw fakir"), state.play("draw ivory")
    assert one.view(0) != other.view(0)
    assert any("ivory" in event.text() for event in heard(state, "draw ivory", 0))
    for rival in RIVALS:
        assert heard(state, "draw fakir", rival) == heard(state, "draw ivory", rival) != []
        first, second = one.view(rival), other.view(rival)
        assert first == second
        assert (repr(first), first.svg()) == (repr(second), second.svg())
        assert first.scores() == second.scores()


def test_a_rival_imagines_any_unseen_card_and_the_drawer_only_the_real_one():
    state, rng = sloar().play("draw ivory"), Random(0)
    guesses = Counter(player(state.view(1).sample(rng))["drawn"][0] for _ in range(300))
    assert len(guesses) == 10
    assert guesses["fakir"] > 4 * guesses["ivory"]  # 16 are unseen, against 1
    assert state.view(0).sample(rng) == state


@pytest.mark.parametrize(
    ("heaps", "djinns", "elders", "moves"),
    [
        ("c1 b, c2 b", "", 0, "take c2, drop c1 blue, build 0, end"),
        ("c1 b, c2 b", "echidna", 1, "take c2, drop c1 blue, build 0, end"),
        ("c1 r, c2 r, c4 g", "", 0, "take c2, drop c1 red, skip, end"),
        ("e1 y, e2 y", "", 1, "take e2, drop e1 yellow, skip, end"),
        ("c1 y, c2 y", "lamia", 0, "take c2, drop c1 yellow, palm c1, end"),
        ("d1 y, d2 y", "hagis", 0, "take d2, drop d1 yellow, palace d1, end"),
        ("c1 g, c2 g", "enki", 0, "take c2, drop c1 green, continue, continue, end"),
    ],
)
def test_the_same_questions_are_asked_whatever_was_drawn(heaps, djinns, elders, moves):
    drawing = sloar(heaps, djinns, elders=elders)
    one, other = drawing.play("draw fakir"), drawing.play("draw ivory")
    for move in moves.split(", "):
        assert (one.to_move, one.prompt()) == (other.to_move, other.prompt())
        assert one.view(1) == other.view(1)
        assert heard(one, move, 1) == heard(other, move, 1)
        one, other = one.play(move), other.play(move)
    assert one.to_move == other.to_move == 1


def test_spending_a_fakir_that_all_have_seen_says_nothing_of_the_drawn_card():
    views = {
        arrive(OASIS, 2, "blue", seat(fakirs=1, drawn=[card])).play("build 1").view(1)
        for card in ("fakir", "ivory")
    }
    assert len(views) == 1


def test_a_drawn_card_can_be_spent_or_sold_like_any_other():
    drawing = sloar("c1 b, c2 b")
    built = after(drawing, "draw fakir, take c2, drop c1 blue, build 1")
    assert (player(built)["gold"], player(built)["drawn"]) == (56, [])
    sold = after(drawing, "draw ivory, take c2, drop c1 blue, build 0, offer ivory, sell")
    assert (player(sold)["gold"], field(sold, "discards")) == (55, ["fakir", "ivory"])


def test_a_bot_chooses_the_same_whatever_its_rival_drew():
    drawing = sloar("c1 y, c2 y, a4 gb, a5 g, b5 b, c4 g")
    views = [
        after(drawing, f"draw {card}, take c2, drop c1 yellow, end").view(1)
        for card in ("fakir", "ivory")
    ]
    assert len({tk.bot("greedy", seed=0).choose(view) for view in views}) == 1
