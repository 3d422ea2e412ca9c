"""`tk.simulate` with a user's own start, bots, columns and records."""

import io
import json
import shutil
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

import toolkit as tk
from tests.experiments.test_simulate import executor, simulate  # noqa: F401
from toolkit.commands.main import main

TTT = tk.load("tic-tac-toe")
TWO_LEFT = TTT.position({"position": "XOXOO.XX."})  # O wins on c2; after c3, X blocks it
COLUMNS = {
    "opening": lambda record: record.moves[0],
    "quick_win": lambda record: np.bool_(len(record.moves) < 7),
    "Format": lambda record: Fraction(len(record.moves), 2),
    "gap": lambda record: float("nan"),
}


def test_every_game_starts_from_the_position():
    table = simulate(TWO_LEFT, "random", 40, 1, records=True)
    ends = {(*record.moves, won) for record, won in zip(table.record, table.winner, strict=True)}
    assert ends == {("c2", "P2"), ("c3", "c2", "P1 P2")}
    assert {record.start for record in table["record"]} == {TWO_LEFT}


def test_a_record_has_the_bots_names_unless_they_are_alike():
    table = simulate(TTT, ["greedy", "random"], 2, 1, rotate=True, records=True)
    assert [each.names for each in table["record"]] == [("greedy", "random"), ("random", "greedy")]
    assert not simulate(TTT, "random", 1, 1, records=True)["record"][0].names


def test_own_columns_and_records_add_to_the_same_games(executor):  # noqa: F811
    table = simulate(TTT, "random", 8, 1, executor, columns=COLUMNS, records=True)
    assert_frame_equal(table.drop(columns=[*COLUMNS, "record"]), simulate(TTT, "random", 8, 1))
    assert list(table["opening"]) == [record.moves[0] for record in table["record"]]
    assert list(table["Format"] * 2) == list(table["moves"])
    assert table["quick_win"].dtype == bool


def test_a_column_that_goes_back_does_not_disturb_the_next():
    columns = {"before": lambda r: r.undo().to_move, "after": lambda r: len(r.moves)}
    table = simulate(TTT, "random", 3, 1, columns=columns)
    assert list(table["after"]) == list(table["moves"])


def test_they_outlast_a_restart():
    settings = {"game": TTT.new().play("b2"), "bots": "random", "seed": 1, "records": True}
    simulate(games=3, columns=COLUMNS, resume="run.jsonl", **settings)
    resumed = simulate(games=5, columns=COLUMNS, resume="run.jsonl", **settings)
    whole = simulate(games=5, columns=COLUMNS, **settings)
    assert_frame_equal(resumed.drop(columns="record"), whole.drop(columns="record"))
    assert [each.moves for each in resumed["record"]] == [each.moves for each in whole["record"]]
    for change, complaint in [
        ({"columns": COLUMNS | {"gap": lambda record: 1}}, "a change to the column 'gap':"),
        ({"columns": {}}, "with columns="),
        ({"game": TTT.new().play("a1")}, "from another start"),
        ({"records": False}, "with records=True, and not False"),
    ]:
        with pytest.raises(tk.InvalidInput, match=complaint):
            simulate(**settings | {"columns": COLUMNS, "resume": "run.jsonl"} | change)


def test_a_file_of_the_first_release_goes_on_and_gains_no_field():
    shutil.copy(Path(__file__).parents[1] / "samples/games/khiva.jsonl", "old.jsonl")
    fields = set(json.loads(Path("old.jsonl").read_text().splitlines()[0]))
    resumed = simulate("khiva", "random", 4, resume="old.jsonl")
    assert_frame_equal(resumed, simulate("khiva", "random", 4, 4_000_000_000))
    heading = json.loads(Path("old.jsonl").read_text().splitlines()[0])
    assert set(heading) == fields | {"fingerprints"}


def test_a_columns_error_names_the_column_and_the_game():
    with pytest.raises(IndexError) as failure:
        simulate(TTT, "random", columns={"tenth": lambda record: record.moves[9]})
    assert "the column 'tenth', in game 0" in failure.value.__notes__[0]


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"game": TWO_LEFT.play("c2")}, "it is over"),
        ({"columns": [len]}, "columns: expected a dict"),
        ({"columns": {"p1_score": len}}, "one of the table's own columns"),
        ({"columns": {"x": 3}}, r"columns: x: expected a function of \(record\), found 3"),
        ({"columns": {"x": lambda record: record.moves}}, "columns: x: expected a finite number"),
    ],
)
def test_bad_arguments_are_refused_by_name(settings, complaint):
    with pytest.raises(tk.InvalidInput, match=complaint):
        simulate(**{"game": TTT, "bots": "random"} | settings)


MINE = """
def last(view):
    return view.moves()[-1]

def losing(state, seat):
    return -state.scores()[seat]
"""


@pytest.mark.parametrize("cores", ["1", pytest.param("2", marks=pytest.mark.slow)])
@pytest.mark.parametrize("bot", ["my bots.py:last", "alphabeta:evaluate=my bots.py:losing,depth=1"])
def test_the_command_takes_a_position_and_functions_from_a_file(bot, cores, capsys, monkeypatch):
    monkeypatch.syspath_prepend(".")  # so that the path is put back afterwards
    Path("my bots.py").write_text(MINE)
    Path("end.json").write_text(json.dumps(TWO_LEFT.to_position()))
    flags = ["--position", "end.json", "--games", "6", "--cores", cores]
    assert main(["simulate", "tic-tac-toe", bot, *flags]) == 0
    assert set(pd.read_csv(io.StringIO(capsys.readouterr().out))["winner"]) == {"P1 P2"}


@pytest.mark.parametrize(
    ("bot", "complaint"),
    [
        ("mine.py", "as in mine.py:clever"),
        ("yours.py:last", "there is no file yours.py"),
        ("mine.py:lats", "did you mean 'last'"),
        ("mine.py:losing", "expected a function of (view), found one of (state, seat)"),
        ("broken.py:last", "running the file raised NameError"),
    ],
)
def test_the_command_names_a_mistake_in_a_file(bot, complaint, capsys, monkeypatch):
    monkeypatch.syspath_prepend(".")
    Path("mine.py").write_text(MINE)
    Path("broken.py").write_text("oops")
    assert main(["simulate", "tic-tac-toe", bot]) == 1
    assert complaint in capsys.readouterr().err
