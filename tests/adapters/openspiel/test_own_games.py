"""OpenSpiel games that a user writes in a notebook, or has OpenSpiel read from a file."""

from pathlib import Path

import pytest

import toolkit as tk
from tests.test_package import python

# The seats take turns to count, so a game has just TARGET moves.
NOTEBOOK = """
import pyspiel, toolkit as tk
Kind = pyspiel.GameType
KIND = Kind(
    "counting", "Counting", Kind.Dynamics.SEQUENTIAL, Kind.ChanceMode.DETERMINISTIC,
    Kind.Information.PERFECT_INFORMATION, Kind.Utility.ZERO_SUM, Kind.RewardModel.TERMINAL,
    2, 2, False, False, False, False, {},
)
INFO = pyspiel.GameInfo(1, 0, 2, -1.0, 1.0, 0.0, 9)

def define(target):
    class Count(pyspiel.State):
        def __init__(self, game):
            super().__init__(game)
            self.count = 0
        def current_player(self):
            return pyspiel.PlayerId.TERMINAL if self.is_terminal() else self.count % 2
        def _legal_actions(self, player): return [0]
        def _apply_action(self, action): self.count += 1
        def _action_to_string(self, player, action): return "count"
        def is_terminal(self): return self.count == target
        def returns(self): return [1.0, -1.0] if self.is_terminal() else [0.0, 0.0]
        def __str__(self): return str(self.count)

    class Counting(pyspiel.Game):
        def __init__(self, params=None): super().__init__(KIND, INFO, params or {})
        def new_initial_state(self): return Count(self)

    pyspiel.register_game(KIND, Counting)

class Bot:
    def choose(self, view):
        assert INFO.num_players == 2
        return view.moves()[0]

def show(name, **settings):
    table = tk.simulate(tk.from_openspiel(name), Bot(), 2, 1, progress=False, **settings)
    print(*table["moves"], *table["winner"])
"""


@pytest.mark.slow
def test_a_notebooks_game_reaches_other_cores_also_inside_another_game():
    shown = python(NOTEBOOK + "define(3); show('misere(game=counting())', cores=2)")
    assert shown == ["3", "3", "P2", "P2"]


@pytest.mark.slow
def test_a_game_that_is_defined_anew_has_its_new_rules_here_and_in_lasting_workers():
    cells = """
import loky
with loky.ProcessPoolExecutor(1) as pool:
    for target in (3, 5):
        define(target)
        show("counting", executor=pool)
        try:
            show("counting", resume="games.jsonl")
        except tk.InvalidInput:
            print("refused")
"""
    assert " ".join(python(NOTEBOOK + cells)) == "3 3 P1 P1 3 3 P1 P1 5 5 P1 P1 refused"


def table_game(paid, encoding):
    table = f'NFG 1 R "" {{ "A" "B" }} {{ 1 1 }}\r\n\r\n{paid} 0\r\n'
    Path("table.nfg").write_bytes(table.encode(encoding))
    return tk.from_openspiel("turn_based_simultaneous_game(game=nfg_game(filename=table.nfg))")


@pytest.mark.slow(unless="utf-16")
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_for_openspiel_may_be_in_any_encoding_and_an_edit_to_it_is_noticed(encoding):
    table = tk.simulate(table_game(7, encoding), "random", 1, resume="games.jsonl", progress=False)
    assert table["p1_score"][0] == 7
    with pytest.raises(tk.InvalidInput, match="before a change"):
        tk.simulate(table_game(8, encoding), "random", 1, resume="games.jsonl", progress=False)
