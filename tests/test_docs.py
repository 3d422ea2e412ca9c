"""The examples in the docs work."""

import json
import re
from pathlib import Path

import pytest

import toolkit as tk
from toolkit.catalog.features import games_with
from toolkit.commands.main import main

DOCS = Path(__file__).parent.parent / "docs"


def examples(page, language, under=""):
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text[text.index(under) :], re.DOTALL)


@pytest.mark.parametrize(
    ("page", "last"),
    [
        ("manual.md", "workshop"),
        ("analysis.md", "graph"),
        ("own-game.md", "Nim"),
        ("ecosystem.md", "read_back"),
        ("experiments.md", "lab"),
    ],
)
def test_the_python(page, last, own_games):
    names = {}
    for code in examples(page, "python"):
        exec(code, names)
    assert last in names


@pytest.mark.parametrize("name", games_with())
def test_each_games_position(name):
    position = json.loads(examples("formats.md", "json", under=f"### {name}\n")[0])
    assert tk.load(name).position(position).moves()


def test_the_record():
    Path("game.json").write_text(examples("formats.md", "json", under="## Records")[0])
    assert tk.Record.load("game.json").moves[-2:] == ["buy lamp", "reveal crowd"]


def test_the_lesson():
    Path("mine.toml").write_text(examples("lessons.md", "toml")[0])
    Path("mine.ja.ftl").write_text(examples("lessons.md", "ftl")[0], encoding="utf-8")
    assert main(["check", "mine.toml"]) == 0
    assert tk.Lesson("mine.toml", "ja").steps[0].title == "青を最後に残す"
