"""The suite accepts a sound game with secrets, and catches each kind of fault in one."""

from fractions import Fraction

import pytest

import toolkit as tk
from tests.conformance.sealed_bids import Facts
from tests.screens.page import frame


@pytest.mark.parametrize("players", [2, 3])
def test_the_core_carries_secrets_simultaneous_choices_and_interruptions(sealed_bids, players):
    assert tk.check_game(sealed_bids({"players": players}), games=6, whole_picture=True).games == 6


FAULTS = {
    "pieces appeared": ("census", lambda game, facts: {"bids": len(facts.bids)}),
    "odds do not sum": (
        "odds",
        lambda game, facts: {"toss 1": Fraction(1, 3), "toss 3": Fraction(1, 3)},
    ),
    "unknown rule": ("refusal", lambda game, facts, move, tell: tell("no.such", "rule")),
    "is well formed": (
        "refusal",
        lambda game, facts, move, tell: tell("core.notation", "unknown", move=move),
    ),
    "does not give the state back": (
        "from_position",
        lambda game, position: Facts(tuple(position["bids"])),
    ),
    "no scoring rule": ("score_sheet", lambda game, facts, seat: {"bid": 0}),
    "a winner is not ahead": (
        "rank",
        lambda game, facts, seat: (-game.score_sheet(facts, seat)["score.prize"],),
    ),
    "was not told": ("view", lambda game, facts, seat: facts),
    "does not fit its view": (
        "sample",
        lambda game, facts, seat, rng: facts._replace(bids=(1,) * len(facts.bids)),
    ),
}


@pytest.mark.parametrize("complaint", FAULTS)
def test_a_fault_is_caught(sealed_bids, monkeypatch, complaint):
    monkeypatch.setattr(sealed_bids, *FAULTS[complaint])
    with pytest.raises(tk.BrokenPromise, match=complaint):
        tk.check_game(sealed_bids)


def test_a_failure_names_the_promise_the_seed_and_moves_that_lead_to_it(sealed_bids, monkeypatch):
    monkeypatch.setattr(sealed_bids, "census", lambda game, facts: {"": 1 // (facts.prize - 3) * 0})
    with pytest.raises(tk.BrokenPromise, match="'pieces': ZeroDivisionError") as caught:
        tk.check_game("sealed-bids", seed=5)
    failure = caught.value
    assert failure.promise == "pieces" and failure.seed >= 5 and failure.moves[-1] == "toss 3"
    assert f"seed {failure.seed}, after the moves {failure.moves}" in str(failure)


def test_a_picture_may_leave_moves_out_unless_it_must_be_whole(sealed_bids, monkeypatch):
    monkeypatch.setattr(sealed_bids, "draw", lambda game, facts, canvas: None)
    assert tk.check_game(sealed_bids).games == 20
    assert frame(tk.Board(tk.load("sealed-bids").new(), see_all=True))["otherMoves"] == [
        "bid 1",
        "bid 2",
    ]
    with pytest.raises(tk.BrokenPromise, match=r"the picture leaves out \['bid 1', 'bid 2'\]"):
        tk.check_game(sealed_bids, whole_picture=True)
