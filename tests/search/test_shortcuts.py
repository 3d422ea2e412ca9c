"""What a game tells the searches that they may skip must make no difference."""

import gc
from random import Random

import pytest

import toolkit as tk
from tests.search.test_bots import finished
from toolkit.catalog.five_tribes.forecast import wide_turns
from toolkit.coach import review
from toolkit.search import ratings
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


@pytest.mark.parametrize("players", [2, 3])
def test_one_outlook_in_karesansui_has_one_score_and_one_set_of_signs(players):
    seen, met_again = {}, 0
    for state in states_of("karesansui", 2, players=players):
        game = state.game
        for facts in (state.play(move).facts for move in state.moves()):
            for seat in range(players):
                found = game.signs(facts, seat), game.score_sheet(facts, seat)
                met_again += game.outlook(facts, seat) in seen
                assert seen.setdefault(game.outlook(facts, seat), found) == found
    assert met_again > len(seen)


def test_the_best_turns_in_five_tribes_are_those_that_trying_every_line_finds(monkeypatch):
    starts = [each for each in states_of("five-tribes", 3) if each.facts.stage == "take"][:24:4]
    found = [tk.best_turns(state, None) for state in starts]
    monkeypatch.setattr(wide_turns, "_may_use_the_board", lambda *_: True)
    assert found == [tk.best_turns(state, None) for state in starts]


def test_work_leaves_the_garbage_collector_as_it_found_it():
    def work():
        yield None
        assert gc.get_threshold() > usual
        raise KeyError

    usual = gc.get_threshold()
    with pytest.raises(KeyError):
        finish(work())
    assert gc.get_threshold() == usual


def test_a_review_that_stops_trying_to_solve_finds_what_one_that_never_stops_does(monkeypatch):
    monkeypatch.setattr(ratings, "ENDING_NODES", 3000)
    monkeypatch.setattr(ratings, "NODES", 500)
    game = tk.load("five-tribes-ring", rounds=2)
    line = finished(game, {0: "random", 1: "random"}, 4).node.line()

    def gaps():
        return [(each.node, each.gap) for each in finish(review.review(line)).choices]

    found, ending = gaps(), finish(review.judge_ending(line))
    assert review.UNSOLVED_IN_A_ROW < len(ending) < len(found)
    monkeypatch.setattr(review, "UNSOLVED_IN_A_ROW", len(line))
    assert found == gaps()
