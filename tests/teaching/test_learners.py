"""Progress belongs to one learner and one lesson. A new widget stands for coming back later."""

import json
from pathlib import Path

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import NAME
from tests.screens.page import ask, click, frame, request
from tests.screens.test_classroom import opened, visit
from tests.teaching.lessons import TWO_BEST, TWO_TURNS, lesson_file, puzzle
from tests.teaching.test_results import RIGHT, WRONG, at_the_match, hand_in, marks

FIRST_MOVE = "take A, drop blue, drop blue"
MATCH = 3  # the index of the step that `at_the_match` is at


def passed(lesson):
    return [at for at, step in enumerate(frame(lesson)["contents"]["steps"]) if step["isPassed"]]


def become(lesson, name):
    rows = request(lesson, "learners")["learners"]["rows"]
    return request(lesson, "choose_learner", key=next(r["key"] for r in rows if r["name"] == name))


def remedy(lesson, action):
    wanted = (each for each in frame(lesson)["notice"]["remedies"] if each["action"] == action)
    return request(lesson, **next(wanted))


@pytest.fixture
def shared():
    """Aya has passed the match, and Ben, who is here now, the first step."""
    lesson = at_the_match(RIGHT, progress=True)
    request(lesson, "rename", name="Aya")
    request(lesson, "add_learner", name="Ben")
    click(lesson, FIRST_MOVE)
    return lesson


def test_a_lone_learner_is_never_asked():
    assert frame(at_the_match(RIGHT, progress=True))["learners"] is None
    lesson = tk.Lesson(NAME)
    assert (frame(lesson)["learners"], passed(lesson)) == (None, [MATCH])
    assert remedy(lesson, "learners")["learners"]["takesOthers"]


def test_two_learners_keep_their_work_apart(shared):
    assert passed(shared) == [0]
    become(shared, "Aya")
    assert (passed(shared), shared.step) == ([MATCH], MATCH)


def test_where_there_are_two_nothing_is_done_until_one_is_chosen(shared):
    before = {file: file.read_bytes() for file in Path("boardlab-progress").glob("*.json")}
    lesson = tk.Lesson(NAME)
    assert [row["name"] for row in frame(lesson)["learners"]["rows"]] == ["Aya", "Ben"]
    click(lesson, FIRST_MOVE)
    request(lesson, "hand_in", learner="Ben")
    assert passed(lesson) == []
    assert {file: file.read_bytes() for file in Path("boardlab-progress").glob("*.json")} == before
    become(lesson, "Ben")
    assert passed(lesson) == [0]


def test_a_name_that_is_taken_is_refused(shared):
    assert "on the list already" in request(shared, "add_learner", name=" aya")["notice"]["text"]
    assert frame(shared)["learner"] == "Ben"


@pytest.mark.parametrize(
    ("action", "names"), [("afresh", ["Aya", "Ben"]), ("remove_learner", ["Aya"])]
)
def test_one_starts_afresh_or_leaves_and_the_other_loses_nothing(shared, action, names):
    request(shared, action)
    assert passed(shared) == []
    assert [row["name"] for row in request(shared, "learners")["learners"]["rows"]] == names
    become(lesson := tk.Lesson(NAME), "Aya")
    assert passed(lesson) == [MATCH]


def test_a_classroom_has_one_learner_in_all_its_lessons():
    room = visit({})
    ask(opened(room, "puzzles"), "hint")
    request(opened(room, "lesson"), "add_learner", name="Ben")
    puzzles = opened(room, "puzzles")
    assert frame(puzzles)["learner"] == "Ben"
    assert puzzles.screen.course.progress.of(puzzles.steps[0].id).hints == 0


def test_someone_elses_hand_in_changes_neither_my_passes_nor_my_name():
    theirs = hand_in(at_the_match(RIGHT), "Aya")
    mine = tk.Lesson(NAME)
    click(mine, FIRST_MOVE)
    hand_in(mine, "Ben")
    answer = request(mine, "load", file=str(theirs))
    assert (passed(mine), answer["learner"]) == ([0], "Ben")
    assert answer["notice"]["remedies"] == [{"action": "keep_apart"}]
    assert (remedy(mine, "keep_apart")["learner"], passed(mine)) == ("Aya", [MATCH])
    become(mine, "Ben")
    assert passed(mine) == [0]


def test_my_own_hand_in_from_another_device_is_added_and_i_stay_one_learner():
    at_school = at_the_match(RIGHT)
    at_home = tk.Lesson(NAME)
    request(at_home, "load", file=str(hand_in(at_school, "Aya", "class/monday")))
    request(at_home, "step", index=0)
    click(at_home, FIRST_MOVE)
    friday = hand_in(at_home, "Aya", "class/friday")
    request(at_school, "load", [friday.read_bytes()], file=friday.name)
    assert passed(at_school) == [0, MATCH]
    [row] = frame(tk.Results("class"))["sheet"]["learners"]
    assert row["passed"] == "2/23"


def test_handing_in_under_another_name_asks_who_that_is():
    lesson = at_the_match(RIGHT, progress=True)
    hand_in(lesson, "Aya")
    assert "Who is Ben?" in request(lesson, "hand_in", learner="Ben")["notice"]["text"]
    assert (remedy(lesson, "add_learner")["learner"], passed(lesson)) == ("Ben", [])


@pytest.mark.parametrize("shows_answers", [False, True])
def test_revising_never_lowers_a_mark(shows_answers):
    lesson = at_the_match(RIGHT, WRONG)
    request(lesson, "restart")
    ask(lesson, "hint")
    request(lesson, "show_answers", is_on=shows_answers)
    for _ in range(20):
        if lesson.step == MATCH:
            ask(lesson, "clicker", by=1)
    assert lesson.step == MATCH + 1
    hand_in(lesson, "Aya")
    results = tk.Results("class")
    assert marks(results, "action.blue")[0] == {"Aya": 100}
    assert frame(results)["sheet"]["slips"] == []


@pytest.mark.parametrize("index", [0, 1, 2], ids=["move", "predict", "why"])
def test_the_arrow_key_answers_nothing_for_a_pupil(index):
    lesson = tk.Lesson(NAME, progress=False, step=index)
    for _ in range(5):
        answer = ask(lesson, "clicker", by=1)
    assert (lesson.step, answer["card"]["verdict"]) == (index, "open")
    assert not lesson.screen.course.progress.form.is_begun

    remedy(lesson, "show_answers")
    while frame(lesson)["card"]["verdict"] == "open":
        ask(lesson, "clicker", by=1)
    assert passed(lesson) == []
    assert request(lesson, "restart")["card"]["verdict"] == "open"


def solved(*steps):
    lesson = tk.Lesson(lesson_file(*steps))
    click(lesson, "take A, drop blue")
    assert passed(lesson) == [0]


def test_a_step_keeps_its_mark_under_a_new_id_and_a_new_step_inherits_none():
    solved(puzzle())
    changed = lesson_file(puzzle(TWO_BEST), puzzle(id="renamed", title="Reworded"))
    assert passed(tk.Lesson(changed)) == [1]


def test_a_step_that_is_taken_out_and_put_back_has_its_mark_again():
    other = puzzle(TWO_BEST, id="two")
    solved(puzzle(), other)
    ask(tk.Lesson(lesson_file(other)), "hint")
    assert passed(tk.Lesson(lesson_file(puzzle(), other))) == [0]


def test_another_lesson_with_the_same_id_opens_unpassed_and_spoils_nothing():
    solved(puzzle(TWO_TURNS))
    other = tk.Lesson(lesson_file(puzzle(TWO_BEST), name="other.json"))
    assert passed(other) == []
    ask(other, "hint")
    assert passed(tk.Lesson("mine.json")) == [0]


@pytest.mark.parametrize("has_slips", [True, False], ids=["version 2", "version 1"])
def test_one_wrong_card_is_one_wrong_move_whatever_is_passed_after_it(has_slips):
    for learner, card in (("Aya", "green 3"), ("Ben", "pink 2")):
        lesson = tk.Lesson("khiva", progress=False, step=3)
        click(lesson, "play blue 5")
        ask(lesson, "skip_scenes")
        assert ask(lesson, "move", move=f"pass {card}")["card"]["verdict"] == "failed"
        data = json.loads((file := hand_in(lesson, learner)).read_bytes())
        if not has_slips:
            del data["steps"]["outpost"]["slips"]
        file.write_text(json.dumps(data))
    [slip] = frame(tk.Results("class"))["sheet"]["slips"]
    assert (slip["wrong"], slip["learners"]) == ("play blue 5", 2)


@pytest.mark.parametrize(
    ("answer", "names", "marks"),
    [("add_learner", ["Omid", "Sara"], []), ("rename_as", ["Omid"], [MATCH])],
)
def test_another_name_on_my_work_asks_who_that_is(answer, names, marks):
    lesson = at_the_match(RIGHT, progress=True)
    request(lesson, "rename", name="sara")
    assert request(lesson, "rename", name="Sara")["learner"] == "Sara"
    asked = request(lesson, "rename", name="Omid")
    assert asked["notice"]["text"] == "The work here is Sara's. Who is Omid?"
    assert asked["learner"] == "Sara"
    assert (remedy(lesson, answer)["learner"], passed(lesson)) == ("Omid", marks)
    assert [row["name"] for row in request(lesson, "learners")["learners"]["rows"]] == names


def test_the_hand_in_of_another_who_learns_here_asks_before_it_switches(shared):
    bens = hand_in(shared, "Ben")
    become(shared, "Aya")
    asked = request(shared, "load", file=str(bens))
    assert asked["notice"]["text"] == "This file has the work of Ben. Nothing has been changed yet."
    assert (asked["learner"], passed(shared)) == ("Aya", [MATCH])
    assert (remedy(shared, "add_to_theirs")["learner"], passed(shared)) == ("Ben", [0])
    assert len(request(shared, "learners")["learners"]["rows"]) == 2


def test_answers_are_not_shown_to_the_next_learner(shared):
    assert request(shared, "show_answers", is_on=True)["showsAnswers"]
    assert not become(shared, "Aya")["showsAnswers"]
    request(shared, "step", index=1)
    assert ask(shared, "clicker", by=1)["card"]["verdict"] == "open"
