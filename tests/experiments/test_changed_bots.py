"""A run goes on only with games that its bots and rules, as they are now, would play."""

import json
import os
import subprocess
import sys
from pathlib import Path
from types import ModuleType

import pytest
from pandas.testing import assert_frame_equal

import toolkit as tk
from toolkit.experiments.experiment import Experiment

FILE = "games.jsonl"
# With PICK = 0 a bot takes one stone at a time, and so the six last six moves. Otherwise, three.
SOURCE = """
import functools
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

import numpy as np
import toolkit as tk

PICK, STEP = 0, 1
CACHE = {}
WORDS = {frozenset("abcdef"), "one", "two", "three"}

class Side(Enum):
    FIRST, SECOND = 0, 1

class Heap(NamedTuple):
    stones: int
    turn: int

@tk.register
class Nim(tk.SimpleGame):
    name = "heap"
    rules = {"take": "Take one or two stones.", "score.none": "Nobody scores."}
    all_moves = ["take 1", "take 2"]
    start = Heap(6, 0)

    def to_move(self, heap):
        return heap.turn if heap.stones > 0 else None

    def moves(self, heap):
        return self.all_moves

    def play(self, heap, move):
        return Heap(heap.stones - STEP * int(move[-1]), 1 - heap.turn)

    def scores(self, heap):
        return [0, 0]

@functools.cache
def helper(pick=0):
    return pick

@dataclass
class Bot:
    own: int = 0
    shared = 0

    def __post_init__(self):
        self.weights, self.rule = np.zeros(2000, int), lambda: 0

    @property
    def mood(self):
        return Side.FIRST.value

    def choose(self, view):
        assert isinstance(view.facts, Heap) and WORDS
        CACHE[view.facts] = True
        picks = [self.own, self.shared, self.weights[1000], self.rule(), self.mood, helper()]
        return view.moves()[max(PICK, *picks)]

bot = Bot()
"""


@pytest.fixture(params=["notebook", "module"])
def cell(request, monkeypatch, own_games):
    """It runs code in a notebook, whose classes are sent by value, or in an imported module."""
    module = ModuleType("__main__" if request.param == "notebook" else "my_bots")
    monkeypatch.setitem(sys.modules, module.__name__, module)

    def run(code=""):
        exec(code, vars(module))
        return module.bot

    run(SOURCE)
    return run


@pytest.fixture
def played(monkeypatch):
    """The numbers of the games played. The first try at game 2 is interrupted."""
    numbers, play = [], Experiment.play

    def watched(experiment, number):
        numbers.append(number)
        if numbers == [0, 1, 2]:
            raise KeyboardInterrupt
        return play(experiment, number)

    monkeypatch.setattr(Experiment, "play", watched)
    monkeypatch.setattr("toolkit.experiments.resuming.STOPPED", [])
    return numbers


def lengths(bot, games=3, **settings):
    return list(tk.simulate("heap", bot, games, 1, progress=False, **settings)["moves"])


@pytest.mark.parametrize(
    "change",
    [
        "bot.own = 1",
        "Bot.shared = 1",
        "PICK = 1",
        "bot.weights[1000] = 1",
        "bot.rule = lambda: 1",
        "Bot.mood = property(lambda self: Side.SECOND.value)",
        "@functools.cache\ndef helper(pick=1): return pick",
        "Bot.choose = lambda self, view: 'take 2'",
        "STEP = 2",
    ],
)
def test_games_from_before_a_change_are_never_returned(cell, played, change):
    with pytest.raises(KeyboardInterrupt):
        lengths(cell())
    assert lengths(cell(), resume=FILE) == [6, 6, 6]
    played.clear()
    with pytest.raises(KeyboardInterrupt):
        lengths(cell())
    before = Path(FILE).read_bytes()
    changed = "the rules" if "STEP" in change else "the bot 'Bot'"
    with pytest.raises(tk.InvalidInput, match=f"before a change to {changed}: game 0"):
        lengths(cell(change), resume=FILE)
    assert Path(FILE).read_bytes() == before
    assert lengths(cell()) == [3, 3, 3]


@pytest.mark.parametrize("file", [None, FILE])
@pytest.mark.parametrize("between", ["", "\n\n# The cell is run again.\n" + SOURCE], ids=len)
def test_a_filled_cache_or_a_cell_run_again_is_no_change(cell, played, file, between):
    with pytest.raises(KeyboardInterrupt):
        lengths(cell(), resume=file)
    assert lengths(cell(between), resume=file) == [6, 6, 6]
    assert played == [0, 1, 2, 2]


def test_after_a_harmless_change_the_kept_games_are_checked_once(cell, played):
    with pytest.raises(KeyboardInterrupt):
        lengths(cell(), resume=FILE)
    assert lengths(cell("bot.note = 'mine'"), resume=FILE) == [6, 6, 6]
    assert lengths(cell(), 4, resume=FILE) == [6, 6, 6, 6]
    assert played[3:] == [0, 1, 2, 3]


@pytest.mark.slow
def test_another_process_knows_the_same_bot_and_a_setting_that_it_imports():
    Path("run.py").write_text(
        SOURCE.replace("return pick", "import settings; return settings.PICK")
        + f"print(*tk.simulate('heap', bot, 2, 1, resume={FILE!r})['moves'])"
    )

    def run(pick, hash_seed):
        Path("settings.py").write_text(f"PICK = {pick}")
        paths = str(Path(tk.__file__).parents[1])
        env = os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONPATH": paths}
        command = [sys.executable, "-B", "run.py"]
        return subprocess.run(command, env=env, capture_output=True, text=True, check=False)

    assert run(0, "1").stdout == "6 6\n"
    Path(FILE).write_text(Path(FILE).read_text().replace('"moves": 6', '"moves": 77'))
    assert run(0, "2").stdout == "77 77\n"
    Path(FILE).write_text(Path(FILE).read_text().replace('"moves": 77', '"moves": 6'))
    assert "before a change" in run(1, "2").stderr


def test_a_file_without_fingerprints_resumes_and_then_has_them(cell):
    lengths(cell(), 1, resume=FILE)
    heading, row = map(json.loads, Path(FILE).read_text().splitlines())
    del heading["fingerprints"]
    Path(FILE).write_text(f"{json.dumps(heading)}\n{json.dumps(row | {'moves': 77})}\n")
    assert lengths(cell(), 2, resume=FILE) == [77, 6]
    with pytest.raises(tk.InvalidInput, match="before a change"):
        lengths(cell("PICK = 1"), resume=FILE)


@pytest.mark.parametrize("draw", ["random.randrange(2)", "np.random.randint(2)"])
def test_the_seed_repeats_a_bot_that_draws_from_a_modules_own_generator(cell, draw):
    bot = cell(f"import random\nbot.rule = lambda: {draw}")
    cell(f"random.seed(1); np.random.seed(1); first = [{draw} for _ in range(40)]")
    cell("random.seed(1); np.random.seed(1)")
    table = tk.simulate("heap", bot, 30, 1, progress=False)
    cell(f"assert first == [{draw} for _ in range(40)]")  # the user's own draws are left alone
    assert table["moves"].nunique() > 1
    assert_frame_equal(tk.simulate("heap", bot, 30, 1, progress=False), table)
