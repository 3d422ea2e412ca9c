import io
import os
import re
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

import toolkit as tk
from toolkit.commands.main import main
from toolkit.experiments import summaries
from toolkit.experiments.experiment import Experiment

RING = "five-tribes-ring"


def simulate(games=10, seed=1, game=RING, bots="random", **settings):
    return tk.simulate(game, bots, games, seed, **settings, progress=False)


@pytest.fixture
def played(monkeypatch):
    """The numbers of the games played. The first try at game 6 is interrupted."""
    numbers, play = [], Experiment.play

    def watched(experiment, number):
        numbers.append(number)
        if numbers == [0, 1, 2, 3, 4, 5, 6]:
            raise KeyboardInterrupt
        return play(experiment, number)

    monkeypatch.setattr(Experiment, "play", watched)
    return numbers


@pytest.mark.parametrize("file", [None, "結果 1.jsonl"])
def test_an_interrupted_run_goes_on_where_it_stopped(played, file):
    with pytest.raises(KeyboardInterrupt) as stop:
        simulate(resume=file)
    assert "6 of 10 games are kept" in stop.value.__notes__[0]
    resumed = simulate(resume=file)
    assert played[7:] == [6, 7, 8, 9]
    assert_frame_equal(resumed, simulate())


@pytest.mark.parametrize("file", [None, "games.jsonl"])
def test_a_run_without_a_seed_resumes_too(played, file):
    with pytest.raises(KeyboardInterrupt):
        simulate(seed=None, resume=file)
    assert len(simulate(seed=None, resume=file)) == 10
    assert played[7:] == [6, 7, 8, 9]


def test_another_experiment_does_not_take_an_interrupted_runs_games(played):
    with pytest.raises(KeyboardInterrupt):
        simulate()
    simulate(2, game=tk.load(RING, rounds=2))
    simulate()
    assert played[7:] == [0, 1, 6, 7, 8, 9]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_line_torn_by_a_kill_is_played_again(encoding):
    whole, file = simulate(5, resume="games.jsonl"), Path("games.jsonl")
    file.write_bytes(file.read_text().encode(encoding)[:-41])
    assert_frame_equal(simulate(7, resume=file)[:5], whole)
    assert len(file.read_text().splitlines()) == 1 + 7


@pytest.mark.parametrize(
    ("other", "complaint"),
    [
        ({"seed": 2}, "seed=1, and not 2"),
        ({"game": "khiva"}, "with game="),
        ({"game": tk.load(RING, rounds=2)}, "with options="),
        ({"game": tk.load(RING, components={"score_cards": [9]})}, "other components"),
        ({"bots": tk.bot("greedy", lines=1)}, "with bots="),
    ],
)
def test_the_file_of_another_run_is_refused_and_left_alone(other, complaint):
    simulate(2, resume="games.jsonl")
    before = Path("games.jsonl").read_bytes()
    with pytest.raises(tk.InvalidInput, match=complaint):
        simulate(resume="games.jsonl", **other)
    assert Path("games.jsonl").read_bytes() == before


def test_a_file_that_holds_something_else_is_not_overwritten():
    Path("notes.txt").write_text("my notes")
    with pytest.raises(tk.InvalidInput, match=r"notes\.txt"):
        simulate(resume="notes.txt")
    assert Path("notes.txt").read_text() == "my notes"


def test_the_command_prints_the_same_table_as_csv(capsys):
    flags = "--games 4 --seed 3 --option players=3 --option Order=double --cores 1 --rotate"
    assert main(["simulate", RING, "greedy:lines=2", "random", "random", *flags.split()]) == 0
    printed = pd.read_csv(io.StringIO(capsys.readouterr().out), index_col="number")
    game, quick = tk.load(RING, players=3, order="double"), tk.bot("greedy", lines=2)
    assert_frame_equal(printed, simulate(4, 3, game, [quick, "random", "random"], rotate=True))
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("khiva --option player=3", "did you mean 'players'"),
        ("khiva --option players", "expected NAME=VALUE"),
        ("khiva mcts:simulation=5", "it has simulations and seconds"),
        ("khiva mcts:seed=5", "use --seed"),
        ("khiva --cores many", "cores: expected"),
        ("khiva -o nowhere/games.csv", "there is no folder"),
        ("khiva -o .", "exists already"),
    ],
)
def test_the_command_names_a_mistake(flags, complaint, capsys):
    assert main(["simulate", *flags.split()]) == 1
    assert complaint in capsys.readouterr().err


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="it sends POSIX signals")
@pytest.mark.parametrize(("stop", "cores"), [("SIGINT", "2"), ("SIGKILL", "1")])
def test_the_same_command_goes_on_after_ctrl_c_or_a_kill(stop, cores):
    flags = [RING, "--seed", "1", "--cores", cores, "-o", "games.csv"]
    command = [sys.executable, "-m", "toolkit", "simulate", *flags, "--quiet", "--games", "100000"]
    # A shell's background job ignores Ctrl-C, and so would all that it starts.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, process_group=0, preexec_fn=heed
    ) as run:
        while not any(file.stat().st_size > 20_000 for file in Path().glob("*.jsonl")):
            assert run.poll() is None
            time.sleep(0.05)
        os.killpg(run.pid, getattr(signal, stop))
        said = run.communicate(timeout=120)[1]
    assert "Traceback" not in said
    assert ("games are kept" in said) == (stop == "SIGINT")

    # A planted score shows that a kept game is not played again.
    [kept] = Path().glob("*.jsonl")
    kept.write_text(re.sub(r'"p1_score": -?\d+', '"p1_score": 777', kept.read_text(), count=1))
    assert main(["simulate", *flags, "--games", "100"]) == 0
    table = pd.read_csv("games.csv", index_col="number")
    assert list(table["p1_score"]).count(777) == 1
    assert list(table["p2_score"]) == list(simulate(100)["p2_score"])
    assert not kept.exists()


def test_a_name_stays_text_in_a_spreadsheet_and_a_loss_a_number():
    table = simulate(1).assign(p1_bot="=1+1", p1_score=-3)
    assert ",'=1+1," in summaries.csv_text(table)
    assert ",-3," in summaries.csv_text(table)


def test_a_file_from_before_an_option_was_added_has_that_options_default():
    whole, file = simulate(2, resume="games.jsonl"), Path("games.jsonl")
    older = file.read_text().replace('"matched": "stay", ', "")
    assert "matched" not in older
    file.write_text(older)
    with pytest.raises(tk.InvalidInput, match="with options="):
        simulate(3, game=tk.load(RING, matched="leave"), resume=file)
    assert_frame_equal(simulate(3, resume=file)[:2], whole)
