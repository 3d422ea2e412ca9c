from pathlib import Path

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import NAME
from tests.screens.page import ask, click, frame, request, settle
from toolkit.catalog.features import games_with
from toolkit.teaching.step import right_choices


@pytest.mark.slow(unless="five-tribes]")
@pytest.mark.parametrize("name", games_with("lesson"))
def test_a_whole_lesson_can_be_passed_through_the_widget(name):
    lesson = tk.Lesson(name)
    for index, step in enumerate(lesson.steps):
        card = request(lesson, "step", index=index)["card"]
        if card["choices"]:
            assert {choice["mark"] for choice in card["choices"]} == {None}
            request(lesson, "answer", choice=right_choices(step)[0])
        elif card["canShow"]:
            request(lesson, "show")
        while settle(lesson)["takesMoves"]:
            if step.kind != "play" or frame(lesson)["log"]["at"] < 12:
                assert ask(lesson, "hint")["card"]["hint"]
            click(lesson, lesson.screen.course.attempt.suggestion())
        assert frame(lesson)["card"]["verdict"] == "passed", step
    assert all(step["isPassed"] for step in frame(tk.Lesson(name))["contents"]["steps"])


def test_a_wrong_move_is_explained_by_the_rules():
    lesson = tk.Lesson(NAME, progress=False)
    request(lesson, "step", index=3)
    card = click(lesson, "take A, drop blue, drop yellow")["card"]
    assert card["verdict"] == "failed"
    assert "No match: C held no yellow" in card["explanation"][0]
    assert list(Path().iterdir()) == []


def test_the_board_takes_no_move_during_a_question():
    lesson = tk.Lesson(NAME, progress=False)
    request(lesson, "step", index=1)
    assert "Answer the question" in click(lesson, "take D")["notice"]["text"]
    assert lesson.state == lesson.steps[1].state


def test_an_unknown_lesson_is_refused_with_the_nearest():
    with pytest.raises(tk.InvalidInput, match=f"did you mean '{NAME}'"):
        tk.Lesson("five-tribes-rnig")
