"""Real restarts and reloads, and mishaps from which a game must go on."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import toolkit as tk
from tests.browser.axe import serious_faults
from tests.browser.lab import Table, restart, run_all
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
    expect(theirs.root.locator(".bl-log")).to_contain_text("white meeple goes on")


def test_moves_from_python_on_a_shown_board_are_kept(lab):
    page = lab.open_cells(f"{IMPORT}board = tk.Board(tk.load('tic-tac-toe').new())\nboard")
    board = Table(page)
    page.evaluate(
        """() => void jupyterapp.shell.currentWidget.sessionContext.session.kernel
            .requestExecute({ code: "board.play('a2')" })"""
    )
    expect_place(board, "1 / 1")
    for _ in range(600):
        if any('["a2"]' in file.read_text() for file in lab.folder.glob("*/tic-tac-toe_*.json")):
            break
        page.wait_for_timeout(100)
    restart(page)
    board.press("resume-kept")
    expect(board.root.locator(".bl-log")).to_contain_text("a2")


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
    expect(second.root.locator(".bl-log")).not_to_contain_text("from C")


@pytest.mark.parametrize("end", ["restartKernel", "shutdown"])
def test_widgets_say_at_once_that_their_kernel_has_gone(lab, end):
    cells = f"{IMPORT}tk.Board({START}, keep=False)", f"tk.Lesson({NAME!r}, progress=False)"
    page = lab.open_cells(*cells, "tk.Results()")
    board, _ = Table(page), Table(page, 1)
    board.press("save")
    expect(page.locator(".bl-root")).to_have_count(3)
    expect(page.locator(".bl-banner")).to_have_count(0)
    page.evaluate(f"jupyterapp.shell.currentWidget.sessionContext.{end}()")
    expect(page.locator(".bl-banner")).to_contain_text(["Run its cell again"] * 3)
    expect(page.locator("dialog[open]")).to_have_count(0)
    board.root.locator('[data-button="load"]').click()
    expect(board.root.locator(".bl-banner")).to_be_visible()


def test_a_language_and_a_comment_that_was_being_typed_outlast_a_restart(lab):
    board = Table(lab.open_cells(f"{IMPORT}tk.Board(tk.load('tic-tac-toe').new())"))
    board.speak("ja")
    board.move("a2")
    with board.answered():
        board.root.locator("textarea").fill("not yet sent")
    restart(board.page)
    expect(board.root).to_have_attribute("lang", "ja")
    board.press("resume-kept")
    expect(board.root.locator(".bl-comment")).to_have_text("not yet sent")


def test_lines_and_seats(lab):
    board = Table(lab.open_cells(f"{IMPORT}tk.Board(tk.load('tic-tac-toe').new(), keep=False)"))
    expect(board.root.locator('[data-button="lines"]')).to_be_hidden()
    board.move("a1", "b1")
    board.press("undo")
    board.move("c1", "c2")
    board.press("lines")
    assert serious_faults(board.page) == []
    board.press("line 1")
    expect_place(board, "2 / 2")
    board.press("seats")
    board.root.locator("dialog [name=P1]").select_option(label="random bot")
    board.press("submit")
    board.press("pause")
    expect_place(board, "3 / 3")


def test_secrets_stay_hidden_after_a_comment_and_when_the_page_is_opened_again(lab):
    board = Table(lab.open_cells(f"{IMPORT}tk.Board(tk.load('khiva').new(7), keep=False)"))
    board.press("lift-curtain")
    for _ in range(2):
        board.move(board.moves()[0])
    comment = board.root.locator("textarea")
    with board.answered():
        comment.fill("my best card")
    comment.press("Enter")
    expect(comment).to_have_value("")
    expect(comment).to_be_disabled()
    expect(board.root).not_to_contain_text("my best card")

    board.press("lift-curtain")
    board.speak("ja")
    board.speak("en")
    expect(board.root.locator(".bl-curtain")).to_be_hidden()
    board.page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    board.page.reload()
    expect(board.root.locator(".bl-curtain")).to_contain_text("I am P2")
    expect(board.root.locator(".bl-curtain")).to_be_visible()
