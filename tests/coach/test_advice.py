from fractions import Fraction
from random import Random

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import ring
from tests.catalog.khiva.positions import example as khiva_example
from tests.search.toy_games import TEXTBOOK, Blind, Nested
from toolkit.coach.advice import advise
from toolkit.coach.review import review
from toolkit.model.abilities import MayBeSmall
from toolkit.search.ratings import rate_from_view
from toolkit.search.work import finish

pytestmark = pytest.mark.usefixtures("sealed_bids")

LAST_TURN = {"p2": {"proviso": False}, "market": [], "turn": 39}


def reviewed(state, moves):
    record = tk.Record(state)
    for move in moves.split(", "):
        record.play(move)
    return finish(review(record.node.line()))


def mistakes(findings):
    return [(each.node.move, each.ratings.seat, each.gap.points) for each in findings.mistakes]


def test_advice_is_a_whole_turn_with_its_reason_and_its_gain_by_rule():
    advice = finish(advise(ring("by,,bb,,g", **LAST_TURN).view(1)))
    assert advice.plan.moves == ["take A", "drop yellow", "drop blue"]
    assert [event.rule for event in advice.plan.events][:2] == ["land.control", "action.blue"]
    assert advice.why.best.now == {1: {"score.blue": 3}}
    assert advice.gap.basis == "proved"


def test_advice_names_the_moves_that_are_just_as_good():
    advice = finish(advise(Nested([5, 2, 5]).new().view(0)))
    assert (advice.plan.moves, advice.as_good) == (["pick 0"], ["pick 2"])
    assert (advice.why.other.moves, advice.gap.points) == (["pick 1"], 3)


def test_a_rivals_hand_cannot_sway_the_coach():
    deals = [khiva_example().view(0).sample(Random(seed)) for seed in range(3)]
    first, *others = (finish(rate_from_view(deal.view(0), effort=0.1)) for deal in deals)
    assert others == [first, first]


def test_each_mistake_is_charged_to_its_maker_at_its_true_cost():
    findings = reviewed(Nested(TEXTBOOK).new(), "pick 2, pick 0")
    assert mistakes(findings) == [("pick 2", 0, 3 - 2), ("pick 0", 1, 14 - 2)]
    assert [each.why().best.moves for each in findings.mistakes] == [["pick 0"], ["pick 2"]]
    assert [verdict.values[0] for verdict in findings.course.values()] == [3, 2, 14]


def test_an_equal_move_is_no_mistake():
    assert mistakes(reviewed(Nested([5, 2, 5]).new(), "pick 2")) == []


def test_a_good_bet_that_loses_is_bad_luck_and_a_bad_bet_that_wins_is_a_mistake():
    unlucky = reviewed(Nested([3, (10, 0)]).new(), "pick 1, pick 1")
    assert (mistakes(unlucky), unlucky.luck_of(0, "draw")) == ([], -5)
    lucky = reviewed(Nested([7, (10, 0)]).new(), "pick 1, pick 0")
    assert (mistakes(lucky), lucky.luck_of(0, "draw")) == ([("pick 1", 0, 2)], 5)


def test_luck_is_measured_against_the_decks_odds():
    # The score cards average 38/22.
    findings = reviewed(ring("g,g,,,", **LAST_TURN), "take A, drop green, draw 3")
    assert mistakes(findings) == []
    assert findings.luck_of(1, "draw") == pytest.approx(3 - Fraction(38, 22))


def test_a_wrong_guess_at_a_secret_is_luck_and_not_a_mistake():
    findings = reviewed(Blind([[8, -8], [-8, 8]]).new(), "pick 0, pick 1")
    assert mistakes(findings) == []
    assert findings.luck_of(0, "reveal") < -3 < 3 < findings.luck_of(1, "reveal")


class SmallBlind(Blind, MayBeSmall):
    def is_small(self):
        return True


@pytest.mark.parametrize("moves", ["pick 0, pick 0", "pick 1, pick 0", "pick 1, pick 1"])
def test_a_poor_secret_choice_is_not_counted_again_as_bad_luck(moves):
    # The second row costs 7 and the first column 2, whatever the other picks.
    [luck] = reviewed(SmallBlind([[8, 6], [1, -1]]).new(), moves).luck
    assert luck.points == pytest.approx((0, 0))


def test_a_secret_choice_that_is_worse_whatever_the_rival_does_is_a_mistake():
    findings = reviewed(Blind([[8, 6], [1, -1]]).new(), "pick 1, pick 1")
    assert [mistake[:2] for mistake in mistakes(findings)] == [("pick 1", 0)]


@pytest.mark.parametrize(("meeples", "is_forced"), [("bb", True), ("bg", False)])
def test_a_hint_says_that_there_is_no_other_move_only_if_the_whole_turn_is_forced(
    meeples, is_forced
):
    game = tk.load("five-tribes-ring")
    state = game.position({"regions": [meeples, "", "", "", ""], "market": []})
    assert ("no other move" in tk.hint(state.view(0)).text()) == is_forced


def test_a_hint_gives_no_figure_for_an_estimated_gap_that_rounds_to_nothing():
    advice = tk.hint(tk.load("khiva").new(seed=3).play("play blue 4").view(0))
    assert 0 < advice.gap.points < 0.05
    assert advice.text().endswith("about the same. That is too close to call.")
