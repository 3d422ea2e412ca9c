import json
from pathlib import Path

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import NAME
from tests.teaching.lessons import course_of
from toolkit.language.messages import messages_for
from toolkit.search.work import finish
from toolkit.teaching.plan import load_plan
from toolkit.teaching.proof import pass_step

PLAN = load_plan(NAME)
IDS = [step.id for step in PLAN.steps]


def course_at(step_id=None, path="progress.json"):
    course = course_of(PLAN, path)
    if step_id:
        course.go_to(IDS.index(step_id))
    return course


def play(course, moves):
    for move in moves.split(", "):
        course.play(move)
        while course.attempt.is_automatic:
            course.advance()
    return course.attempt.verdict


@pytest.mark.parametrize(
    "moves",
    [
        "take A, drop green, drop white",
        "take C, drop red, drop yellow, drop white",
        "take C, drop yellow, drop red, drop white",
    ],
)
def test_every_line_that_reaches_the_goal_passes(moves):
    assert play(course_at("white"), moves) == "passed"


def test_a_wrong_line_is_played_out_and_taken_back_to_where_it_went_wrong():
    course = course_at("match")
    assert play(course, "take A, drop blue") == "open"
    assert play(course, "drop yellow") == "failed"
    assert course.attempt.record.state.score_sheet(0)["score.loot"] == -1
    course.take_back()
    assert course.attempt.record.moves == ["take A"]
    assert play(course, "drop yellow, drop blue") == "passed"
    assert course.progress.of("match").wrong == ["take A, drop blue, drop yellow"]


def test_written_hints_come_first_and_then_a_move():
    course = course_at("match")
    hints = [finish(course.hint())(messages_for()) for _ in range(3)]
    assert hints == [*course.attempt.form.hints, "Try “take A”."]
    course.play("take E")
    assert "out of reach" in finish(course.hint())(messages_for())


def test_a_question_can_be_tried_again():
    course = course_at("empty-region")
    course.answer("move.drop")
    assert (course.attempt.verdict, course.progress.of("empty-region").passed) == ("failed", False)
    course.answer("move.take")
    assert course.progress.of("empty-region").passed


def test_a_lesson_resumes_in_mid_step():
    course = course_at("first-move")
    play(course, "take A, drop blue, drop blue")
    course.go_to(IDS.index("guided-game"))
    play(course, "take A, drop red, drop blue, drop blue, skip")
    resumed = course_at()
    assert resumed.attempt.record.state == course.attempt.record.state
    assert resumed.progress.of("first-move").passed


def test_two_open_lessons_keep_each_others_progress():
    one, other = course_at("first-move"), course_at("empty-region")
    play(one, "take A, drop blue, drop blue")
    other.answer("move.take")
    progress = course_at().progress
    assert [step for step in IDS if progress.of(step).passed] == ["first-move", "empty-region"]


def test_progress_that_cannot_be_saved_is_reported_and_saved_later():
    Path("blocked").write_text("a file where the folder should be")
    course = course_at("empty-region", path="blocked/progress.json")
    course.answer("move.take")
    assert "blocked" in course.progress.problem
    Path("blocked").unlink()
    course.go_to(0)
    assert course.progress.problem is None
    assert course_at(path="blocked/progress.json").progress.of("empty-region").passed


def test_a_damaged_progress_file_is_refused_and_left_alone():
    Path("progress.json").write_text("{oops")
    with pytest.raises(tk.InvalidInput, match=r"progress\.json: not valid JSON"):
        course_at()
    assert Path("progress.json").read_text() == "{oops"


STEP = {
    "id": "one",
    "kind": "move",
    "title": "One",
    "text": "Text.",
    "task": "Score.",
    "position": {"regions": ["b", "b", "", "", ""], "market": []},
    "goal": {"gain": 2},
}
WHY = {"kind": "why", "goal": None, "choices": ["move.drop", "land.loot"]}
PREDICT = {"kind": "predict", "choices": ["2", "3"], "answer": "3", "then": ["take A", "drop blue"]}


def own_lesson(change):
    step = {name: value for name, value in (STEP | change).items() if value is not None}
    header = {"format": "boardlab-lesson", "version": 1, "id": "own", "game": NAME, "title": "Own"}
    Path("own.json").write_text(json.dumps(header | {"steps": [step]}))
    return load_plan("own.json")


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"goal": None}, "a move step needs the field 'goal'"),
        ({"goal": {}}, "a goal needs at least one"),
        ({"choices": ["a", "b"]}, "'choices' has no place in a move step"),
        ({"rules": ["move.tkae"]}, "did you mean 'move.take'"),
        ({"hint": ["x"]}, "did you mean 'hints'"),
        ({"before": ["take C"]}, r"before: 'take C'.*move\.take"),
        ({"seed": 1}, "either a position or a seed"),
        ({"script": ["draw sikl"]}, "did you mean 'draw silk'"),
        (WHY | {"move": "take A"}, "'take A' is legal here"),
        (WHY | {"move": "take C"}, "none is the rule that is broken, move.take"),
        (PREDICT | {"answer": "4"}, "not one of the choices"),
    ],
)
def test_a_teachers_mistake_is_named_with_its_step(change, complaint):
    with pytest.raises(tk.InvalidInput, match=rf"own\.json: step 1 \(one\): .*{complaint}"):
        own_lesson(change)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"goal": {"gain": 3}}, "no line of play"),
        (PREDICT | {"goal": {"gain": 3}}, "do not bring about"),
    ],
)
def test_the_proof_fails_for_a_step_that_is_untrue(change, complaint):
    with pytest.raises(tk.InvalidInput, match=complaint):
        pass_step(own_lesson(change).steps[0])


def test_a_hint_in_the_guided_game_says_what_its_moves_would_earn():
    course = course_at("guided-game")
    course.play("take A")  # blue, blue and red; D, where the last lands, has a blue and no red
    assert "scores 2 points" in finish(course.hint())(messages_for())
