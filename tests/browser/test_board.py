from random import Random

from playwright.sync_api import expect

import toolkit as tk
from tests.browser.lab import Table
from tests.catalog.five_tribes_ring.positions import EXAMPLE, NAME

BOARD = f"import toolkit as tk\ntk.Board(tk.load({NAME!r}).position({EXAMPLE!r}))"
GLIDES = """() => {
  window.glides = 0;
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...given) {
    window.glides += this.matches(".bl-flying");
    return animate.apply(this, given);
  };
}"""


def test_a_game_against_a_bot_is_set_up_played_to_its_end_and_saved(lab):
    board = Table(lab.open_cells(BOARD))
    board.hurry()
    board.press("new")
    board.root.locator("[name=P2]").select_option(label="greedy bot")
    board.root.locator("[name=rounds]").fill("2")
    board.root.locator("[name=seed]").fill("7")
    board.press("submit")

    rng = Random(1)
    while moves := board.moves():
        board.move(rng.choice(moves))
        board.settle()
    expect(board.status).to_contain_text("Game over")

    board.save_as("my game")
    record = tk.Record.load(lab.folder / "my game.json")
    assert record.start == tk.load(NAME, rounds=2).new(seed=7)
    assert record.state.to_move is None
    assert record.state.scores() == board.totals()


def test_a_refusal_names_the_rule_lights_the_cause_and_opens_the_rule(lab):
    board = Table(lab.open_cells(BOARD))
    board.click('[data-try="take B"]')
    expect(board.root.locator(".bl-cause")).to_have_attribute("data-place", "region:B")
    assert board.moves() == ["take A", "take C", "take D", "take E"]
    board.strip.locator('[data-rule="move.take"]').click()
    expect(board.root.locator("dialog")).to_contain_text("You must move")


def test_previews_keys_variations_comments_and_loading(lab):
    page = lab.open_cells(BOARD)
    board = Table(page)
    board.root.locator('[data-move="take A"]').hover()
    expect(board.strip).to_contain_text("will land on D")
    expect(board.root.locator('[data-ghost="take A"]')).to_be_visible()

    board.root.locator('[data-move="take E"]').focus()
    page.keyboard.press("Enter")
    expect(board.status).to_contain_text("drop the last meeple")
    page.keyboard.press("Enter")
    expect(board.status).to_contain_text("buy a djinn for 2 coins")

    markup = "<img src=x onerror=alert(1)> add"  # a and d are also JupyterLab's shortcuts
    board.root.locator("textarea").press_sequentially(f"{markup}\n")
    expect(board.root.locator(".bl-comment")).to_have_text(markup)
    expect(page.locator(".jp-Notebook .jp-Cell")).to_have_count(1)

    board.press("undo")
    board.press("undo")
    board.move("take C")
    board.press("variation 1 0")
    board.press("redo")
    expect(board.root.locator("textarea")).to_have_value(markup)

    record = tk.Record(tk.load(NAME, players=3).new(seed=1))
    record.save("three.json")
    board.press("load")
    board.root.locator("[name=upload]").set_input_files("three.json")
    expect(board.strip).to_contain_text("Loaded three.json")
    assert board.totals() == [1, 1, 0]


def test_pieces_glide_unless_motion_is_reduced_and_a_tablet_needs_no_sideways_scrolling(lab):
    page = lab.open_cells(BOARD, width=820, height=1180, has_touch=True)
    board = Table(page)
    page.evaluate(GLIDES)
    board.root.locator('[data-move="take A"]').tap()
    expect(board.status).to_contain_text("drop on B")
    assert page.evaluate("window.glides") == 3
    page.emulate_media(reduced_motion="reduce")
    board.move("drop red")
    assert page.evaluate("window.glides") == 3
    assert board.root.evaluate("root => root.scrollWidth <= root.clientWidth")
