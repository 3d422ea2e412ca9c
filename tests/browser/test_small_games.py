"""A tree from a file, from the board to its equilibrium."""

from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.explorer import Tree
from tests.browser.lab import Table
from tests.small_games import FOLDER

START = f"import toolkit as tk\nstart = tk.load({str(FOLDER / 'bluff.efg')!r}).new()\n"


def test_a_tree_is_played_on_its_drawing_and_explored(lab):
    board_cell = START + 'tk.Board(start.play("low").play("raise"), {0: "equilibrium"}, keep=False)'
    page = lab.open_cells(board_cell, "tk.Explorer(start)", height=2000)
    board, tree = Table(page), Tree(page, 1)
    board.press("hint")
    expect(board.root).to_contain_text("call (50%) or fold (50%)")
    board.move("call")
    expect(board.status).to_contain_text("\N{MINUS SIGN}3")
    expect(board.root.locator(".bl-log")).to_contain_text("The moves were: low, raise, call.")

    tree.move("low", "raise")
    expect(tree.about).to_contain_text("P2 thinks this position 33% likely")
    expect(tree.pane).to_contain_text("50%")
    tree.press("tab watch")
    tree.settle()
    tree.press("last")
    expect(tree.about).to_contain_text("After round 100")
    expect(tree.pane).to_contain_text("Exploitability")
    assert serious_faults(page) == []
