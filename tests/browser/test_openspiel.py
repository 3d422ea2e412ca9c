from playwright.sync_api import expect

import toolkit as tk
from tests.browser.axe import serious_faults
from tests.browser.lab import Table


def test_openspiels_poker_against_a_bot(lab):
    cell = 'tk.Board(tk.from_openspiel("leduc_poker").new(), bots={1: "mcts-easy"}, seed=1)'
    board = Table(lab.open_cells(f"import toolkit as tk\n{cell}"))
    board.settle()
    assert board.moves() == ["Call", "Raise"]
    expect(board.root.locator(".bl-picture")).to_contain_text("What P1 sees")
    expect(board.root).not_to_contain_text("Chance outcome")  # how OpenSpiel names a card dealt
    board.type("Fold")
    expect(board.strip).to_contain_text("OpenSpiel does not say why")
    assert serious_faults(board.page) == []
    while board.moves():
        board.move("Call")
        board.settle()
    expect(board.status).to_contain_text("Game over")
    board.save_as("leduc")
    assert tk.Record.load(lab.folder / "leduc.json").state.scores() == board.totals()
