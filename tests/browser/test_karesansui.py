from random import Random

import pytest
from playwright.sync_api import expect

import toolkit as tk
from tests.browser.lab import Table
from tests.catalog.karesansui.positions import garden


@pytest.mark.slow
def test_a_whole_hot_seat_game_with_thefts_and_gifts(lab):
    board = Table(
        lab.open_cells('import toolkit as tk\ntk.Board(tk.load("karesansui").new(seed=7), seed=1)')
    )
    rng = Random(2)
    board.hurry()
    board.settle()
    while moves := board.moves():
        expect(board.root.locator(".bl-curtain")).to_be_hidden()
        board.move(rng.choice([move for move in moves if move not in ("discard", "decline")]))
        board.settle()
    expect(board.status).to_contain_text("Game over")
    board.save_as("garden")
    record = tk.Record.load(lab.folder / "garden.json")
    assert record.state.scores() == board.totals()
    assert {"steal", "accept", "place held"} <= set(record.moves)


def test_turning_previewing_and_the_score_explaining_itself(lab):
    position = {"players": [garden("ssws sssw/swss"), {}], "stage": "choose", "drawn": "wsss"}
    page = lab.open_cells(
        f'import toolkit as tk\ntk.Board(tk.load("karesansui").position({position!r}))'
    )
    board = Table(page)
    board.move("place")
    board.root.locator('[data-move="lay b2 wsss"]').hover()
    expect(board.root.locator('[data-ghost="lay b2 wsss"]')).to_contain_text("+10")
    page.keyboard.press("r")
    expect(board.root.locator('[data-ghost="lay b2 ssws"]')).to_be_visible()
    expect(board.strip).to_contain_text("breaks on 2 edges")
    board.move("lay b2 wsss")  # which takes a click on the tile, to turn it back

    circle = board.root.locator('[data-place="score.circles:0"]')
    expect(circle).to_be_hidden()
    board.root.locator('.bl-scores button[data-rule="score.circles"]').hover()
    expect(circle).to_be_visible()
    expect(board.root.locator('[data-place="score.sand:0"]')).to_be_hidden()


def test_r_turns_the_tile_before_place_and_after_a_hint(lab):
    position = {"players": [garden("ssws"), {}], "stage": "choose", "drawn": "wsss"}
    page = lab.open_cells(
        f'import toolkit as tk\ntk.Board(tk.load("karesansui").position({position!r}))'
    )
    board = Table(page)
    board.press("hint")
    board.settle()
    page.keyboard.press("r")
    board.move("place")
    expect(board.root.locator('[data-move="lay b1 ssws"]')).to_be_visible()
    board.root.locator("[name=move]").press("r")  # which is typing
    expect(board.root.locator('[data-move="lay b1 ssws"]')).to_be_visible()


def test_the_workshop(lab):
    page = lab.open_cells('import toolkit as tk\ntk.Workshop("karesansui")')
    workshop = Table(page)
    workshop.move("tool mmss", "use a1")
    page.keyboard.press("r")
    expect(workshop.strip).to_contain_text("In hand is a tile (moss along the bottom)")
    workshop.move("use a3", "tool large", "use a1")
    assert workshop.totals() == [2 + 2 + 2 + 4]
    workshop.press("save-svg")
    workshop.press("submit")
    assert (lab.folder / "karesansui-1.svg").read_text(encoding="utf-8").startswith("<svg")
