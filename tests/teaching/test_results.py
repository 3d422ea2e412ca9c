import csv
import io
import json
import shutil
from pathlib import Path

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import NAME
from tests.screens.page import ask, click, downloads_of, frame, request
from tests.teaching.lessons import TWO_BEST, TWO_TURNS, lesson_file, puzzle

WRONG, RIGHT = "take A, drop blue, drop yellow", "take A, drop yellow, drop blue"


def hand_in(lesson, learner, folder="class"):
    files = downloads_of(lesson)
    request(lesson, "hand_in", learner=learner)
    ((name, content),) = files.items()
    Path(folder).mkdir(parents=True, exist_ok=True)
    Path(folder, name).write_bytes(content)
    return Path(folder, name)


def at_the_match(*lines, progress=False):
    """A learner who has tried these lines in the step that teaches `action.blue`."""
    lesson = tk.Lesson(NAME, progress=progress)
    request(lesson, "step", index=3)
    for line in lines:
        request(lesson, "restart")
        click(lesson, line)
    return lesson


@pytest.fixture(scope="module")
def handed_in(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    hand_in(at_the_match(RIGHT), "Aya", folder)
    hand_in(at_the_match(WRONG, WRONG, RIGHT), "باران", folder)
    hand_in(at_the_match(WRONG), "=SUM(1,2)", folder)
    return folder


@pytest.fixture
def folder(handed_in):
    return shutil.copytree(handed_in, "class")


def marks(results, rule):
    sheet = frame(results)["sheet"]
    at = [each["id"] for each in sheet["rules"]].index(rule)
    return {each["name"]: each["marks"][at] for each in sheet["learners"]}, sheet["means"][at]


def slips_in(results):
    slips = frame(results)["sheet"]["slips"]
    return [(each["step"], f"{each['how']} {each['wrong']}".strip(), each["who"]) for each in slips]


def test_marks_tell_a_clean_pass_from_a_second_try_a_failure_and_no_try(folder):
    results = tk.Results(folder)
    assert marks(results, "action.blue") == ({"Aya": 100, "باران": 50, "=SUM(1,2)": 0}, 50)
    hand_in(at_the_match(), "Dan")
    assert marks(tk.Results(folder), "action.blue")[0]["Dan"] is None
    assert "land.loot" not in [rule["id"] for rule in frame(results)["sheet"]["rules"]]


def test_a_wrong_move_counts_once_for_each_learner(folder):
    """The blue meeple had to be dropped last. What came after it made no difference."""
    assert slips_in(tk.Results(folder)) == [
        ("Make a match", "Played: drop blue on B", "2 learners")
    ]
    assert "Bに青を置く" in slips_in(tk.Results(folder, lang="ja"))[0][1]


def test_a_wrong_answer_comes_with_its_question():
    lesson = tk.Lesson("karesansui", progress=False)
    step = next(each for each in lesson.steps if each.form.answer.isdigit())
    wrong = next(choice for choice in step.form.choices if choice != step.form.answer)
    request(lesson, "step", index=lesson.steps.index(step))
    request(lesson, "answer", choice=wrong)
    results = tk.Results(hand_in(lesson, "Aya").parent)
    assert slips_in(results) == [(step.title, f"Answered: {wrong}", "1 learner")]
    assert frame(results)["sheet"]["slips"][0]["question"] == step.form.task


def test_the_csv_has_headings_in_words_and_keeps_names_as_text(folder):
    hand_in(at_the_match(RIGHT), "007")
    tk.Results(folder).save("marks.csv")
    raw = Path("marks.csv").read_bytes()
    assert raw.startswith(b"\xef\xbb\xbf")
    rows = csv.DictReader(io.StringIO(raw.decode("utf-8-sig")))
    titles = [f"{tk.load(NAME).rules[rule].title()} (%)" for rule in ("action.blue", "land.loot")]
    assert [
        [row[name] for name in ("Learner", "Steps passed", "Wrong tries", *titles)] for row in rows
    ] == [
        ["'007", "1", "0", "100", ""],
        ["'=SUM(1,2)", "0", "1", "0", ""],
        ["Aya", "1", "0", "100", ""],
        ["باران", "1", "2", "50", ""],
    ]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("bad.json", "{", "not valid JSON"),
        ("bad.json", "", "empty"),
        ("bad.json", '{"format": "boardlab-record"}', "not a Boardlab progress file"),
        ("bad.json", '{"format": "boardlab-progress", "version": 9}', "newer format"),
        ("bad.json", '{"format": "boardlab-progress", "version": 1, "lesson": "x"}', "Hand in"),
        ("essay.docx", "PK", "ends in .json"),
    ],
)
def test_one_bad_file_is_reported_and_the_rest_are_read(folder, name, content, cause):
    Path(folder, name).write_text(content)
    Path(folder, ".DS_Store").write_text("")
    results = tk.Results(folder)
    (problem,) = results.problems
    assert problem.startswith(f"{name}: ") and cause in problem
    assert len(frame(results)["sheet"]["learners"]) == 3


def names(results):
    return [each["name"] for each in frame(results)["sheet"]["learners"]]


def choose(results, *files):
    return request(results, "files", [f.read_bytes() for f in files], files=[f.name for f in files])


def test_two_pupils_with_one_name_and_the_same_results_are_two():
    first, second = (hand_in(at_the_match(RIGHT), "Aya") for _ in range(2))
    assert first != second
    shutil.copy(first, "class/Aya (1).json")
    results = tk.Results("class")
    assert names(results) == ["Aya", "Aya"]
    assert ["is a copy of" in problem for problem in results.problems] == [True]


@pytest.mark.parametrize("order", [1, -1])
def test_a_later_hand_in_replaces_the_earlier_in_whatever_order_they_are_read(order):
    lesson = at_the_match(WRONG)
    monday = hand_in(lesson, "Aya", "monday")
    request(lesson, "restart")
    click(lesson, RIGHT)
    friday = hand_in(lesson, "Aya", "friday")
    results = tk.Results()
    for file in [monday, friday][::order]:
        choose(results, file)
    for each in (results, tk.Results(), tk.Results(".")):
        assert (names(each), marks(each, "action.blue")[1]) == (["Aya"], 50)


def test_files_chosen_later_join_the_class_which_is_kept_until_it_is_removed(folder):
    first, *others = sorted(Path(folder).iterdir())
    results = tk.Results()
    choose(results, first)
    choose(results, *others)
    assert names(results) == names(tk.Results()) == ["=SUM(1,2)", "Aya", "باران"]
    request(results, "remove", person=frame(results)["sheet"]["learners"][1]["person"])
    assert names(tk.Results()) == ["=SUM(1,2)", "باران"]
    request(results, "clear")
    assert frame(tk.Results())["sheet"] is None
    assert len(list(Path(folder).iterdir())) == 3


def test_a_hand_in_holds_the_lesson_and_the_puzzles():
    at_the_match(RIGHT, progress=True)
    puzzles = tk.Lesson(f"{NAME}-puzzles")
    ask(puzzles, "hint")
    hand_in(puzzles, "Aya")
    results = tk.Results("class")
    assert {lesson for lesson, _ in frame(results)["lessons"]} == {NAME, f"{NAME}-puzzles"}
    request(results, "lesson", lesson=NAME)
    assert marks(results, "action.blue")[0] == {"Aya": 100}


def test_two_lessons_with_one_id_have_a_sheet_each():
    for state, learner in ((TWO_TURNS, "Aya"), (TWO_BEST, "Ben")):
        lesson = tk.Lesson(lesson_file(puzzle(state)), progress=False)
        ask(lesson, "hint")
        hand_in(lesson, learner)
    assert [title for _, title in frame(tk.Results("class"))["lessons"]] == ["Mine (1 learner)"] * 2


def test_files_collected_from_learners_folders_are_named_after_those():
    at_the_match(RIGHT, progress=f"class/kim/boardlab-progress/{NAME}.json")
    assert marks(tk.Results("class"), "action.blue") == ({"kim": 100}, 100)


def test_a_teachers_own_lesson_needs_no_lesson_file_and_has_a_sheet_of_its_own(folder):
    lesson = tk.Lesson(lesson_file(puzzle(rules=["land.loot"])), progress=False)
    click(lesson, "take D")
    hand_in(lesson, "Aya")
    Path("mine.json").unlink()
    results = tk.Results()
    choose(results, *Path(folder).iterdir())
    assert frame(results)["lesson"] == NAME
    request(results, "lesson", lesson="mine")
    (column,) = frame(results)["sheet"]["rules"]  # a poor move breaks no rule
    assert (column["title"], marks(results, column["id"])) == ("One", ({"Aya": 0}, 0))


def test_handed_in_progress_can_be_gone_on_from_and_adds_nothing_twice():
    path = hand_in(at_the_match(WRONG, RIGHT), "Aya")
    lesson = tk.Lesson(NAME, progress="here.json")
    click(lesson, "take A, drop blue, drop blue")
    request(lesson, **ask(lesson, "load", file=str(path))["notice"]["remedies"][0])
    contents = ask(lesson, "load", file=str(path))["contents"]
    assert [at for at, step in enumerate(contents["steps"]) if step["isPassed"]] == [0, 3]
    assert json.loads(Path("here.json").read_text())["steps"]["match"]["wrong"] == [WRONG]


def test_a_hand_in_needs_a_name_and_a_folder_must_exist():
    assert "Type your name" in request(at_the_match(), "hand_in", learner=" ")["notice"]["text"]
    with pytest.raises(tk.InvalidInput, match="nowhere: there is no such folder"):
        tk.Results("nowhere")


def choose_as(results, *files):
    """As from a folder, whose name is part of each file's."""
    contents, paths = [f.read_bytes() for f in files], [f.as_posix() for f in files]
    return request(results, "folder", contents, files=paths)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("has_begun", [True, False])
def test_an_earlier_hand_in_that_shares_its_puzzles_with_the_later_is_no_copy(order, has_begun):
    ask(puzzles := tk.Lesson(f"{NAME}-puzzles"), "hint")
    if has_begun:
        at_the_match(WRONG, progress=True)
    monday = hand_in(puzzles, "Aya", "monday")
    at_the_match(RIGHT, progress=True)
    friday = hand_in(puzzles, "Aya", "friday")
    results = tk.Results()
    for file in [monday, friday][::order]:
        choose_as(results, file)
    assert (
        frame(results)["notes"]
        == frame(tk.Results())["notes"]
        == [
            f"monday/{monday.name} is an earlier hand-in. "
            f"The same learner's later one, friday/{friday.name}, counts."
        ]
    )


@pytest.mark.parametrize("order", [1, -1])
def test_a_later_hand_in_with_fewer_passes_is_pointed_out(order):
    monday = hand_in(lesson := at_the_match(RIGHT), "Aya", "monday")
    request(lesson, "afresh")
    friday = hand_in(lesson, "Aya", "friday")
    results = tk.Results()
    for file in [monday, friday][::order]:
        choose(results, file)
    fewer, again = frame(results)["notes"]
    assert fewer.startswith("Aya has fewer passes in")
    assert fewer.endswith("0 in the later hand-in, which counts, and 1 in an earlier one.")
    assert again == f"{friday.name} was handed in more than once. The later work counts."


def test_a_file_with_other_marks_and_the_same_time_is_no_copy():
    data = json.loads(hand_in(at_the_match(RIGHT), "Aya").read_bytes())
    next(iter(data["steps"].values()))["passed"] = True
    Path("class/edited.json").write_text(json.dumps(data))
    results = tk.Results("class")
    assert "but different work. Only Aya-" in results.problems[0]
    assert frame(results)["sheet"]["learners"][0]["passed"] == "1/23"


def test_added_files_are_counted_and_their_lesson_is_shown(folder):
    ask(puzzles := tk.Lesson(f"{NAME}-puzzles", progress=False), "hint")
    results, dans = tk.Results(), hand_in(puzzles, "Dan", "late")
    assert choose(results, *Path(folder).iterdir())["notice"]["text"] == "3 files were added."
    assert choose(results, dans)["notice"]["text"] == "1 file was added."
    assert names(results) == ["Dan"]
    assert choose(results, dans)["notice"]["text"] == "No new hand-in was found."
    assert names(results) == ["Dan"]


def test_files_that_come_in_several_requests_are_counted_together(folder):
    results = tk.Results()
    for at, file in enumerate(Path(folder).iterdir()):
        request(results, "files", [file.read_bytes()], files=[file.name], is_more=at > 0)
    assert frame(results)["notice"]["text"] == "3 files were added."
