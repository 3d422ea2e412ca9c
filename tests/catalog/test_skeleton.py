"""Our games are laid out alike, so that whoever has read one finds their way in the others."""

import ast
import re
from dataclasses import fields
from pathlib import Path

import pytest

import toolkit as tk
from toolkit.catalog import registry
from toolkit.catalog.features import games_with
from toolkit.model.abilities import HasForecast, HasPhrases, HasSecrets
from toolkit.model.editor import HasEditor, HasWorkshop
from toolkit.model.syllabus import HasPractice

SMALL = {"game", "state", "picture"}
BIG = SMALL | {"components", "settings", "rules", "guidance", "scoring", "position"}
FOR_ABILITY = {
    "secrets": HasSecrets,
    "forecast": HasForecast,
    "phrases": HasPhrases,
    "practice": HasPractice,
    "editor": HasEditor,
    "workshop": HasWorkshop,
}
BIG_GAMES = games_with("size")


def folder_of(name):
    return Path(registry.__file__).with_name(name.replace("-", "_"))


def entries(folder):
    """Its modules and packages. One that is too big for a file is a package of the same name."""
    packages = {path.parent.name for path in folder.glob("*/__init__.py")}
    return packages | {path.stem for path in folder.glob("*.py")} - {"__init__"}


def defined_in(path, kind):
    body = ast.parse(path.read_text(encoding="utf-8")).body
    return {node.name for node in body if isinstance(node, kind)}


@pytest.mark.parametrize("name", games_with())
def test_a_game_has_the_entries_for_what_it_can_do_and_no_others(name):
    game = tk.load(name)
    optional = {entry for entry, ability in FOR_ABILITY.items() if isinstance(game, ability)}
    assert entries(folder_of(name)) == (BIG | optional if name in BIG_GAMES else SMALL)


@pytest.mark.parametrize("name", games_with())
def test_there_is_one_class_for_the_registry_to_find(name):
    assert len(defined_in(folder_of(name) / "game.py", ast.ClassDef)) == 1


@pytest.mark.parametrize("name", games_with())
def test_the_order_of_reading_names_files_that_exist(name):
    folder = folder_of(name)
    named = re.findall(r"`(\S+\.py)`", (folder / "__init__.py").read_text(encoding="utf-8"))
    assert {"state.py", "game.py"} <= set(named)
    assert [file for file in named if not (folder / file).is_file()] == []


@pytest.mark.parametrize("name", BIG_GAMES)
@pytest.mark.parametrize(
    ("file", "functions"),
    [
        ("rules/turn.py", {"all_moves", "moves", "odds", "play"}),
        ("guidance.py", {"prompt", "refusal"}),
        ("scoring.py", {"score_sheet"}),
        ("picture/table.py", {"draw"}),
        ("picture/plain_text.py", {"text"}),
        ("picture/editing.py", {"draw_editor"}),
        ("picture/art.py", set()),
    ],
)
def test_one_job_has_one_place_and_one_name(name, file, functions):
    assert functions <= defined_in(folder_of(name) / file, ast.FunctionDef)


@pytest.mark.parametrize("name", BIG_GAMES)
def test_every_option_reaches_the_rules_as_a_field_of_the_settings(name):
    game = tk.load(name)
    found = {field.name: getattr(game.settings, field.name) for field in fields(game.settings)}
    assert found == {"box": game.components, **game.options}
