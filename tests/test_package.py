import os
import pickle
import pkgutil
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

import toolkit as tk
from scripts.rulebooks import rulebook
from toolkit.catalog.features import games_with

ROOT = Path(__file__).parent.parent
EXAMPLE = re.compile(r'>>> .*?(\n\n|""")', re.DOTALL)  # in a docstring, with what it prints


def python(code, **environment):
    run = subprocess.run(
        [sys.executable, "-c", code], env=os.environ | environment, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
    return run.stdout.split()


def test_importing_loads_neither_plotly_nor_the_widgets():
    loaded = python("import sys, toolkit; toolkit.check_game; print(*sys.modules)")
    assert "toolkit.model.game" in loaded
    assert {
        "plotly",
        "anywidget",
        "ipywidgets",
        "networkx",
        "pandas",
        "pytest",
        "pyspiel",
    }.isdisjoint(loaded)


def test_solving_a_secret_round_does_not_wait_for_networkx():
    solve = "tk.solve(tk.load('khiva', players=2).new(1), depth=1, by='turn', open_hand=True)"
    loaded = python(f"import sys, toolkit as tk; {solve}; print(*sys.modules)")
    assert "networkx" not in loaded


def test_a_game_is_imported_only_when_it_is_asked_for():
    ours = "print(*(name for name in sys.modules if name.startswith('toolkit')))"
    assert python(f"import sys, toolkit; {ours}") == ["toolkit"]
    loaded = python(f"import sys, toolkit as tk; tk.games(); tk.load('khiva').new(); {ours}")
    games = {name.split(".")[2] for name in loaded if re.match(r"toolkit\.catalog\.\w+\.", name)}
    assert games == {"khiva"}


def test_no_subpackage_is_hidden_by_a_public_name():
    assert {each.name for each in pkgutil.iter_modules(tk.__path__)}.isdisjoint(tk.__all__)


def test_a_state_from_another_process_equals_one_that_is_loaded_later(tmp_path):
    (tmp_path / "state").write_bytes(pickle.dumps(tk.load("tic-tac-toe").new()))
    code = "import pickle, toolkit as tk; state = pickle.load(open('state', 'rb'))"
    assert python(f"{code}; print(state == tk.load('tic-tac-toe').new())") == ["True"]


def test_nothing_outside_its_folder_names_a_game():
    """But for the examples in docstrings."""
    names = [spelling for name in games_with() for spelling in (name, name.replace("-", "_"))]
    for path in (ROOT / "toolkit").rglob("*"):
        is_a_games = ROOT / "toolkit" / "catalog" in path.parent.parents
        if path.suffix in (".py", ".js", ".css") and not is_a_games:
            source = EXAMPLE.sub("", path.read_text(encoding="utf-8").lower())
            assert [name for name in names if name in source] == [], path


@pytest.mark.slow
def test_the_wheel_works_away_from_the_checkout(tmp_path):
    wheel = next(WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"]))
    zipfile.ZipFile(wheel).extractall("site")
    home, *notebooks = python(
        "import toolkit as tk\n"
        "from toolkit.files.bundled import NOTEBOOKS\n"
        f"[tk.Lesson(name) for name in {games_with('lesson')}]\n"
        f"[tk.load(name).new().svg('fa') for name in {games_with()}]\n"
        "tk.from_openspiel('nim').new().svg('fa')\n"
        "print(NOTEBOOKS.parts[-4], *(path.name for path in NOTEBOOKS.rglob('*.ipynb')))",
        PYTHONPATH=str(tmp_path / "site"),
    )
    assert home == "site"
    assert sorted(notebooks) == sorted(path.name for path in (ROOT / "notebooks").rglob("*.ipynb"))


@pytest.mark.parametrize("name", games_with())
def test_the_rulebook_page_is_up_to_date(name):
    page = (ROOT / "docs" / "rules" / f"{name}.md").read_text(encoding="utf-8")
    assert page == rulebook(name), "run: python -m scripts.rulebooks"
