"""A real distribution is built and installed in a temporary folder, and used by new processes."""

import inspect
import os
import subprocess
import sys
import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder

from tests.adapters.simple_games import Nim
from toolkit.catalog.features import games_with

FILES = {
    "pyproject.toml": """
[project]
name = "pebbles"
version = "1"
[project.entry-points."boardlab.games"]
nim = "pebbles.nim:Nim"
broken = "pebbles.broken:Game"
misnamed = "pebbles.nim:Nim"
khiva = "pebbles.nim:Nim"
""",
    "pebbles/__init__.py": "",
    "pebbles/broken.py": "import no_such_module",
    "pebbles/nim.py": "from pathlib import Path\nimport toolkit as tk\n"
    + inspect.getsource(Nim)
    + "\n    data_folder = Path(__file__).parent / 'data'\n",
    "pebbles/data/ja/game.ftl": "take = 石を1つか2つ取ります。\n",
    "pebbles/data/lesson.toml": """
format = "boardlab-lesson"
version = 1
id = "nim"
game = "nim"
title = "Nim"
[[steps]]
id = "last"
kind = "move"
title = "The last stone"
rules = ["score.last"]
text = "Two stones are left."
task = "Win."
position = { position = [2, 1] }
goal = { gain = 1 }
""",
}


def python_with(files, source, site):
    """Gives the function that runs a Python in which the package of these files is installed."""
    for name, content in files.items():
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).write_text(content, encoding="utf-8")
    wheel = next(WheelBuilder(str(source)).build(directory=str(source), versions=["standard"]))
    zipfile.ZipFile(wheel).extractall(site)
    paths = os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")]))
    environment = os.environ | {"PYTHONPATH": paths, "PYTHONUTF8": "1"}

    def run(*arguments):
        command = [sys.executable, *arguments]
        return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")

    return run


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    return python_with(FILES, tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("site"))


def test_our_games_load_no_plug_in(python):
    code = "import sys, toolkit as tk; tk.load('khiva').new(); print('pebbles' in sys.modules)"
    run = python("-c", code)
    assert (run.stdout, run.stderr) == ("False\n", "")


def test_broken_ones_are_reported_once_and_the_rest_are_listed(python):
    run = python("-c", "import toolkit as tk; tk.games(); print(*tk.games()); tk.load('broken')")
    assert {"nim", *games_with()} <= set(run.stdout.split())
    assert {"broken", "misnamed"}.isdisjoint(run.stdout.split())
    assert run.stderr.count("RuntimeWarning: the plug-in game") == 3
    assert "'khiva' (pebbles.nim:Nim) of the package pebbles is left out: another" in run.stderr
    assert "expected a game's class with name = 'misnamed'" in run.stderr
    last = run.stderr.splitlines()[-1]
    assert "InvalidInput" in last and "No module named 'no_such_module'" in last


def test_one_is_loaded_alone_with_its_data_and_is_checked_in_one_call(python):
    run = python(
        "-Oc",
        "import sys, toolkit as tk\n"
        "rules = tk.load('nim').rules\n"
        "take, last = rules['take'], rules['score.last']\n"
        "print(take.text('ja'), take.text('fa'), last.text('ja'))\n"
        "print(tk.check_game('nim').games, 'pebbles.broken' in sys.modules)",
    )
    assert run.stdout.splitlines() == [
        "石を1つか2つ取ります。 Take one or two stones. The last stone scores 1.",
        "20 False",
    ], run.stderr
    assert "no_such_module" not in run.stderr


def test_the_command_finds_its_lesson(python):
    assert python("-m", "toolkit", "check", "nim").stdout == "nim: its one step can be passed\n"
