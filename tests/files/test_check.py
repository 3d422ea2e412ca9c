"""`boardlab check` on files other than lessons, which are in `test_commands.py`."""

import json
import re
import shutil
from pathlib import Path

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import NAME, example, ring
from tests.files.samples import SAMPLES, game_of, samples, saved
from toolkit.commands.main import main

SUMMARIES = {
    "games": "3 finished games of {game}",
    "records": "a record of {game} for . players, with .* moves and 1 variation",
    "positions": "a position of {game}( with players=3)?, where",
    "components": "component values of {game}, which change",
    "lessons": "can be passed|20 texts in ja, which translate all of lesson.toml",
    "progress": "in the lesson my-blue-practice, with 2 steps passed",
}


@pytest.fixture
def check(capsys):
    def run(content, *flags):
        if not isinstance(content, str | Path):
            Path("file.json").write_text(json.dumps(content))
            content = "file.json"
        code = main(["check", str(content), *flags])
        return code, "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize("name", samples())
def test_every_sample_is_known_by_its_content(check, name):
    path = SAMPLES / name
    expected = SUMMARIES[path.parent.name].format(game=game_of(name))
    code, output = check(path)
    assert code == 0 and re.search(expected, output) and "; or " not in output


def test_an_illegal_move_is_named_and_the_game_up_to_it_can_be_opened(check):
    tk.Record(example()).save("file.json")
    record = json.loads(Path("file.json").read_text()) | {"current": None}
    code, output = check(record | {"moves": ["take A", "drop red", "drop green", "skip"]})
    assert code == 1 and "move 3 (drop green)" in output and "[move.drop]" in output
    assert "tk.Record.load('file.json', partial=True)" in output
    assert tk.Record.load("file.json", partial=True).moves == ["take A", "drop red"]
    with pytest.raises(tk.InvalidInput) as refusal:
        tk.Record.load("file.json")
    assert refusal.value.record.moves == ["take A", "drop red"]


@pytest.mark.parametrize(
    "name", ["records/khiva.json", "lessons/lesson.toml", "progress/hand-in.json"]
)
def test_a_newer_format_says_so_before_anything_else(check, name):
    code, output = check(saved(name) | {"version": 3, "novelty": 1})
    assert code == 1 and "newer format 3" in output


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ({}, "name its game with --game"),
        ({"cells": [], "nbformat": 4}, "not those of any game's"),
        ({"format": "boardlab-recrod"}, "did you mean 'boardlab-record'"),
        ({"fromat": "boardlab-record", "version": 1, "game": NAME, "moves": []}, "mean 'format'"),
        ({"version": 1, "game": NAME}, "format: this field is required; choose from: boardlab-rec"),
        ({"regoins": [""] * 5, "market": []}, f"as a position of {NAME}: unknown field 'regoins'"),
        (
            {"djinns": {"lamp": {"ponts": 1}}},
            f"as component values of {NAME}: components: djinns.lamp",
        ),
        ({"cards": "KK"}, "as a position of kuhn-poker: cards: "),
        (saved("progress/hand-in.json") | {"game": "kiva"}, "game: unknown game 'kiva'"),
        (saved("progress/hand-in.json") | {"current": "step5"}, "did you mean 'step-5'"),
        (
            saved("progress/hand-in.json") | {"steps": {"a": {"rules": ["move.tkae"]}}},
            "steps.a.rules: unknown rule 'move.tkae'; did you mean 'move.take'",
        ),
        (
            saved("progress/progress.json")
            | {"lesson": NAME, "current": "", "steps": {"match": {"moves": ["tkae A"]}}},
            "Did you mean “take A”",
        ),
        ("none.json", "cannot be read"),
        ("none.ja.ftl", "cannot be read"),
        (".", "cannot be read"),
        pytest.param("x" * 300, "x" * 50, id="too long a name"),
        ({"cards": "KJ", "bets": ["chekc"]}, "one that can occur is ['check']"),
        ("kihva", "did you mean 'khiva'"),
    ],
)
def test_the_cause_is_named(check, content, cause):
    code, output = check(content)
    assert code == 1 and cause in output


def test_a_position_is_tried_with_other_options(check):
    code, output = check(tk.load("khiva", hand=8).new(1).to_position())
    assert code == 0 and "khiva with hand=8" in output


def test_the_game_its_options_and_its_values_can_be_given(check):
    ended = ring("b,b,,,", rounds=1, turn=4).to_position()
    assert check(ended)[0] == 1
    code, output = check(ended, "--game", NAME.upper(), "--option", "rounds=1")
    assert code == 0 and "the game is over" in output

    Path("box.toml").write_text("meeples_per_colour = 12")
    crowded = {"regions": ["b" * 12, "", "", "", ""], "market": []}
    assert check(crowded, "--game", NAME)[0] == 1
    assert check(crowded, "--game", NAME, "--components", "box.toml")[0] == 0


@pytest.mark.parametrize("name", ["records/khiva.json", "positions/khiva.json"])
def test_a_file_for_another_game_is_refused(check, name):
    assert check(SAMPLES / name, "--game", NAME)[0] == 1


def test_a_translation_is_compared_with_its_lesson(check):
    Path("mine.ja.ftl").write_text("lesson =\n    .titel = 題\n", encoding="utf-8")
    assert "there is no mine.toml beside it" in check("mine.ja.ftl")[1]
    shutil.copy(SAMPLES / "lessons/puzzles.toml", "mine.toml")
    code, output = check("mine.ja.ftl")
    assert code == 1 and "did you mean 'lesson.title'" in output
    code, output = check(shutil.copy("mine.ja.ftl", "mine.jp.ftl"))
    assert code == 1 and "unknown language 'jp'" in output
