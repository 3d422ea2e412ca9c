"""Files that an earlier Boardlab saved still open, and nothing in them is lost."""

import json
import shutil
from pathlib import Path

import pytest

import toolkit as tk
from tests.files.samples import SAMPLES, game_of, samples, saved
from toolkit.catalog.features import games_with
from toolkit.commands.file_formats import FORMATS, format_of_file
from toolkit.commands.main import main
from toolkit.teaching.course import Course
from toolkit.teaching.plan import load_plan
from toolkit.teaching.progress import Progress
from toolkit.teaching.proof import flaws_of
from toolkit.teaching.results import gather, in_folder


def outline(state):
    return {"to_move": state.to_move, "scores": state.scores(), "legal_moves": len(state.moves())}


def holds(whole, part):
    if isinstance(part, dict):
        return all(holds(whole[name], value) for name, value in part.items())
    return whole == part


def test_every_format_has_a_sample():
    assert {format_of_file(str(SAMPLES / name)) for name in samples()} == set(FORMATS)


@pytest.mark.parametrize(
    ("folder", "needs"), [("records", ()), ("positions", ()), ("components", ("components",))]
)
def test_every_game_has_samples(folder, needs):
    assert {game_of(name) for name in samples(folder)} == set(games_with(*needs))


@pytest.mark.parametrize("name", samples("records"))
def test_a_record(name):
    record = tk.Record.load(SAMPLES / name)
    assert outline(record.state) == saved("expected.json")[name]
    record.save("again.json")
    assert holds(json.loads(Path("again.json").read_bytes()), saved(name))


@pytest.mark.parametrize("name", samples("positions"))
def test_a_position(name):
    game = tk.load(game_of(name), players=len(saved(name).get("players", "12")))
    state = game.position(SAMPLES / name)
    assert outline(state) == saved("expected.json")[name]
    assert state.to_position() == saved(name)


@pytest.mark.parametrize("name", samples("components"))
def test_component_values(name):
    game = tk.load(game_of(name), components=SAMPLES / name)
    assert holds(game.components.model_dump(mode="json"), saved(name))


@pytest.mark.parametrize("name", ["lessons/lesson.toml", "lessons/puzzles.toml"])
def test_a_lesson(name):
    plan = load_plan(SAMPLES / name)
    assert list(flaws_of(plan)) == []
    for step, fields in zip(plan.steps, saved(name)["steps"], strict=True):
        assert holds(step.form.model_dump(), fields)
        assert step.state.to_position() == fields["position"]


def test_a_translation():
    texts = load_plan(SAMPLES / "lessons/lesson.toml").texts
    assert texts.translations["ja"].keys() == texts.own.keys()
    assert texts("step-step-3.choice-2", "ja") == "２点"


def test_progress():
    shutil.copy(SAMPLES / "progress/progress.json", "mine.json")
    plan = load_plan(SAMPLES / "lessons/lesson.toml")
    course = Course(plan, Progress(plan.id, Path("mine.json")))
    assert (course.attempt.step.id, course.attempt.record.moves) == ("step-5", ["take A"])
    assert course.progress.export("باران ۲", plan) == saved("progress/hand-in.json")


def test_a_hand_in():
    shutil.copy(SAMPLES / "progress/hand-in.json", "hand-in.json")
    sheets, problems = gather(in_folder("."))
    (learner,) = sheets["my-blue-practice"].learners
    assert (learner.name, learner.passed, problems) == ("باران ۲", 2, [])
    assert learner.mastery("action.blue") == 0.5  # passed, after a hint and a wrong try


def test_finished_games(capsys):
    shutil.copy(SAMPLES / "games/khiva.jsonl", "games.jsonl")
    _, *rows = map(json.loads, Path("games.jsonl").read_bytes().splitlines())
    assert main(["check", "games.jsonl"]) == 0
    assert "3 finished games of khiva between random, random" in capsys.readouterr().out
    table = tk.simulate("khiva", "random", games=3, resume="games.jsonl", progress=False)
    assert table.reset_index().to_dict("records") == rows
