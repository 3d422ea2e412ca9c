"""Double clicks whose second half comes after the answer to the first, and keys held down."""

from playwright.sync_api import expect

from tests.browser.explorer import Tree
from tests.browser.lab import Table
from tests.catalog.five_tribes_ring.positions import NAME, ring

IMPORT = "import toolkit as tk\n"
BLUES = f"tk.load({NAME!r}).position({ring('bbbb,,,,y').to_position()!r})"


def middle_of(table, selector):
    target = table.root.locator(selector).first
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def press_at(table, place, count):
    """`count` is 2 for the second half of a double click, as the system tells the browser."""
    table.page.mouse.move(*place)
    table.page.mouse.down(click_count=count)
    table.page.mouse.up(click_count=count)


def first_half(table, place):
    with table.answered():
        press_at(table, place, 1)
    table.settle()


def expect_place(board, place):
    """After a request of our own, by whose answer any stray one would have been carried out."""
    board.press("save")
    expect(board.root.locator("dialog")).to_be_visible()
    board.root.locator('[data-button="close"]').click()
    expect(board.root.locator(".bl-place")).to_have_text(place)


def test_a_board_makes_one_move_for_a_double_click_or_a_held_key(lab):
    board = Table(lab.open_cells(f"{IMPORT}tk.Board({BLUES}, keep=False)"))
    keyboard = board.page.keyboard
    board.move("take A")
    first_half(board, middle_of(board, '[data-move="drop blue"]'))
    press_at(board, middle_of(board, '[data-move="drop blue"]'), 2)
    expect_place(board, "2 / 2")

    board.root.locator('[data-move="drop blue"]').first.focus()
    with board.answered():
        keyboard.down("Enter")
    for _ in range(3):
        keyboard.down("Enter")  # a key that is down repeats
    keyboard.up("Enter")
    expect_place(board, "3 / 3")

    undo = middle_of(board, '[data-button="undo"]')
    first_half(board, undo)
    press_at(board, undo, 2)
    expect_place(board, "1 / 3")

    first_half(board, load := middle_of(board, '[data-button="load"]'))
    press_at(board, load, 2)
    expect(board.root.locator("dialog")).to_be_visible()


def test_clicks_while_a_bot_thinks_make_no_move(lab):
    bot = """import pathlib, time
class Slow:
    def choose(self, view):
        pathlib.Path("thinking").touch()
        while pathlib.Path("thinking").exists():
            time.sleep(0.05)
        return "b2"
"""
    cell = f"{IMPORT}{bot}tk.Board(tk.load('tic-tac-toe').new(), bots={{0: Slow()}}, keep=False)"
    board, flag = Table(lab.open_cells(cell)), lab.folder / "thinking"
    for _ in range(600):
        if flag.exists():
            break
        board.page.wait_for_timeout(100)
    press_at(board, middle_of(board, '[data-try="a1"]'), 1)
    board.page.mouse.down()
    flag.unlink()
    board.settle()
    board.page.mouse.up()
    expect_place(board, "1 / 1")


def test_a_lesson_takes_one_step_and_one_answer(lab):
    lesson = Table(lab.open_cells(f"{IMPORT}tk.Lesson({NAME!r}, progress=False)"))
    card, keyboard = lesson.root.locator(".bl-card"), lesson.page.keyboard
    first_half(lesson, middle_of(lesson, '[data-button="skip"]'))
    for under_the_pointer in ("choice On A", "skip"):
        press_at(lesson, middle_of(lesson, f'[data-button="{under_the_pointer}"]'), 2)
    lesson.press("hint")
    expect(card).to_contain_text("Step 2 of")
    expect(card.locator(".bl-choice:disabled")).to_have_count(0)

    lesson.root.locator('[data-button="skip"]').focus()
    with lesson.answered():
        keyboard.down("Enter")
    keyboard.down("Enter")
    keyboard.up("Enter")
    lesson.press("hand-in")
    expect(lesson.root.locator("dialog")).to_be_visible()
    expect(card).to_contain_text("Step 3 of")


def test_the_explorer_takes_one_click_in_its_tree_and_on_its_board(lab):
    tree = Tree(lab.open_cells(f"{IMPORT}tk.Explorer({BLUES})"))
    first_half(tree, tree.find("take A"))
    press_at(tree, tree.find("take E"), 2)
    first_half(tree, middle_of(tree, '[data-move="drop blue"]'))
    press_at(tree, middle_of(tree, '[data-move="drop blue"]'), 2)
    tree.speak("ja")
    expect(tree.root.locator(".bl-crumbs button")).to_have_count(3)
    expect(tree.root.locator(".bl-crumbs")).to_contain_text("Aから取る")
