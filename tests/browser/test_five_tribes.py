from playwright.sync_api import expect

import toolkit as tk
from tests.browser.lab import Table

NEAR_THE_END = {
    "meeples": "wy,-,ww,-,-,-/-,yr,-,-,-,-/-,-,-,-,-,-/-,-,-,-,g,g/r,r,-,-,-,-",
    "queue": [0, 1, 0, 1],
}


def test_bids_a_refused_drop_the_ends_and_a_game_to_its_end(lab):
    cell = f'tk.Board(tk.load("five-tribes").position({NEAR_THE_END!r}), seed=1)'
    board = Table(lab.open_cells(f"import toolkit as tk\n{cell}"))
    board.move("bid 5", "bid 0", "bid 0", "bid 1")
    expect(board.root.locator('[data-home="track"]')).to_have_count(4)

    board.root.locator('[data-move="take a1"]').hover()
    expect(board.root.locator('[data-ghost="take a1"]')).to_be_visible()
    board.move("take a1")
    ends = board.root.locator("[data-end]")
    assert ends.evaluate_all("all => all.map(end => end.dataset.end)") == ["c1", "b2"]
    expect(ends.first).to_be_visible()

    board.root.locator('[data-pick="yellow"]').click()
    board.click('[data-try="drop a2 yellow"]')
    expect(board.strip).to_contain_text("could not be finished")
    expect(ends).to_have_count(2)
    board.move("drop b1 yellow")
    expect(ends).to_have_count(1)
    board.move("drop c1 white")
    expect(board.root.locator('[data-piece="camel-0"][data-home="tile:c1"]')).to_be_visible()

    board.hurry()
    board.settle()
    while moves := board.moves():
        board.move(moves[0])
        board.settle()
    expect(board.status).to_contain_text("Game over")
    board.save_as("five-tribes")
    assert tk.Record.load(lab.folder / "five-tribes.json").state.scores() == board.totals()


def test_the_hand_is_in_sight_on_a_small_laptop(lab):
    cell = 'import toolkit as tk\ntk.Lesson("five-tribes", progress=False)'
    page = lab.open_cells(cell, width=1366, height=650)
    lesson = Table(page)
    lesson.root.evaluate("root => root.scrollIntoView()")
    lesson.move("take b2")
    expect(lesson.root.locator('[data-pick="yellow"]')).to_be_in_viewport(ratio=1)
    expect(lesson.status).to_be_in_viewport(ratio=1)
