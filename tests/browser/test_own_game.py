from playwright.sync_api import expect

import toolkit as tk
from tests.browser.axe import serious_faults
from tests.browser.explorer import Tree
from tests.browser.lab import Table


def test_the_notebooks_game_is_played_on_its_text_board(lab):
    page = lab.open("your-own-game.ipynb")
    page.get_by_role("heading", name="A board, and a bot").scroll_into_view_if_needed()
    board = Table(page)
    expect(page.locator(".jp-Notebook")).to_contain_text("noughts kept every promise")
    assert len(board.moves()) == 9
    board.move("b2")
    board.settle()
    expect(board.root.locator(".bl-picture")).to_contain_text("X")
    board.click('[data-try="b2"]')
    expect(board.strip).to_contain_text("b2 is taken")
    expect(board.strip.locator('[data-rule="mark"]')).to_be_visible()
    while moves := board.moves():
        board.move(moves[0])
        board.settle()
    expect(board.status).to_contain_text("Game over")
    assert board.totals() in ([0, 0], [0, 1])


def test_kuhn_poker_against_a_bot(lab):
    cell = 'tk.Board(tk.load("kuhn-poker").new(), bots={1: "mcts"}, seed=1)'
    board = Table(lab.open_cells(f"import toolkit as tk\n{cell}"))
    board.settle()
    assert board.moves() == ["check", "bet"]
    expect(board.root.locator('[data-place="card:1"]')).to_have_text("?")
    own_card = board.root.locator('[data-place="card:0"]').text_content()
    board.click('[data-try="call"]')
    expect(board.strip).to_contain_text("Nobody has bet")
    assert serious_faults(board.page) == []
    board.move("bet")
    board.settle()
    expect(board.status).to_contain_text("Game over")
    board.save_as("poker")
    record = tk.Record.load(lab.folder / "poker.json")
    assert (record.moves[0], record.state.scores()) == (f"deal {own_card}", board.totals())


def test_every_answer_to_a_corner_shows_its_proved_value(lab):
    tree = Tree(lab.open_cells('import toolkit as tk\ntk.Explorer(tk.load("tic-tac-toe").new())'))
    tree.move("a1")
    tree.settle()
    # The last of them takes the place of a row that had no value.
    expect(tree.pane.locator("text", has_text="+1 proved")).to_have_count(5)
