import json
from pathlib import Path

import ipywidgets
import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import NAME, regions
from tests.screens.page import ask, click, downloads_of, frame, request
from tests.teaching.lessons import TWO_TURNS, lesson_file, puzzle
from toolkit.catalog.features import games_with
from toolkit.screens.classroom.app import AppScreen
from toolkit.screens.classroom.screen import ACTIVITIES, activities_of
from toolkit.storage.stores import MemoryStore
from toolkit.teaching.plan import load_plan
from toolkit.teaching.proof import flaws_of

STEP = {"file": "mine", "kind": "puzzle", "title": "Mine", "text": "", "gain": 2}


def opened(room, activity):
    request(room.children[0], "activity", name=activity)
    return room.children[1]


def visit(browser, game=NAME, lang="en", lessons=()):
    """The presenter's screen, in widgets. `browser` stands for the visitor's storage."""
    store = MemoryStore()
    store.fill(json.loads(json.dumps(browser)))
    store.mirror = lambda change: browser.update({change["keep"]: change["entry"]})
    screen = AppScreen(store, game, lang, lessons)
    screen.answer({"action": "arrive", "address": ""})
    room = tk.Classroom.__new__(tk.Classroom)
    room._carry(screen, {})
    return room


def set_up(room, state=TWO_TURNS):
    opened(room, "setup").screen.start_from(state)
    return room.children[1]


@pytest.mark.slow(unless="ring")
@pytest.mark.parametrize("name", games_with())
def test_every_activity_opens_follows_the_language_and_is_kept(name):
    before = len(ipywidgets.widgets.widget._instances)
    room = tk.Classroom(name)
    first = [opened(room, activity) for activity in activities_of(name)]
    request(room.children[0], "lang", lang="ja")
    assert [opened(room, activity) for activity in activities_of(name)] == first
    assert {json.loads(each._context)["lang"] for each in first} == {"ja"}
    room.close()
    assert len(ipywidgets.widgets.widget._instances) == before


def test_a_position_is_clicked_together_then_played_and_explored():
    room = tk.Classroom(NAME)
    click(opened(room, "setup"), "clear board, put A, put C, tool red, put A")
    for activity, kind in (("board", tk.Board), ("explorer", tk.Explorer)):
        request(opened(room, "setup"), "hand_on", activity=activity)
        assert isinstance(room.children[1], kind)
        assert regions(room.children[1].state) == "br,,b,,"


def test_the_set_up_remembers_the_tool_of_each_tab():
    setup = opened(tk.Classroom("khiva"), "setup")
    camel = [move for move in frame(setup)["previews"] if move.startswith("tool ")][-1]
    picked = click(setup, camel)["picture"]
    on_cards = click(setup, "page cards, tool played")["picture"]
    assert click(setup, "page camels")["picture"] == picked
    assert click(setup, "seat P1, page cards")["picture"] == on_cards


def test_a_board_hands_the_start_of_its_turn_to_the_set_up():
    room = tk.Classroom(NAME)
    board = opened(room, "board")
    start = board.state
    click(board, "take A")
    request(board, "hand_on", activity="setup")
    assert room.children[1].screen.built() == start


def test_a_puzzle_goes_to_the_board_for_a_vote():
    room = tk.Classroom(NAME)
    puzzles = opened(room, "puzzles")
    request(puzzles, "hand_on", activity="board")
    assert room.children[1].state == puzzles.steps[0].state
    assert frame(room.children[1])["teaching"]["canVote"]


def test_an_impossible_position_is_refused_with_the_reason_and_stays():
    room = tk.Classroom(NAME)
    setup = opened(room, "setup")
    assert not click(setup, "clear board" + ", put A" * 12)["isLegal"]
    for action, details in (("hand_on", {"activity": "board"}), ("step", STEP)):
        assert "only 11 blue meeples" in request(setup, action, **details)["notice"]["text"]
    assert room.children[1] is setup and not Path("mine.toml").exists()
    assert request(setup, "undo")["isLegal"]


def test_steps_of_every_kind_are_added_to_a_lesson_that_keeps_its_comments():
    room = tk.Classroom(NAME)
    setup = set_up(room)
    ask(setup, "step", **STEP)
    Path("mine.toml").write_text("# My note\n" + Path("mine.toml").read_text())
    title = 'A "title" \\ with\n[[steps]] <b>'
    for kind in ("move", "show", "play"):
        assert (
            ask(setup, "step", **STEP | {"kind": kind, "title": title})["notice"]["kind"] == "done"
        )
    plan = load_plan("mine.toml")
    assert [(step.kind, step.state) for step in plan.steps] == [
        (kind, TWO_TURNS) for kind in ("puzzle", "move", "show", "play")
    ]
    assert (plan.steps[1].title, list(flaws_of(plan))) == (title, [])
    assert Path("mine.toml").read_text().startswith("# My note")

    lobby = room.children[0]
    [row] = request(lobby, "game", game=NAME)["lessons"]
    assert (row["file"], row["title"]) == ("mine.toml", "mine")
    request(lobby, "own_lesson", file="mine.toml")
    assert click(room.children[1], "take A, drop blue")["card"]["verdict"] == "passed"


@pytest.mark.parametrize("name", games_with("editor"))
def test_every_games_position_survives_a_lesson_file(name):
    setup = opened(tk.Classroom(name), "setup")
    ask(setup, "step", **STEP | {"kind": "show", "file": "درس"})
    assert load_plan("درس.toml").steps[0].state == setup.screen.built()


@pytest.mark.parametrize(
    ("details", "cause"),
    [
        ({"kind": "move", "gain": 3}, "No line of play was found that passes this step"),
        ({"file": "other"}, "that lesson is for 'khiva'"),
    ],
)
def test_a_step_that_would_not_work_is_not_written(details, cause):
    Path("other.toml").write_text('game = "khiva"')
    assert cause in ask(set_up(tk.Classroom(NAME)), "step", **STEP | details)["notice"]["text"]
    assert [(path.name, path.read_text()) for path in Path().glob("*.toml")] == [
        ("other.toml", 'game = "khiva"')
    ]


def test_other_options_keep_the_position_and_undo_brings_the_old_ones_back():
    setup = set_up(tk.Classroom(NAME))
    request(setup, "options", options={"rounds": 5})
    assert (regions(setup.screen.built()), setup.screen.built().game.options["rounds"]) == (
        "b,b,,r,",
        5,
    )
    request(setup, "options", options={"players": 4})
    assert setup.screen.built().game.players == 4
    request(setup, "undo")
    request(setup, "undo")
    assert setup.screen.built() == TWO_TURNS


def test_a_visitor_to_the_presenter_reaches_no_file_of_its_machine():
    tk.Record(TWO_TURNS).save("secret.json")
    room = visit({})
    board = opened(room, "board")
    files = downloads_of(board)
    assert request(board, "open_load")["dialog"]["files"] == []
    assert request(board, "load", file="secret.json")["notice"]["kind"] == "problem"
    assert (
        request(room.children[0], "own_lesson", file="secret.json")["notice"]["kind"] == "problem"
    )
    request(board, "save", file="game")
    click(opened(room, "lesson"), "take A, drop blue, drop blue")
    assert json.loads(files["game.json"])["format"] == "boardlab-record"
    assert [path.name for path in Path().iterdir()] == ["secret.json"]


def test_the_presenter_offers_the_teachers_lesson_with_its_translation():
    Path("mine.ja.ftl").write_text("step-one =\n    .title = 一\n", encoding="utf-8")
    room = visit({}, None, "ja", [lesson_file(puzzle())])
    [row] = frame(room.children[0])["lessons"]
    request(room.children[0], "own_lesson", file=row["file"])
    assert frame(room.children[1])["card"]["title"] == "一"


def test_a_bad_upload_is_named():
    lobby = tk.Classroom().children[0]
    notice = request(lobby, "upload", [b"title = "], files=["week1.toml"])["notice"]
    assert notice["text"].startswith("week1.toml: not valid TOML")


@pytest.mark.slow
def test_a_clicker_goes_through_a_whole_lesson_and_back():
    lesson = tk.Lesson(NAME, progress=False)
    request(lesson, "show_answers", is_on=True)
    for _ in range(200):
        contents = request(lesson, "clicker", by=1)["contents"]
    assert contents["at"] == 22
    only_read = [step.kind == "show" for step in lesson.steps]
    assert [step["isPassed"] for step in contents["steps"]] == only_read
    for _ in range(30):
        contents = ask(lesson, "clicker", by=-1)["contents"]
    assert contents["at"] == 0


def test_only_the_activities_that_a_game_has_are_offered():
    assert activities_of(NAME) == list(ACTIVITIES)
    room = tk.Classroom("tic-tac-toe")
    lobby = room.children[0]
    assert [each["name"] for each in frame(lobby)["activities"]] == ["board", "explorer"]
    assert request(lobby, "activity", name="setup")["notice"]["text"] == "tic-tac-toe has no editor"
    assert not frame(opened(room, "board"))["teaching"]["canEdit"]
    assert frame(opened(tk.Classroom(NAME), "board"))["teaching"]["canEdit"]
