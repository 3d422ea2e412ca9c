from random import Random

import pytest

import toolkit as tk
from tests.catalog.karesansui.positions import ALL_BUT_ONE, FULL, acting, garden, karesansui
from tests.teaching.quizzes import quiz_on
from toolkit.catalog.karesansui.practice.gardens import PATTERNS
from toolkit.records.node import Node
from toolkit.teaching.practice.questions import find_question

SIX = "ssss ssss mmss/ssss wsss ssss"
GAME = tk.load("karesansui")


def choosing(player, rival=None):
    return karesansui(player, rival or {}, stage="choose", drawn="wsss")


@pytest.mark.parametrize(
    ("rule", "fields", "move", "answer", "mistake"),
    [
        ("action.meditate", {"virtue": 2}, "meditate", 3, 2),
        ("action.meditate", {"virtue": 6}, "meditate", 6, 7),
        ("action.walk", {}, "walk b1", "b1", "b2"),
        ("stone.price", {"virtue": 5}, "stone small a2", 5, 2),
        ("stone.column", {"virtue": 1}, "stone flat a2", "a2", "b1"),
        ("stone.bonus-walk", {"virtue": 1}, "stone flat a1", "bonus", "draw"),
        ("stone.bonus-walk", {"virtue": 1}, "stone flat a2", "draw", "bonus"),
        ("gardener.use", {"gardener": "mason"}, "meditate", "refused", "allowed"),  # no stone
        ("gardener.abbot", {"gardener": "abbot", "virtue": 4}, "gardener", 6, 7),
        ("gardener.zenami", {"gardener": "zenami"}, "gardener", 8, 7),
        ("gardener.sesshu", {"gardener": "sesshu"}, "gardener", 7, 9),
        ("score.sand", {}, "meditate", 4, 5),
        ("score.moss", {}, "meditate", 2, 1),
        ("score.breaks", {}, "meditate", -6, -3),  # b1 and c1, b1 and b2, a2 and b2
    ],
)
def test_a_quiz_has_the_rules_answer_and_a_likely_mistake(rule, fields, move, answer, mistake):
    quiz = quiz_on(rule, acting(garden(SIX, **fields)), move)
    assert quiz.answer == answer and mistake in quiz.mistakes


@pytest.mark.parametrize(
    ("rule", "fields", "rival", "answer"),
    [
        ("store.one", {}, {}, "allowed"),
        ("store.one", {"held": "mmss"}, {}, "refused"),
        ("discard.cost", {}, {}, "refused"),
        ("end.closing", {"virtue": 1}, garden(FULL), "refused"),
        ("steal.when", {}, {"virtue": 1}, "lay"),
        ("steal.when", {}, {"virtue": 2}, "steal"),
    ],
)
def test_the_position_decides_about_the_drawn_tile(rule, fields, rival, answer):
    assert quiz_on(rule, choosing(garden("ssss", **fields), rival), "place").answer == answer


def test_a_tile_that_touches_only_at_a_corner_is_the_first_wrong_option():
    quiz = quiz_on("place.adjacent", choosing(garden("ssss")).play("place"), "lay b1 wsss")
    assert (quiz.place(quiz.answer), quiz.mistakes[0]) == ("cell:0:b1", "b2")


def test_the_fifteenth_tile_from_the_holding_space_stores_the_drawn_one():
    state = choosing(garden(ALL_BUT_ONE, held="mmss")).play("place held")
    assert quiz_on("store.last", state, "lay e3 mmss").answer == "stored"


@pytest.mark.parametrize(("last", "points"), [("swss", 5), ("wsss", 0)])
def test_a_row_must_be_mirrored_and_not_copied(last, points):
    state = acting(garden(f"wsss ssss mmss ssss {last}"))
    assert quiz_on("score.symmetry", state, "meditate").answer == points


@pytest.mark.parametrize("rule", [*PATTERNS, "score.symmetry", "score.circles"])
def test_a_staged_garden_is_possible_and_does_not_always_score_alike(rule):
    states = [GAME.syllabus.start(GAME, rule, Random(seed)) for seed in range(40)]
    assert all(GAME.position(state.to_position()) == state for state in states)
    assert len({state.score_sheet(0)[rule] for state in states}) > 1


@pytest.mark.parametrize(
    ("rule", "tiles", "right", "wrong"),
    [
        ("score.circles", "ssws sssw/swss", "lay b2 wsss", "lay b2 ssws"),
        ("score.sand", "ssss ssss/mmss", "lay c1 wsss", "lay b2 wsss"),
        ("score.breaks", "mmmm mmmm/mmss", "lay a3 ssws", "lay b2 wsss"),
    ],
)
def test_a_tile_is_judged_as_soon_as_it_is_laid(rule, tiles, right, wrong):
    state = choosing(garden(tiles)).play("place")
    question = find_question(rule, state, GAME.syllabus)
    assert [question.verdict_at(Node(state).play(move)) for move in (right, wrong)] == [True, False]


def test_only_a_stone_under_the_monk_earns_a_step():
    state = acting(garden(SIX, virtue=1))
    question, moves = find_question("stone.bonus-walk", state, GAME.syllabus), state.moves()
    assert [m for m in moves if question.verdict_at(Node(state).play(m))] == ["stone flat a1"]
