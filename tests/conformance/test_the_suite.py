"""The suite accepts a sound game with secrets, and catches each kind of fault in one."""

from fractions import Fraction

import pytest

from tests.conformance.checks import check_game
from tests.conformance.sealed_bids import Facts


@pytest.mark.parametrize("players", [2, 3])
def test_the_core_carries_secrets_simultaneous_choices_and_interruptions(sealed_bids, players):
    for seed in range(6):
        check_game(sealed_bids({"players": players}), seed)


FAULTS = {
    "pieces appeared": ("census", lambda game, facts: {"bids": len(facts.bids)}),
    "odds do not sum": (
        "chances",
        lambda game, facts: {"toss 1": Fraction(1, 3), "toss 3": Fraction(1, 3)},
    ),
    "unknown rule": ("refuse", lambda game, facts, move, tell: tell("no.such", "rule")),
    "is well formed": (
        "refuse",
        lambda game, facts, move, tell: tell("core.notation", "unknown", move=move),
    ),
    "does not give the state back": (
        "read_position",
        lambda game, position: Facts(tuple(position["bids"])),
    ),
    "no scoring rule": ("score_lines", lambda game, facts, seat: {"bid": 0}),
    "a winner is not ahead": (
        "rank",
        lambda game, facts, seat: (-game.score_lines(facts, seat)["score.prize"],),
    ),
    "was not told": ("conceal", lambda game, facts, seat: facts),
    "does not fit its view": (
        "imagine",
        lambda game, facts, seat, rng: facts._replace(bids=(1,) * len(facts.bids)),
    ),
}


@pytest.mark.parametrize("complaint", FAULTS)
def test_a_fault_is_caught(sealed_bids, monkeypatch, complaint):
    monkeypatch.setattr(sealed_bids, *FAULTS[complaint])
    with pytest.raises(AssertionError, match=complaint):
        for seed in range(20):
            check_game(sealed_bids({"players": 2}), seed)
