"""Real restarts and reloads, and mishaps from which a game must go on."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import toolkit as tk
from tests.browser.axe import serious_faults
from tests.browser.lab import Table, restart, run_all
from tests.browser.presenter import Room
from tests.catalog.five_tribes_ring.positions import EXAMPLE, NAME, example

IMPORT = "import toolkit as tk\n"
START = f"tk.load({NAME!r}).position({EXAMPLE!r})"


def expect_place(board, place):
    expect(board.root.locator(".bl-place")).to_have_text(place)


@pytest.mark.slow
def test_two_notebooks_each_get_their_game_back_after_a_restart_and_a_reload(lab):
    cell = f"{IMPORT}tk.Board({START}, bots={{1: 'greedy'}})"
    ours, theirs = Table(lab.open_cells(cell)), Table(lab.open_cells(cell))
    ours.move("take A")
    with ours.answered():
        ours.root.locator("textarea").press_sequentially("mine\n")
    theirs.move("take C", "drop white")

    restart(ours.page)
    expect(ours.root.locator(".bl-offer")).to_contain_text("Move 1 · person, greedy")
    expect_place(ours, "0 / 0")
    assert serious_faults(ours.page) == []
    ours.press("resume-kept")
    expect(ours.root.locator(".bl-comment")).to_have_text("mine")
    ours.move("drop red")

    theirs.page.reload()
    run_all(theirs.page)
    expect(theirs.root.locator(".bl-offer")).to_contain_text("Move 2")
    theirs.press("resume-kept")
    expect(theirs.root.locator(".bl-log")).to_contain_text("drop white")


def test_moves_from_python_on_a_shown_board_are_kept(lab):
    page = lab.open_cells(f"{IMPORT}board = tk.Board(tk.load('tic-tac-toe').new())\nboard")
    board = Table(page)
    page.evaluate(
        """() => void jupyterapp.shell.currentWidget.sessionContext.session.kernel
            .requestExecute({ code: "board.play('c3')" })"""
    )
    expect_place(board, "1 / 1")
    for _ in range(600):
        if any('["c3"]' in file.read_text() for file in lab.folder.glob("*/tic-tac-toe_*.json")):
            break
        page.wait_for_timeout(100)
    restart(page)
    board.press("resume-kept")
    expect(board.root.locator(".bl-log")).to_contain_text("c3")


def test_a_failing_bot_shows_its_error_and_a_person_plays_for_it(lab):
    bot = "class Bad:\n    def choose(self, view):\n        raise KeyError('<b>oops</b>')\n"
    board = Table(lab.open_cells(f"{IMPORT}{bot}tk.Board({START}, bots={{0: Bad()}}, keep=False)"))
    expect(board.strip).to_contain_text("P1's bot failed: KeyError('<b>oops</b>')")
    board.press("retry")
    expect(board.strip).to_contain_text("oops")
    board.press("take-over")
    board.move("take C", "drop white", "drop blue")
    expect(board.status).to_contain_text("P2")


def test_a_broken_record_opens_up_to_its_illegal_move(lab):
    tk.Record(example()).save("bad.json")
    data = json.loads(Path("bad.json").read_text()) | {"moves": ["take C", "take A"]}
    Path("bad.json").write_text(json.dumps(data))
    board = Table(lab.open_cells(f"{IMPORT}tk.Board({START}, keep=False)"))
    board.press("load")
    board.root.locator("[name=upload]").set_input_files("bad.json")
    expect(board.root.locator("dialog")).to_contain_text("bad.json: move 2 (take A)")
    board.click('dialog [data-button="salvage"]')
    expect(board.root.locator("dialog")).to_be_hidden()
    expect_place(board, "1 / 1")


def test_two_views_of_a_board_make_one_move_and_open_one_dialog(lab):
    cell = f"{IMPORT}board = tk.Board({START}, keep=False)\ndisplay(board, board)"
    page = lab.open_cells(cell)
    first, second = Table(page), Table(page, 1)
    page.locator('[data-move="take A"]').evaluate_all(
        """(both) => [both[0], both[1].closest("svg").querySelector('[data-move="take C"]')]
            .forEach((move) => move.dispatchEvent(new MouseEvent("click", { bubbles: true })))"""
    )
    expect_place(second, "1 / 1")
    first.press("save")
    expect(page.locator("dialog[open]")).to_have_count(1)
    expect(second.strip).not_to_contain_text("Not allowed")
    expect(second.root.locator(".bl-log")).not_to_contain_text("take C")


@pytest.mark.slow
def test_the_presenter_comes_back_after_a_reload_for_that_visitor_alone(lab, address):
    room = Room.visit(lab.browser, address)
    lesson = room.open(NAME, "lesson")
    lesson.move("take A", "drop blue", "drop blue")
    lesson.press("next")
    board = room.open("khiva", "board")
    board.settle()
    board.move(board.moves()[0])
    place = board.root.locator(".bl-place").inner_text()
    room.press("board")  # its answer comes after the game has been kept

    room.page.reload()
    board = room.table()
    expect(board.root.locator(".bl-offer")).to_be_visible()
    assert room.what_overflows() == []
    board.press("resume-kept")
    expect_place(board, place)
    expect(board.root.locator(".bl-curtain")).to_be_visible()
    lesson = room.open(NAME, "lesson")
    expect(lesson.root).to_contain_text("1 of 23 passed")
    expect(lesson.root.locator(".bl-card")).to_contain_text("Step 2 of")
    assert room.errors == []

    with room.page.context.expect_page() as opened:
        room.page.evaluate("address => void window.open(address, '_blank', 'noopener')", address)
    other = Room(opened.value)
    expect(other.open("khiva", "board").root.locator(".bl-offer")).to_have_count(0)
    expect(other.open(NAME, "lesson").root).to_contain_text("0 of 23 passed")


def test_a_full_tab_is_told_of_and_play_goes_on(lab, address):
    room = Room.visit(lab.browser, address)
    board = room.open(NAME, "board")
    room.page.evaluate(
        """() => {
          for (let size = 1 << 23; size >= 1; size /= 2)
            try { sessionStorage.x = (sessionStorage.x ?? "") + "x".repeat(size); } catch {}
        }"""
    )
    board.move("take A")
    expect(room.lobby).to_contain_text("cannot keep your work")
    board.move(board.moves()[0])


def test_a_half_written_step_outlasts_its_dialog(lab, address):
    setup = Room.visit(lab.browser, address).open(NAME, "setup")
    setup.press("save-step")
    setup.root.locator("dialog [name=text]").fill("Look at A.")
    setup.page.keyboard.press("Escape")
    setup.press("save-step")
    expect(setup.root.locator("dialog [name=text]")).to_have_value("Look at A.")
