from random import Random

import pytest

import toolkit as tk
from tests.catalog.khiva.positions import khiva, seat
from tests.teaching.quizzes import quiz_on
from toolkit.model.syllabus import episode_of
from toolkit.records.node import Node
from toolkit.search.work import finish
from toolkit.teaching.practice.making import asked_in, ways_to_ask
from toolkit.teaching.practice.questions import find_question

SPARE = ("black 3, black 4", "pink 4, pink 5")


def before_last_pick(first, second, one=None, two=None, **spots):
    """P1 has picked. It is for P2 to play the second card."""
    players = seat(f"{first}, {SPARE[0]}", **one or {}), seat(f"{second}, {SPARE[1]}", **two or {})
    return khiva(*players, **spots).play(f"play {first}").play("pass black 4")


def asked(rule, first, second, **position):
    return quiz_on(rule, before_last_pick(first, second, **position), f"play {second}")


@pytest.mark.parametrize(
    ("rule", "card", "spots", "answer", "mistake"),
    [
        ("camel.steps", "white 2", {"white": (0, 1)}, "space:0:3", "space:0:2"),
        ("camel.back", "white 3", {"white": (1, 2)}, "space:0:2", "space:0:1"),
        ("camel.back", "white 2", {"white": (1, 2)}, "space:0:1", "city"),
        ("camel.jump", "white 2", {"green": (0, 1)}, "space:0:3", "space:0:2"),
        ("camel.overshoot", "white 4", {"white": (0, 3)}, "space:0:5", "space:0:3"),
    ],
)
def test_a_walk_is_answered_on_the_board(rule, card, spots, answer, mistake):
    quiz = asked(rule, card, "blue 1", **spots)
    assert quiz.place(quiz.answer) == answer and mistake in map(quiz.place, quiz.mistakes)


@pytest.mark.parametrize(
    ("rule", "first", "second", "one", "answer", "mistake"),
    [
        ("choose.two", "white 1", "blue 1", {}, 2, 1),
        ("camel.lowest", "white 3", "white 1", {}, "1", "0"),
        ("camel.consolation", "white 3", "white 1", {"gems": 1}, 2, 1),
        ("camel.boost", "white 1", "blue 1", {"gems": 3}, 2, 3),
        ("camel.boost", "white 2", "blue 1", {"gems": 3}, 1, 2),
        ("space.1", "white 1", "blue 1", {}, 1, 2),
        ("space.2", "white 2", "blue 1", {}, "carpet", "gems"),
        ("space.3", "white 3", "blue 1", {"gems": 2}, 4, 3),
        ("space.4", "white 4", "blue 1", {"gems": 3}, "choice", "carpet"),
        ("space.4", "white 4", "blue 1", {"gems": 2}, "carpet", "choice"),
        # The white camel carries tea worth 5.
        ("space.5", "white 5", "blue 1", {"unscored": ["white 4", "pink 3"]}, 9, 12),
        ("score.tea", "white 5", "blue 1", {"tea": [6]}, 11, 5),
        ("score.carpets", "white 5", "blue 1", {"unscored": ["white 4", "pink 3"]}, 4, 7),
    ],
)
def test_a_quiz_has_the_rules_answer_and_a_mistake(rule, first, second, one, answer, mistake):
    quiz = asked(rule, first, second, one=one)
    assert quiz.answer == answer and mistake in quiz.mistakes


def test_the_mover_is_rewarded_on_a_rivals_road():
    assert asked("space.who", "white 1", "blue 1", white=(1, 4)).answer == "0"


def test_a_walk_with_two_twists_is_not_asked():
    state = before_last_pick("white 3", "blue 1", white=(1, 2), green=(0, 1))
    (asker,) = state.game.syllabus.quizzes["camel.back"]
    assert asker(episode_of(state, "play blue 1")) is None


def test_a_tie_goes_to_more_tea_sets():
    state = khiva(seat("white 1, white 2", tea=[6]), seat("blue 1, blue 2", tea=[2, 4]))
    assert quiz_on("score.winner", state, "play white 1").answer == "1"


@pytest.mark.parametrize("rule", ["camel.steps", "camel.back", "space.3"])
def test_the_picture_has_no_footprints_and_the_answer_is_then_played_out(rule):
    game = tk.load("khiva")
    question = finish(asked_in(ways_to_ask(game, rule)[0], game, rule, Random(0)))
    state, told = question.state, []
    assert not state.facts.players[state.to_move].playing  # a picked card shows its camel's way
    for move in question.line:
        state, told = state.play(move), told + state.explain(move)
    assert all(reason in told for reason in question.reasons)


@pytest.mark.parametrize(
    ("rule", "first", "second", "position"),
    [
        ("camel.lowest", "white 3", "white 1", {}),
        ("camel.consolation", "white 1", "white 3", {}),
        ("camel.back", "white 1", "blue 3", {"blue": (0, 2)}),
        ("space.who", "white 3", "blue 1", {"blue": (0, 4)}),
        ("space.3", "white 3", "blue 3", {}),  # P1's own two gems do not count
    ],
)
def test_only_the_right_card_does_what_is_asked(rule, first, second, position):
    state = before_last_pick(first, second, **position)
    question = find_question(rule, state, state.game.syllabus)
    lines = [[f"play {second}", "pass pink 5"], ["play pink 4", "pass pink 5"]]
    assert [question.verdict_at(Node(state).reach(line)) for line in lines] == [True, False]
    assert question.verdict_at(Node(state).reach(lines[0][:1])) is None


def test_no_card_is_asked_for_if_the_rivals_draw_would_come_before_its_camel():
    state = before_last_pick("white 2", "blue 3")
    assert find_question("space.3", state, state.game.syllabus) is None
