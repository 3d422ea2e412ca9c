import pytest
from playwright.sync_api import expect

import toolkit as tk
from tests.browser.lab import Table
from tests.catalog.khiva.positions import EXAMPLE


@pytest.mark.slow
def test_a_whole_game_against_a_bot(lab):
    cell = 'tk.Board(tk.load("khiva").new(seed=7), bots={1: "greedy"}, seed=1)'
    board = Table(lab.open_cells(f"import toolkit as tk\n{cell}"))
    board.hurry()
    board.press("scenes")
    while moves := board.moves():
        board.move(max(moves, key=lambda move: move[-1]))  # the highest card, to finish sooner
        board.settle()
    expect(board.status).to_contain_text("Game over")
    board.save_as("khiva")
    assert tk.Record.load(lab.folder / "khiva.json").state.scores() == board.totals()


def test_the_curtain_the_preview_and_the_camels_step_by_step(lab):
    page = lab.open_cells(f'import toolkit as tk\ntk.Board(tk.load("khiva").position({EXAMPLE!r}))')
    board = Table(page)
    curtain = board.root.locator(".bl-curtain")
    expect(curtain).to_contain_text("Pass the device")
    assert "green 1" not in board.root.inner_html()

    board.press("lift-curtain")
    board.root.locator('[data-move="play white 2"]').hover()
    expect(board.root.locator('[data-ghost="play white 2"]')).to_be_visible()
    expect(board.strip).to_contain_text("space 2 of P1's road")
    board.move("play white 2", "pass white 5")
    assert "white 2" not in board.root.inner_html()  # not even a card that is gliding away
    expect(curtain).to_be_visible()
    board.press("lift-curtain")
    assert "white 2" not in board.root.inner_html()

    board.move("play white 3", "pass blue 4")
    for told in ("is the lowest", "earns 1 gem"):
        expect(board.strip).to_contain_text(told)
    board.move("boost 1")
    board.press("hold")
    expect(board.strip).to_contain_text("turns back")
    for told in ("Step 1 of 3", "The city is not counted", "It jumps the blue camel"):
        board.press("next-scene")
        expect(board.strip).to_contain_text(told)
    board.press("skip-scenes")
    expect(curtain).to_be_visible()
    board.root.locator('[data-button="sees_all"]').click()
    board.press("confirm")
    expect(curtain).to_be_hidden()


def test_no_piece_is_lost_when_a_frame_arrives_in_mid_glide(lab):
    cell = f'tk.Board(tk.load("khiva").position({EXAMPLE!r}), see_all=True)'
    page = lab.open_cells(f"import toolkit as tk\n{cell}")
    board = Table(page)
    parts = board.root.locator(".bl-picture *")
    at_the_start = parts.count()
    board.press("scenes")
    board.move("play white 2", "pass white 5", "play white 3", "pass blue 4", "boost 1")
    for _ in range(5):
        board.press("undo")
    page.wait_for_function("document.getAnimations().every(each => each.playState !== 'running')")
    page.wait_for_timeout(1000)  # for any glide that a frame interrupted
    assert parts.count() == at_the_start
