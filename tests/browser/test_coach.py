from playwright.sync_api import expect

from tests.browser.lab import Table
from tests.browser.test_explorer import ENDING


def test_a_hint_then_a_mistake_then_its_review_and_a_second_try(lab):
    board = Table(lab.open_cells(ENDING + 'tk.Board(ending, bots={1: "mcts"}, seed=1)'))
    board.press("hint")
    expect(board.root.locator(".bl-advice")).to_contain_text("Hint: take A")
    expect(board.root.locator(".bl-suggested")).to_have_attribute("data-move", "take A")
    board.move("take B", "drop blue", "drop blue")
    board.settle()
    assert board.totals() == [3, 3]

    board.press("review")
    marker = board.root.locator(".bl-course path.point")
    expect(marker).to_have_count(1)
    box = marker.bounding_box()
    board.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3)
    board.page.wait_for_timeout(200)  # plotly's click rests on its last hover
    with board.answered():
        board.page.mouse.down()
        board.page.mouse.up()
    expect(board.root.locator(".bl-points .bl-current")).to_contain_text("“take B”, lost 1 point")
    board.press("why")
    lines = board.root.locator(".bl-compared")
    expect(lines.locator("svg").first).to_be_visible()
    lines.last.get_by_role("button", name="Back a move").click()
    expect(lines.last.locator(".bl-place")).to_have_text("4 / 5")
    expect(board.root.locator(".bl-parts tfoot")).to_contain_text("+1")
    board.page.keyboard.press("Escape")
    board.press("try-again")
    board.move("take A")
    expect(board.strip).to_contain_text("Good")
    board.press("leave-review")
    expect(board.status).to_contain_text("Game over")


def test_the_page_answers_while_a_bot_thinks_and_the_bot_can_be_stopped(lab):
    board = Table(
        lab.open_cells(ENDING + 'tk.Board(ending, bots={0: tk.bot("mcts", seconds=3600)})')
    )
    stop = board.root.locator('[data-button="stop"]')
    expect(stop).to_have_text("Move now")
    board.press("save")
    expect(board.root.locator("[name=file]")).to_be_visible()
    board.page.keyboard.press("Escape")
    board.press("stop")
    board.settle()
    expect(board.root.locator(".bl-log")).to_contain_text("from A")
