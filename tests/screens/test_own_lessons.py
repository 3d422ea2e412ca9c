"""Writing a lesson in the set-up, and finding it again in the classroom's menu."""

from pathlib import Path

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import NAME
from tests.screens.page import ask, click, downloads_of, frame, request
from tests.screens.test_classroom import STEP, opened, set_up, visit
from tests.teaching.lessons import TWO_BEST
from toolkit.teaching.plan import load_plan

SHOW = STEP | {"kind": "show"}


@pytest.mark.parametrize(
    "name", ["my-five-tribes-ring", "第一学期の授業で使う五つの部族の練習問題その"]
)
def test_two_lessons_never_share_an_id(name):
    ids = set()
    for _ in range(2):
        ask(set_up(tk.Classroom(NAME)), "step", **SHOW | {"file": name})
        ids.add(load_plan(f"{name}.toml").id)
        Path(f"{name}.toml").unlink()
    assert len(ids) == 2


def test_a_second_press_adds_nothing():
    setup = set_up(tk.Classroom(NAME))
    ask(setup, "step", **STEP)
    assert "has this step already" in ask(setup, "step", **STEP)["notice"]["text"]
    assert len(load_plan("mine.toml").steps) == 1


def test_a_step_is_deleted_and_the_lesson_downloaded_on_a_later_visit():
    browser = {}
    downloads_of(setup := set_up(visit(browser)))
    for title in ("One", "Two", "Three"):
        ask(setup, "step", **SHOW | {"title": title, "text": title})
    request(setup, "draft", **SHOW | {"title": "Half written"})

    files = downloads_of(setup := opened(visit(browser), "setup"))
    assert request(setup, "open_step")["dialog"]["draft"]["title"] == "Half written"
    assert request(setup, "open_lessons")["dialog"]["steps"] == ["One", "Two", "Three"]
    for _ in range(2):  # the second is a late click, on a list that is out of date
        request(setup, "delete_step", file="mine.toml", index=1, title="Two")
    request(setup, "download_lesson", file="mine.toml")
    Path("mine.toml").write_bytes(files["mine.toml"])
    assert [step.title for step in load_plan("mine.toml").steps] == ["One", "Three"]


def test_a_lesson_whose_last_step_was_deleted_takes_a_new_one():
    setup = set_up(tk.Classroom(NAME))
    ask(setup, "step", **SHOW)
    assert (
        request(setup, "delete_step", file="mine.toml", index=0, title="Mine")["dialog"]["steps"]
        == []
    )
    ask(setup, "step", **SHOW | {"title": "Anew"})
    assert [step.title for step in load_plan("mine.toml").steps] == ["Anew"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text.replace('"show"', '"show').encode(), "mistake in line"),
        (lambda text: text.replace("Mine", "授業").encode("shift_jis"), "save it as UTF-8"),
        (lambda text: text.replace(NAME, "five-tribes-rnig").encode(), f"did you mean '{NAME}'"),
        (lambda text: text.replace("format", "fromat").encode(), "format"),
    ],
)
def test_a_lesson_that_cannot_be_read_is_named_in_the_menu(spoil, cause):
    ask(set_up(tk.Classroom(NAME)), "step", **SHOW)
    Path("bad.toml").write_bytes(spoil(Path("mine.toml").read_text()))
    Path("values.toml").write_text("point = 3")
    menu = frame(tk.Classroom(NAME).children[0])
    [problem] = menu["unread"]
    assert problem.startswith("bad.toml: ") and cause in problem
    assert [row["file"] for row in menu["lessons"]] == ["mine.toml"]


def test_another_lesson_under_the_same_name_replaces_none_in_the_browser():
    ask(set_up(tk.Classroom(NAME), TWO_BEST), "step", **SHOW)
    room = visit({})
    downloads_of(setup := set_up(room))
    ask(setup, "step", **SHOW)
    lobby = room.children[0]
    for _ in range(2):
        request(lobby, "upload", [Path("mine.toml").read_bytes()], files=["mine.toml"])
    rows = request(lobby, "game", game=NAME)["lessons"]
    assert [row["file"] for row in rows] == ["mine-2.toml", "mine.toml"]
    assert len(request(lobby, "remove_lesson", file="mine.toml")["lessons"]) == 1


def edited(setup):
    click(setup, "clear board, put A, put C")


def with_other_options(setup):
    request(setup, "options", options={"players": 3})


def taken_up_again(setup):
    edited(setup)
    setup.screen.start_from(TWO_BEST)
    click(setup, "put A")
    for _ in range(2):
        request(setup, "undo")


@pytest.mark.parametrize("build", [edited, lambda setup: None, with_other_options, taken_up_again])
def test_a_half_written_step_comes_back_with_its_position(build):
    browser = {}
    build(setup := set_up(visit(browser)))
    request(setup, "draft", **SHOW | {"title": "Half written"})
    left = setup.screen.built()

    visit(browser)  # a visit on which nothing is done
    files = downloads_of(setup := visit(browser).children[1])
    assert frame(setup)["offers"] == []
    ask(setup, "step", **request(setup, "open_step")["dialog"]["draft"])
    Path("mine.toml").write_bytes(files["mine.toml"])
    [step] = load_plan("mine.toml").steps
    assert (step.title, step.state) == ("Half written", left)


@pytest.mark.parametrize("is_presenter", [True, False])
def test_versions_of_a_lesson_are_told_apart_and_none_is_listed_twice(is_presenter):
    setup, versions = set_up(tk.Classroom(NAME)), []
    for title in ("One", "Two"):
        ask(setup, "step", **SHOW | {"title": title, "text": title})
        versions.append(Path("mine.toml").read_bytes())
    first, second = versions
    lobby = (visit({}) if is_presenter else tk.Classroom(NAME)).children[0]
    uploads = {
        "mine.toml": second,
        "mine (1).toml": first,
        "mine (2).toml": second,
        "mailed.toml": first.replace(b"\n", b"\r\n"),
    }
    for name, content in uploads.items():
        request(lobby, "upload", [content], files=[name])
    rows = request(lobby, "game", game=NAME)["lessons"]
    assert [row["text"] for row in rows] == ["mine (1).toml · 1 step", "mine.toml · 2 steps"]
    assert all(row["time"] for row in rows)
