"""The short path through a lesson, and the closing game that teaches the rest."""

import pytest

import toolkit as tk
from tests.screens.page import click, frame, request, settle
from tests.teaching.lessons import lesson_file, puzzle
from toolkit.teaching.plan import load_plan
from toolkit.teaching.proof import pass_step

RING = "five-tribes-ring"
NEEDED_TO_PLAY = {
    RING: "move.take move.drop move.wrap land.control land.loot action.blue action.yellow "
    "action.red djinn.buy score.loot",
    "khiva": "choose.two camel.steps camel.lowest camel.consolation camel.back camel.jump "
    "camel.overshoot camel.boost space.3 space.5",
    "karesansui": "place.adjacent store.one action.meditate action.walk stone.price stone.column "
    "score.sand score.moss score.breaks score.symmetry",
    "five-tribes": "bid.place move.drop move.no-diagonal move.no-backtrack move.last-match "
    "move.collect move.camel tribe.merchant tribe.builder tribe.assassin",
}


@pytest.mark.parametrize("name", NEEDED_TO_PLAY)
def test_it_teaches_what_is_needed_in_a_dozen_steps_and_ends_with_a_game(name):
    plan = load_plan(name)
    assert set(NEEDED_TO_PLAY[name].split()) <= set(plan.short_rules)
    assert len(plan.short_path) <= 12
    assert plan.steps[plan.short_path[-1]].kind == "play"


def test_it_is_kept_until_the_learner_leaves_it():
    lesson = tk.Lesson(RING)
    assert request(lesson, "path", is_short=True)["contents"]["tally"] == "0 of 10 passed"
    request(lesson, "step", index=3)
    again = tk.Lesson(RING)
    assert frame(again)["contents"]["place"] == "Step 3 of 10"
    request(again, "clicker", by=-1)
    assert again.step == 1
    request(again, "step", index=2)
    assert not request(again, "step", index=3)["contents"]["isShort"]


def test_from_another_step_it_begins_where_work_is_left():
    lesson = tk.Lesson(RING)
    click(lesson, "take A, drop blue, drop blue")
    request(lesson, "step", index=2)
    request(lesson, "path", is_short=True)
    assert lesson.step == 1


def test_the_classroom_offers_it_only_where_there_is_one():
    room = tk.Classroom("tic-tac-toe")
    assert not frame(room.children[0])["hasShortPath"]
    assert request(room.children[0], "game", game="khiva")["hasShortPath"]
    request(room.children[0], "lesson", is_short=True)
    assert frame(room.children[1])["contents"]["isShort"]


def test_a_teacher_can_mark_one():
    plain = tk.Lesson(lesson_file(puzzle()), progress=False)
    assert "no short path" in request(plain, "path", is_short=True)["notice"]["text"]
    marked = tk.Lesson(lesson_file(puzzle(), puzzle(id="two", short=True)), progress=False)
    assert request(marked, "path", is_short=True)["contents"]["place"] == "Step 1 of 1"


def test_it_is_passed_before_its_closing_game():
    course = tk.Lesson(RING).screen.course
    for index in course.plan.short_path[:-1]:
        assert not course.is_short_path_passed
        step = course.plan.steps[index]
        course.progress.note(step.id, [], passed=pass_step(step).verdict == "passed")
    assert course.is_short_path_passed


@pytest.mark.parametrize("has_passed", [False, True])
def test_a_game_teaches_a_rule_once_unless_a_step_has(has_passed):
    start = {"text": "Blue.", "position": {"regions": ["b", "b", "b", "b", "yy"], "market": []}}
    show = {"id": "blue", "kind": "show", "title": "Blue", "rules": ["action.blue"], **start}
    game = {"id": "game", "kind": "play", "title": "Game", "task": "Play.", **start}
    lesson = tk.Lesson(lesson_file(game, show), progress=False)
    if has_passed:
        request(lesson, "step", index=1)
        request(lesson, "step", index=0)
    assert frame(lesson)["card"]["newRules"] == []
    click(lesson, "take A, drop blue")
    assert settle(lesson)["card"]["newRules"] == ([] if has_passed else ["action.blue"])
    click(lesson, lesson.state.moves()[0])
    assert frame(lesson)["card"]["newRules"] == []


def test_a_games_menu_leads_to_a_game_against_a_bot_whose_hand_is_secret():
    room = tk.Classroom("khiva")
    request(room.children[0], "play")
    shown = frame(room.children[1])
    assert (shown["viewer"], shown["players"][0]) == (0, "person") and shown["players"][
        1
    ] != "person"
