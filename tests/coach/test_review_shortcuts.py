"""A review saves work in several ways, none of which may make a finding wrong."""

from statistics import fmean, stdev

import pytest

import toolkit as tk
from tests.screens.test_review import RECORDS
from tests.search.test_bots import finished
from tests.search.test_shortcuts import states_of
from tests.search.toy_games import Shuttle
from toolkit.coach import judging, review
from toolkit.search import ratings, verdicts
from toolkit.search.budget import Budget
from toolkit.search.depth_first import Search
from toolkit.search.sources import scored
from toolkit.search.work import finish


@pytest.mark.parametrize("seed", [2, 4])
def test_a_review_solves_every_choice_that_a_hint_would(monkeypatch, seed):
    monkeypatch.setattr(ratings, "ENDING_NODES", 3000)
    for module in (ratings, judging):
        monkeypatch.setattr(module, "NODES", 500)
    game = tk.load("five-tribes-ring", rounds=2)
    line = finished(game, {0: "random", 1: "random"}, seed).node.line()
    choices = finish(review.review(line)).choices
    views = [each.node.parent.state.view(each.ratings.seat) for each in choices]
    solved = [finish(ratings.rate_from_view(view)).is_solved for view in views]
    assert [each.ratings.is_solved for each in choices] == solved
    assert set(solved) == {True, False}


def test_an_ending_solved_backwards_gives_each_choice_the_values_that_it_has_alone():
    line = finished(
        tk.load("five-tribes-ring", rounds=2), {0: "random", 1: "random"}, 4
    ).node.line()
    solved = [each for each in finish(review.review(line)).choices if each.ratings.is_solved]
    for each in solved:
        alone = Search(True, Budget(), judge=scored).solve(each.node.parent.state, None)
        _, by_move = finish(alone)
        assert {move: each.ratings.values(move) for move in by_move} == by_move
    assert len(solved) > 3


def test_a_shared_table_takes_in_nothing_that_rests_on_a_cycle():
    table = {}
    search = Search(True, Budget(), table=table)
    finish(search.solve(Shuttle({}).new(), None))
    assert search.met_cycle and not table


def test_a_glance_that_goes_on_from_the_turn_s_earlier_ones_finds_what_it_would_alone():
    this_turn, compared = {}, 0
    for state in list(states_of("five-tribes-ring", 3))[:30]:
        if state.at_turn_start:
            this_turn.clear()
        if state.to_move != tk.CHANCE:
            view, had_some = state.view(state.to_move), bool(this_turn)
            shared = finish(judging.glance(view, "", this_turn))
            alone = finish(judging.glance(view, "", {}))
            if all(shared.verdict(m).turns == alone.verdict(m).turns for m in view.moves()):
                assert shared.verdicts == alone.verdicts
                compared += had_some
    assert compared > 10


@pytest.mark.slow
def test_the_luck_of_secret_choices_favours_neither_the_first_seat_nor_the_better():
    games = (finished(tk.load("khiva"), {0: "greedy", 1: "random"}, seed) for seed in range(5))
    reviews = (finish(review.review(each.node.line())) for each in games)
    lucks = [each.points[0] for found in reviews for each in found.luck if each.kind == "reveal"]
    assert abs(fmean(lucks)) < 2 * stdev(lucks) / len(lucks) ** 0.5


def test_sampling_stops_early_only_for_a_suspect_that_is_no_mistake():
    view = tk.load("khiva").new(seed=7).view(0)
    whole = finish(ratings.rate_from_view(view))
    best, *_, worst = whole.ranked
    assert whole.gap(worst).points > 1.5
    assert finish(ratings.rate_from_view(view, suspect=worst)) == whole
    assert len(finish(ratings.rate_from_view(view, suspect=best)).verdicts[best]) < ratings.DEALS


def test_a_late_draw_has_the_luck_that_a_search_of_the_next_turn_gives():
    line = tk.Record.load(RECORDS / "ring-lost-by-p1.json").node.path()
    states = [node.state for node in line]
    largest = 0
    for before in (each for each in states if each.facts.stage == "reveal"):
        after = {move: before.play(move) for move in before.moves()}
        found = finish(verdicts.look_ahead(list(after.values()), ratings.NODES // 2, 2))
        values = {move: found[state].values[0] for move, state in after.items()}
        record = tk.Record(before)
        record.play(best := max(values, key=values.get))
        luck = finish(review.review(record.node.line())).luck_of(0, "draw")
        assert luck == pytest.approx(
            values[best] - sum(p * values[m] for m, p in before.odds().items())
        )
        largest = max(largest, luck)
    assert largest > 0.1


@pytest.mark.parametrize(
    ("name", "seed"), [("karesansui", 1), ("five-tribes-ring", 3), ("khiva", 1)]
)
def test_a_review_rates_each_mistake_as_a_hint_does(name, seed):
    line = finished(tk.load(name), {0: "random", 1: "random"}, seed).node.line()
    mistakes = finish(review.review(line[:25])).mistakes
    for each in mistakes:
        hinted = finish(ratings.rate_from_view(each.node.parent.state.view(each.ratings.seat)))
        assert each.gap == judging.choice_in(hinted, each.node).gap
    assert mistakes


def test_a_draw_has_its_luck_although_a_held_tile_makes_the_turn_very_wide():
    def is_wide(facts):
        return facts.stage == "draw" and facts.player.held and 4 <= facts.player.laid <= 10

    before = next(each for each in states_of("karesansui", 1) if is_wide(each.facts))
    lucks = {}
    for move in before.moves():
        record = tk.Record(before)
        record.play(move)
        lucks[move] = finish(review.review(record.node.line())).luck_of(before.facts.turn, "draw")
    assert max(lucks.values()) > 0.5
    assert sum(odds * lucks[move] for move, odds in before.odds().items()) == pytest.approx(0)


def test_a_glance_tries_the_gardener_only_if_it_was_used():
    state = next(each for each in states_of("karesansui", 1) if "gardener" in each.moves())
    view = state.view(state.to_move)
    assert list(finish(judging.glance(view, "gardener", {})).verdicts) == state.moves()
    assert [
        *finish(judging.glance(view, "meditate", {})).verdicts,
        "gardener",
    ] == state.moves()
