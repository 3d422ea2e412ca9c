"""What a game tells the searches that they may skip must make no difference."""

import gc
from itertools import product
from random import Random

import pytest

import toolkit as tk
from tests.search.test_bots import finished
from toolkit.catalog.five_tribes.forecast import wide_turns
from toolkit.coach import review
from toolkit.search import places, ratings, verdicts
from toolkit.search.finder import best_turn_by_move, find_turns
from toolkit.search.sources import judged
from toolkit.search.work import finish


def states_of(name, seed, **options):
    state, rng = tk.load(name, **options).new(seed), Random(seed)
    while moves := state.moves():
        yield state
        state = state.play(rng.choice(moves))


@pytest.mark.parametrize("players", [2, 5])
def test_khiva_s_scoreless_moves_leave_the_same_scores_at_the_end_of_the_turn(players):
    def scores_after(state):
        while not state.at_turn_start:
            state = state.play(state.moves()[-1])
        return tuple(state.scores())

    verbs = set()
    for state in states_of("khiva", 1, players=players):
        if state.moves()[0].startswith(state.game.scoreless_moves):
            verbs.add(state.moves()[0].split()[0])
            assert len({scores_after(state.play(move)) for move in state.moves()}) == 1
    assert verbs == set(state.game.scoreless_moves)


@pytest.mark.parametrize("turns", [1, 2])
def test_following_one_of_the_ring_games_late_draws_changes_no_value(monkeypatch, turns):
    lines = (states_of("five-tribes-ring", seed, setup="three") for seed in range(8))
    purchases = [state for line in lines for state in line if state.facts.stage == "buy"]
    states = sorted(purchases, key=lambda state: max(map(len, state.facts.regions)))[:3]

    def values():
        found = finish(verdicts.look_ahead(states, 10**6, most_turns=turns))
        return [found[state].values[0] for state in states]

    quick = values()
    for state in states:
        monkeypatch.setattr(state.game, "late_draws", ())
    assert len(quick) == 3 and quick == pytest.approx(values())


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("name", ["karesansui", "five-tribes"])
def test_one_outlook_has_one_score_and_one_set_of_signs(name, players):
    seen, met_again = {}, 0
    for state in states_of(name, 2, players=players):
        game = state.game
        ends = [state.play(move) for move in state.moves()]
        if name == "five-tribes" and state.facts.stage == "drop":
            ends = [turn.end for turn in finish(find_turns(state))]
        for facts, seat in product([end.facts for end in ends], range(players)):
            if game.outlook(facts, seat) is not None:
                found = game.signs(facts, seat), game.score_sheet(facts, seat)
                met_again += game.outlook(facts, seat) in seen
                assert seen.setdefault(game.outlook(facts, seat), found) == found
    assert met_again > len(seen)


def test_the_best_turns_in_five_tribes_are_those_that_trying_every_line_finds(monkeypatch):
    starts = [each for each in states_of("five-tribes", 3) if each.facts.stage == "take"][:24:4]
    found = [tk.best_turns(state, None) for state in starts]
    monkeypatch.setattr(wide_turns, "_may_use_the_board", lambda *_: True)
    assert found == [tk.best_turns(state, None) for state in starts]


def test_each_moves_best_turn_is_worth_what_trying_every_line_finds(monkeypatch):
    starts = [each for each in states_of("five-tribes", 3) if each.facts.stage in ("take", "drop")]

    def values():
        found = [finish(best_turn_by_move(state, judged)) for state in starts[:70:7]]
        return [judged(turn.end)[0] for turns in found for turn in turns.values()]

    quick = values()
    monkeypatch.setattr(wide_turns, "_may_use_the_board", lambda *_: True)
    assert quick == pytest.approx(values())


def test_work_leaves_the_garbage_collector_as_it_found_it():
    def work():
        yield None
        assert gc.get_threshold() > usual
        raise KeyError

    usual = gc.get_threshold()
    with pytest.raises(KeyError):
        finish(work())
    assert gc.get_threshold() == usual


@pytest.mark.parametrize("seed", [2, 4])
def test_a_review_solves_every_choice_that_a_hint_would(monkeypatch, seed):
    monkeypatch.setattr(ratings, "ENDING_NODES", 3000)
    monkeypatch.setattr(ratings, "NODES", 500)
    game = tk.load("five-tribes-ring", rounds=2)
    line = finished(game, {0: "random", 1: "random"}, seed).node.line()
    choices = finish(review.review(line)).choices
    views = [each.node.parent.state.view(each.ratings.seat) for each in choices]
    solved = [finish(ratings.rate_from_view(view)).is_solved for view in views]
    assert [each.ratings.is_solved for each in choices] == solved
    assert set(solved) == {True, False}


def test_a_second_look_finds_what_a_hint_does():
    states = [each for each in states_of("karesansui", 1) if each.facts.stage == "lay"][2:5]
    for view in (state.view(state.to_move) for state in states):
        looks = ratings.Looks(view)
        finish(looks.glance())
        assert finish(looks.rate()).verdicts == finish(ratings.rate_from_view(view)).verdicts


def test_a_turn_far_too_wide_for_a_search_is_not_begun(monkeypatch):
    state = tk.load("five-tribes").new(seed=7)
    for bid in ("bid 1", "bid 0", "bid 0", "bid 0"):
        state = state.play(bid)
    after = [state.play(move) for move in state.moves()]
    with monkeypatch.context() as patch:
        patch.setattr(verdicts, "_search_turns", None)
        assert finish(verdicts.look_ahead(after, 500)) is None
    monkeypatch.setattr(state.game, "search_turns", None)  # so it is tried, and indeed fails
    assert finish(verdicts.look_ahead(after, 500)) is None


def test_a_search_that_forgets_its_places_finds_the_same(monkeypatch):
    view = tk.load("five-tribes-ring").new(seed=7).view(0)

    def values():
        return {m: each.values for m, each in finish(verdicts.estimate(view, 200)).items()}

    remembering = values()
    monkeypatch.setattr(places, "PLACES_KEPT", 1)
    assert values() == remembering
