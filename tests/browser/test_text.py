"""Whatever a user writes is shown as it was written, and does nothing."""

import csv
import json
from pathlib import Path

from playwright.sync_api import expect

import toolkit as tk
from tests.browser import marked_up
from tests.browser.explorer import Tree
from tests.browser.lab import Table
from tests.browser.marked_up import MARKUP, MOVES, MarkedUp
from tests.browser.presenter import Room
from tests.browser.test_presenter import download
from tests.teaching.lessons import lesson_file, puzzle
from toolkit.commands.main import main
from toolkit.screens.explorer.tree_pane import label_of

GAME = f"""{Path(marked_up.__file__).read_text(encoding="utf-8")}
tk.register(MarkedUp)
start = tk.load("marked-up").new()
"""
FORMULA = f"=1+1 {MARKUP}"
LEARNER = f"=1+1 {MOVES[0]} {MOVES[2]} {MOVES[3]}"  # a name has at most 100 characters


def assert_inert(part):
    assert part.locator("img, a, script, mjx-container, [class*=math-group]").count() == 0
    assert part.page.evaluate("window.ran") is None


def marked_up_lesson():
    texts = dict.fromkeys(("title", "chapter", "text", "task", "failure"), MARKUP)
    question = {"kind": "predict", "choices": [FORMULA, "no"], "answer": "no", "hints": [MARKUP]}
    return lesson_file(puzzle(**texts, **question), title=MARKUP, notice=MARKUP)


def test_a_board_a_vote_and_the_classrooms_menu(lab):
    room = Room(lab.open_cells(f"{GAME}tk.Classroom()"))
    expect(room.lobby.locator('[data-button="marked-up"] strong')).to_have_text(MARKUP)
    assert_inert(room.lobby)
    board = room.open("marked-up", "board")
    moves = board.root.locator("[data-move]")
    expect(moves).to_have_text(MOVES)
    expect(board.status).to_have_text(MARKUP)
    board.press("vote")
    for at in range(len(MOVES)):
        with board.answered():
            moves.nth(at).click()
    assert set(board.root.locator(".bl-votes .bl-rated > b").all_inner_texts()) == set(MOVES)
    assert_inert(board.root)

    board.press("vote")
    board.click("[data-move]")
    expect(board.strip).to_contain_text(MARKUP)
    with board.answered():
        board.root.locator("textarea").fill(MARKUP)
        board.page.keyboard.press("Enter")
    expect(board.root.locator(".bl-log .bl-notation")).to_have_text(MOVES[0])
    expect(board.root.locator(".bl-comment")).to_have_text(MARKUP)
    board.root.locator('[data-button="rules"]').click()
    expect(board.root.locator("dialog header strong")).to_have_text(MARKUP)
    expect(board.root.locator(".bl-rule-text p").first).to_have_text(MARKUP)
    assert_inert(board.root)


def test_a_component_with_markup_for_a_name_is_refused_in_plain_text(lab):
    tk.Record(tk.load("karesansui").new(1)).save("game.json")
    data = json.loads(Path("game.json").read_text())
    data["components"]["cards"][MOVES[0]] = data["components"]["cards"]["quiet-shore"]
    Path("game.json").write_text(json.dumps(data))
    board = Table(lab.open_cells(f"{GAME}tk.Board(start, keep=False)"))
    board.press("load")
    board.root.locator("[name=upload]").set_input_files("game.json")
    expect(board.root.locator(".bl-complaint")).to_contain_text(MOVES[0])
    assert_inert(board.root)


def test_the_explorers_labels_and_hover_texts(lab):
    tree = Tree(lab.open_cells(f"{GAME}tk.Explorer(start)"))
    for move in MOVES:
        lines = label_of(move).split("\n")
        assert set(lines) <= {text.removeprefix("★ ") for text in tree.texts()}
        x, y = tree.find(lines[-1])
        tree.page.mouse.move(x, y, steps=3)
        expect(tree.pane.locator(".bl-tip")).to_contain_text(move)
        assert_inert(tree.root)
    tree.press("tab effort")
    tree.settle()
    for move in MOVES:
        expect(tree.pane.locator(".slicetext", has_text=move).first).to_be_attached()
    assert_inert(tree.root)


def test_a_figure_in_a_notebook(lab):
    cell = f"{GAME}tk.plot_tree(tk.move_tree(start, depth=1), title=MARKUP)"
    figure = lab.open_cells(cell).locator(".jp-RenderedPlotly")
    figure.wait_for()
    expect(figure.locator(".gtitle")).to_have_text(MARKUP)
    assert set(MOVES) <= set(figure.locator(".textpoint text").all_text_contents())
    assert_inert(figure.locator(".main-svg"))


def test_a_lesson_its_results_and_their_csv(lab):
    file = Path(marked_up_lesson()).resolve()
    page = lab.open_cells(
        f"import toolkit as tk\ndisplay(tk.Lesson({str(file)!r}, progress=False), tk.Results())"
    )
    lesson, results = Table(page), page.locator(".bl-root").nth(1)
    lesson.press("hint")
    expect(lesson.root.locator(".bl-hint bdi")).to_have_text(MARKUP)
    lesson.click(".bl-choice")
    for part in (".bl-toolbar strong", ".bl-step-title", ".bl-task", ".bl-choice", ".bl-verdict"):
        expect(lesson.root.locator(part).first).to_contain_text(MARKUP)
    assert_inert(lesson.root)

    lesson.press("hand-in")
    lesson.root.locator("[name=learner]").fill(LEARNER)
    results.locator("[name=files]").set_input_files(download(page, lambda: lesson.press("submit")))
    expect(results.locator(".bl-heat tbody th").last).to_have_text(LEARNER)
    expect(results.locator(".bl-slips b").first).to_have_text(FORMULA)
    assert_inert(results)
    table = download(page, results.locator('[data-button="csv"]').click)
    rows = list(csv.reader(table.read_text(encoding="utf-8-sig").splitlines()))
    assert rows[1][0] == f"'{LEARNER}"


def test_exported_pages(lab, own_games):
    tk.register(MarkedUp)
    record = tk.Record(tk.load("marked-up").new())
    record.comment = MARKUP
    record.play(MOVES[2])
    record.save("game.json")
    lesson, page = marked_up_lesson(), lab.browser.new_page(offline=True)
    sources = {"record": "game.json", "tree": "marked-up", "rules": "marked-up"}
    for what, source in (sources | {"lesson": lesson, "worksheet": lesson}).items():
        assert main(["export", what, source, "-o", f"{what}.html"]) == 0
        page.goto(Path(f"{what}.html").resolve().as_uri())
        assert MARKUP in page.title(), what
        assert_inert(shown := page.locator(".bl-root, main").first)
        expect(shown).to_contain_text(MARKUP)


def test_players_names_are_typed_by_keyboard_and_stay_text(lab):
    cell = 'import toolkit as tk\ntk.Board(tk.load("five-tribes-ring").new(7), keep=False)'
    board, name = Table(lab.open_cells(cell)), "<img src=x> $a$"
    board.press("seats")
    for typed in (name, "سارا"):
        board.page.keyboard.press("Tab")
        board.page.keyboard.type(typed)
        board.page.keyboard.press("Tab")
    board.key("Enter")
    expect(board.status.locator(".bl-seat")).to_have_text(f"● {name}")
    board.move("take A")
    log = board.root.locator(".bl-log")
    expect(log.locator(".bl-seat")).to_have_text(f"● {name}")
    expect(log.locator(".bl-rule").first).to_have_text("Take a region's meeples")
    expect(log.locator(".bl-icon")).to_have_count(3)
    expect(log.get_by_text("take A", exact=True)).to_be_hidden()
    board.root.locator('[data-button="as-text"]').press("Enter")
    board.root.locator('[data-button="notation"]').press("Enter")
    board.page.keyboard.press("Escape")
    expect(log.get_by_text("take A", exact=True)).to_be_visible()
    while "سارا" not in board.status.inner_text():
        board.move(board.moves()[-1])
        board.settle()
    expect(board.strip).to_contain_text("Meanwhile:")
    expect(board.root.locator(".bl-meanwhile").first).to_be_visible()
    assert_inert(board.root)

    record = tk.Record(tk.load("five-tribes-ring").new(7))
    record.names = [name]
    record.save("game.json")
    assert main(["export", "record", "game.json", "-o", "game.html"]) == 0
    page = lab.browser.new_page(offline=True)
    page.goto(Path("game.html").resolve().as_uri())
    expect(page.locator(".bl-status .bl-seat")).to_have_text(f"● {name}")
    assert_inert(page.locator(".bl-root"))
