"""In the presenter, work outlasts the tab, the browser and the server."""

import json
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.lab import QUIET, find_browser, free_port
from tests.browser.presenter import PROJECTOR, Room, running_presenter
from tests.catalog.five_tribes_ring.positions import NAME
from tests.files.samples import SAMPLES

FIRST_MOVE = ("take A", "drop blue", "drop blue")


def one_tablet(lab):
    return lab.browser.new_context(viewport=PROJECTOR)


def until_kept(room, text):
    """Closing a whole browser within a moment of a click is beyond a person."""
    room.page.wait_for_function(
        """(text) => {
          indexedDB.open("boardlab").onsuccess = ({ target: { result } }) => {
            result.transaction("files").objectStore("files").getAll().onsuccess = ({ target }) =>
              (window.kept = JSON.stringify(target.result));
          };
          return window.kept?.includes(text);
        }""",
        arg=text,
        polling=100,
    )


@pytest.mark.slow
def test_everything_outlasts_the_browser_and_is_for_that_browser_alone(lab, address):
    def browser():
        launch = lab.browser.browser_type.launch_persistent_context
        options = {"executable_path": find_browser(), "args": QUIET, "viewport": PROJECTOR}
        return closing(launch(Path("profile").resolve(), **options))

    with browser() as monday:
        room = Room.on(monday.new_page(), address)
        room.press("results")
        room.page.locator("[name=files]").set_input_files(SAMPLES / "progress/hand-in.json")
        expect(room.page.locator(".bl-heat")).to_contain_text("باران ۲")
        room.open(NAME, "lesson").move(*FIRST_MOVE)
        setup = room.switch_to("setup")
        setup.press("save-step")
        setup.root.locator("dialog [name=text]").fill("Look at A.")
        room.page.keyboard.press("Escape")
        board = room.switch_to("board")
        board.press("vote")
        board.move("take A")
        room.speak("ja")
        until_kept(room, r"\"lang\":\"ja\"")

    with browser() as friday:
        room = Room.on(friday.new_page(), address)
        expect(room.table().root).to_have_attribute("lang", "ja")
        expect(room.table().root.locator(".bl-votes .bl-bar")).to_have_text("1")
        room.speak("en")
        expect(room.switch_to("lesson").root).to_contain_text("1 of 23 passed")
        setup = room.switch_to("setup")
        setup.press("save-step")
        expect(setup.root.locator("dialog [name=text]")).to_have_value("Look at A.")
        room.page.keyboard.press("Escape")
        room.press("games", "results")
        expect(room.page.locator(".bl-heat")).to_contain_text("باران ۲")
        assert room.errors == []

    stranger = Room.visit(lab.browser, address)
    expect(stranger.open(NAME, "lesson").root).to_contain_text("0 of 23 passed")


@pytest.mark.slow
def test_two_learners_share_a_tablet(lab, address):
    tablet = one_tablet(lab)
    lesson = Room.on(tablet.new_page(), address).open(NAME, "lesson")
    lesson.move(*FIRST_MOVE)
    for name, way in (("Aya", "rename"), ("<b>Ben</b>", "add-learner")):
        lesson.press("who")
        lesson.root.locator("[name=newcomer]").fill(name)
        lesson.press(way)
    expect(lesson.root).to_contain_text("0 of 23 passed")
    lesson.page.keyboard.press("ArrowRight")
    expect(lesson.strip).to_contain_text("This step is for you to answer")
    lesson.page.close()

    room = Room.on(tablet.new_page(), address)
    lesson = room.table()
    rows = lesson.root.locator(".bl-learners .bl-files button")
    expect(rows).to_have_text(["<b>Ben</b>0 of 23 passed", "Aya1 of 23 passed"])
    assert (serious_faults(room.page), room.what_overflows()) == ([], [])
    lesson.press("learner Aya")
    expect(lesson.root.locator(".bl-steps")).to_contain_text("1 of 23 passed")
    lesson.press("who")
    lesson.root.locator('[data-button="afresh"]').click()
    lesson.press("yes")
    expect(lesson.root.locator(".bl-steps")).to_contain_text("0 of 23 passed")


@pytest.mark.slow
def test_two_tabs_lose_none_of_each_others_work(lab, address):
    tablet = one_tablet(lab)
    one, other = (Room.on(tablet.new_page(), address) for _ in range(2))
    first, second = one.open(NAME, "lesson"), other.open(NAME, "lesson")
    answers = other.lobby.get_attribute("data-answer")
    first.move(*FIRST_MOVE)
    until_kept(other, r"\"passed\": true")
    expect(other.lobby).not_to_have_attribute("data-answer", answers)
    second.press("step 3")
    second.press("choice move.take")

    board = one.open("khiva", "board")
    board.settle()
    board.move(board.moves()[0])
    place = board.root.locator(".bl-place").inner_text()
    one.press("board")  # its answer comes after the game has been kept
    other.press("puzzles")
    one.page.reload()
    board = one.table()
    expect(board.root.locator(".bl-offer")).to_be_visible()
    assert one.what_overflows() == []
    board.press("resume-kept")
    expect(board.root.locator(".bl-place")).to_have_text(place)
    expect(board.root.locator(".bl-curtain")).to_be_visible()
    expect(one.open(NAME, "lesson").root).to_contain_text("2 of 23 passed")


def test_what_version_1_kept_in_a_tab_is_taken_over(lab, address):
    place = {"game": NAME, "activity": "lesson.toml", "lang": "en"}
    texts = {
        "place": json.dumps(place),
        "lessons/lesson.toml": (SAMPLES / "lessons/lesson.toml").read_text(encoding="utf-8"),
        "progress/my-blue-practice": (SAMPLES / "progress/progress.json").read_text("utf-8"),
    }
    kept = {f"boardlab:{name}": json.dumps({"text": t, "time": 1}) for name, t in texts.items()}
    page = one_tablet(lab).new_page()
    page.add_init_script(f"Object.assign(sessionStorage, {json.dumps(kept)})")
    room = Room.on(page, address)
    expect(room.table().root).to_contain_text("2 of 5 passed")
    until_kept(room, "boardlab-progress/my-blue-practice.json")


def test_a_browser_that_keeps_nothing_says_so_and_play_goes_on(lab, address):
    page = one_tablet(lab).new_page()
    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }")
    room = Room.on(page, address)
    room.open(NAME, "board").move("take A")
    expect(room.page.locator(".bl-alarm")).to_contain_text("cannot keep your work")


@pytest.mark.slow
def test_the_page_tells_of_a_lost_server_and_comes_back_to_its_game_by_itself(lab, tmp_path):
    port = free_port()
    with running_presenter(tmp_path, port=port) as address:
        room = Room.visit(lab.browser, address)
        room.open(NAME, "lesson").move(*FIRST_MOVE)
        room.switch_to("board").move("take A")
        until_kept(room, "boardlab-games")
    alarm = room.page.locator(".bl-alarm")
    expect(alarm).to_contain_text("comes back by itself")

    with running_presenter(tmp_path, port=port):
        expect(alarm).to_be_empty()
        expect(room.page.locator("main[inert]")).to_have_count(0)
        expect(room.table().root.locator(".bl-log")).to_contain_text("from A")
        expect(room.switch_to("lesson").root).to_contain_text("1 of 23 passed")
        room.page.close()
