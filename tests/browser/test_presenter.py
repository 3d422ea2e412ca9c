"""`boardlab present`, on a projector's screen."""

import json
import re
from itertools import cycle
from pathlib import Path

import pytest
from playwright.sync_api import expect

import toolkit as tk
from tests.browser.axe import serious_faults
from tests.browser.explorer import Tree
from tests.browser.presenter import Room
from tests.catalog.five_tribes_ring.positions import NAME
from tests.teaching.lessons import TWO_TURNS
from toolkit.catalog.features import games_with
from toolkit.screens.classroom.screen import activities_of
from toolkit.teaching.plan import load_plan

CARD_FITS = """async (card) => {
  await new Promise(requestAnimationFrame);
  return card.scrollHeight <= card.clientHeight + 1;
}"""
ENDING = "clear board, put A, put B, tool red, put D, last turn"


@pytest.fixture
def room(lab, address):
    room = Room.visit(lab.browser, address)
    yield room
    assert room.errors == []
    assert [each for each in room.addresses if not each.startswith((address, "blob:"))] == []


def download(page, click):
    with page.expect_download() as started:
        click()
    path = Path(started.value.suggested_filename)
    started.value.save_as(path)
    return path


def test_it_listens_on_loopback(address):
    assert address.startswith("http://127.0.0.1:")


def test_each_visitor_has_a_game_of_their_own(lab, room, address):
    other = Room.visit(lab.browser, address)
    ours, theirs = room.open(NAME, "board"), other.open(NAME, "board")
    ours.move("take A")
    theirs.move("take B")
    expect(ours.root.locator(".bl-log")).not_to_contain_text("from B")
    expect(theirs.root.locator(".bl-log")).not_to_contain_text("from A")
    assert "import" not in room.page.locator("body").inner_text()


@pytest.mark.slow
@pytest.mark.parametrize(("name", "lang"), list(zip(games_with(), cycle(["ja", "en", "fa"]))))
def test_everything_fits_the_screen_in_large_type(room, name, lang):
    room.speak(lang)
    assert room.what_overflows() == []
    room.press(name)
    assert room.what_overflows() == []
    first, *others = activities_of(name)
    room.press(first)
    for activity in (*others, first):
        table = room.switch_to(activity)
        table.settle()
        box = table.root.locator(".bl-picture > svg").bounding_box()
        assert box["height"] > 330 and box["y"] + box["height"] <= 720, activity
        assert room.what_overflows() == [], activity
    assert table.root.evaluate("root => parseFloat(getComputedStyle(root).fontSize)") >= 18
    steps = load_plan(name).steps if first == "lesson" else ()
    for number in range(2, len(steps) + 1):
        table.press(f"step {number}")
        assert table.root.locator(".bl-card").evaluate(CARD_FITS), number
        assert room.what_overflows() == [], number


def test_a_lessons_card_is_fitted_again_when_the_window_changes(room):
    lesson = room.open(NAME, "lesson")
    score_line = lesson.root.locator(".bl-scores tbody tr").first
    expect(score_line).to_be_visible()
    cramped = room.page.add_style_tag(content=".bl-root.bl-lesson { max-height: 300px }")
    expect(score_line).to_be_hidden()
    cramped.evaluate("style => style.remove()")
    expect(score_line).to_be_visible()


def test_the_news_of_a_turn_is_not_cut_off(room):
    board = room.open("khiva", "board")
    strip = board.root.locator(".bl-strip")
    for _ in range(4):
        board.move(board.moves()[0])
    board.settle()
    room.page.mouse.move(0, 0)
    expect(strip).to_contain_text("Meanwhile")
    room.page.evaluate("new Promise(requestAnimationFrame)")
    assert strip.evaluate("e => e.scrollHeight - e.clientHeight") <= 2


def test_the_address_follows_the_place_and_back_leads_to_the_place_before(room):
    room.open(NAME, "lesson")
    assert room.page.url.endswith(f"/?game={NAME}&activity=lesson")
    room.page.go_back()
    expect(room.page.locator(".bl-game-menu")).to_be_visible()


def test_a_clicker_steps_through_a_lesson_a_record_and_a_tree(room):
    lesson = room.open(NAME, "lesson")
    lesson.press("answers")
    for _ in range(4):
        lesson.key("PageDown")
    expect(lesson.root.locator(".bl-card")).to_contain_text("Step 2 of")
    lesson.key("PageUp")
    expect(lesson.root.locator(".bl-card")).to_contain_text("Step 1 of")

    record = tk.Record(TWO_TURNS)
    for move in ("take D", "drop red", "take A", "drop blue"):
        record.play(move)
    record.save("game.json")
    board = room.switch_to("board")
    board.press("load")
    with board.answered():
        board.root.locator("[name=upload]").set_input_files("game.json")
    for key, place in (("ArrowLeft", "3 / 4"), ("PageUp", "2 / 4"), ("ArrowRight", "3 / 4")):
        board.key(key)
        expect(board.root.locator(".bl-place")).to_have_text(place)
    board.press("autoplay")
    board.settle()
    assert board.totals() == [1, 2]

    room.switch_to("explorer")
    tree = Tree(room.page, 1)
    tree.settle()  # its rows are put in order when their values come
    tree.select("take C")
    tree.expect_crumbs("take C")
    tree.key("PageUp")
    tree.expect_crumbs()


def test_arrows_and_rings_make_no_move_and_go_with_the_position(room):
    board, mouse = room.open(NAME, "board"), room.page.mouse
    marks = board.root.locator(".bl-ink > :not(.bl-ink-cursor)")
    region = board.root.locator('[data-move="take A"]').bounding_box()
    x, y = region["x"] + region["width"] / 2, region["y"] + region["height"] / 2
    room.lobby.locator('[data-button="pen"]').click()
    mouse.click(x, y)
    ring = marks.bounding_box()
    assert (ring["x"] + ring["width"] / 2, ring["y"] + ring["height"] / 2) == pytest.approx(
        (x, y), abs=2
    )
    for key in ("Enter", "ArrowDown", "ArrowRight", "ArrowRight", "Enter", "Escape"):
        room.page.keyboard.press(key)
    assert marks.evaluate_all("all => all.map((mark) => mark.tagName)") == ["circle", "path"]
    expect(board.root.locator(".bl-place")).to_have_text("0 / 0")
    board.move("take A")
    expect(marks).to_have_count(0)


@pytest.mark.slow
def test_set_up_vote_and_save_a_puzzle_then_solve_it_hand_in_and_see_the_results(room):
    page, setup = room.page, room.open(NAME, "setup")
    setup.move(*ENDING.split(", "))
    setup.press("save-step")
    setup.root.locator("[name=title]").fill("<b>Blue</b>")
    lesson_file = download(page, lambda: setup.press("submit"))
    assert load_plan(lesson_file).steps[0].kind == "puzzle"

    with room.changing():
        setup.root.locator('[data-button="to-board"]').click()
    board = room.table()
    board.press("vote")
    board.move("take D", "take D", "take B")
    widths = [bar.bounding_box()["width"] for bar in board.root.locator(".bl-bar i").all()]
    assert widths[0] == pytest.approx(2 * widths[1], abs=1)
    board.press("play-out take B")
    board.settle()
    expect(board.root.locator(".bl-log")).to_contain_text("The last meeple, blue")
    board.press("reveal")
    board.settle()
    expect(board.root.locator(".bl-best")).to_contain_text(re.compile("take A.*proved"))
    assert serious_faults(page) == []

    room.press("game", lesson_file.name)
    lesson = room.table()
    expect(lesson.root.locator(".bl-step-title")).to_have_text("<b>Blue</b>")
    lesson.move("take D")
    expect(lesson.root.locator(".bl-verdict")).to_contain_text("Best play goes on")
    lesson.press("hand-in")
    lesson.root.locator("[name=learner]").fill("<i>Aya</i>")
    handed_in = download(page, lambda: lesson.press("submit"))
    assert json.loads(handed_in.read_text())["learner"] == "<i>Aya</i>"

    Path("class").mkdir()
    handed_in.rename("class/aya.json")
    Path("class/broken.json").write_text("{")
    room.press("games")
    assert serious_faults(page) == []
    room.press("results")
    page.locator("[name=folder]").set_input_files("class")
    expect(page.locator(".bl-heat tbody th")).to_have_text(["Class", "<i>Aya</i>"])
    expect(page.locator(".bl-slips")).to_contain_text("take D")
    expect(page.locator(".bl-results-body")).to_contain_text("class/broken.json: not valid JSON")
    assert serious_faults(page) == []
    table = download(page, page.locator('[data-button="csv"]').click)
    assert table.read_text(encoding="utf-8-sig").splitlines()[1].startswith("<i>Aya</i>,")


def test_pointing_at_a_node_shows_its_board_and_the_keys_outlast_a_button(lab, address):
    room = Room.visit(lab.browser, address)
    room.open("tic-tac-toe", "explorer")
    tree = Tree(room.page, 1)
    tree.settle()
    room.page.mouse.move(*tree.find("b2"))
    expect(tree.root.locator(".bl-glance svg")).to_be_visible()
    expect(tree.pane.locator(".bl-tip")).to_contain_text("b2")
    tree.press("tab watch")
    tree.settle()
    tree.press("last")
    expect(tree.root.locator(".bl-tree-controls button:focus")).to_have_count(1)
    assert room.errors == []
