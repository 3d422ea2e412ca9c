"""Files that an earlier Boardlab saved still open, and nothing in them is lost."""

import json
import shutil
from pathlib import Path

import pytest

import toolkit as tk
from tests.adapters.simple_games import Coin, Nim
from tests.files.samples import SAMPLES, game_of, samples, saved
from tests.screens.page import downloads_of, frame, request
from toolkit.catalog.features import games_with
from toolkit.commands.file_formats import FORMATS, format_of_file
from toolkit.commands.main import main
from toolkit.commands.notebook_copies import MANIFEST, copy_notebooks
from toolkit.teaching.plan import load_plan
from toolkit.teaching.proof import flaws_of


def summary(state):
    return {"to_move": state.to_move, "scores": state.scores(), "legal_moves": len(state.moves())}


def holds(whole, part):
    if isinstance(part, dict):
        return all(holds(whole[name], value) for name, value in part.items())
    return whole == part


def test_every_format_has_a_sample():
    paths = [SAMPLES / name for name in samples()] + list(SAMPLES.parent.glob("small_games/*.?fg"))
    assert {format_of_file(str(path)) for path in paths} == set(FORMATS)


@pytest.mark.parametrize(
    ("folder", "needs"), [("records", ()), ("positions", ()), ("components", ("components",))]
)
def test_every_game_has_samples(folder, needs):
    assert {game_of(name) for name in samples(folder)} == set(games_with(*needs))


@pytest.mark.parametrize("name", samples("records"))
def test_a_record(name):
    record = tk.Record.load(SAMPLES / name)
    assert summary(record.state) == saved("expected.json")[name]
    record.save("again.json")
    assert holds(json.loads(Path("again.json").read_bytes()), saved(name) | {"version": 2})


@pytest.mark.parametrize("name", samples("positions"))
def test_a_position(name):
    game = tk.load(game_of(name), players=len(saved(name).get("players", "12")))
    state = game.position(SAMPLES / name)
    assert summary(state) == saved("expected.json")[name]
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
    Path("boardlab-progress").mkdir()
    shutil.copy(SAMPLES / "progress/progress.json", "boardlab-progress/my-blue-practice.json")
    lesson = tk.Lesson(SAMPLES / "lessons/lesson.toml")
    assert (lesson.step, lesson.screen.node.moves()) == (4, ["take A"])
    files = downloads_of(lesson)
    request(lesson, "hand_in", learner="باران ۲")
    assert holds(json.loads(*files.values()), saved("progress/hand-in.json") | {"version": 2})


@pytest.mark.parametrize("name", ["progress/hand-in.json", "progress/hand-in.2.json"])
def test_a_hand_in(name):
    shutil.copy(SAMPLES / name, "hand-in.json")
    results = tk.Results(".")
    sheet = request(results, "lesson", lesson="my-blue-practice")["sheet"]
    [learner] = sheet["learners"]
    assert (learner["name"], learner["passed"], results.problems) == ("باران ۲", "2/5", [])
    marks = dict(zip([rule["id"] for rule in sheet["rules"]], learner["marks"], strict=True))
    assert marks["action.blue"] == 50  # passed, after a hint and a wrong try

    lesson = tk.Lesson(SAMPLES / "lessons/lesson.toml")
    answer = request(lesson, "load", file="hand-in.json")
    assert (answer["learner"], answer["contents"]["tally"]) == ("باران ۲", "2 of 5 passed")


# These easy puzzles were lost even when solved, and others have taken their place.
WITHDRAWN = {
    "five-tribes-puzzles": ["puzzle-3", "puzzle-5"],
    "five-tribes-ring-puzzles": ["puzzle-1", "puzzle-2", "puzzle-3", "puzzle-4"],
    "karesansui-puzzles": ["puzzle-4"],
    "khiva-puzzles": ["puzzle-1", "puzzle-2", "puzzle-3", "puzzle-4"],
}


@pytest.mark.parametrize("lesson", saved("other/progress/fingerprints.json"))
def test_our_steps_are_still_known_by_what_saved_progress_holds(lesson):
    """A step that changes so much that this fails loses its marks."""
    known = {step.id: set(step.fingerprints) for step in load_plan(lesson).steps}
    for step, fingerprints in saved("other/progress/fingerprints.json")[lesson].items():
        if step in WITHDRAWN.get(lesson, []):
            assert step not in known  # version 1 would give its mark to the new one
        else:
            assert known[step] & set(fingerprints.split()), step


@pytest.mark.parametrize("end", [b"\n", b""])
def test_finished_games(capsys, end):
    Path("games.jsonl").write_bytes((SAMPLES / "games/khiva.jsonl").read_bytes().rstrip() + end)
    _, *rows = map(json.loads, Path("games.jsonl").read_bytes().splitlines())
    assert main(["check", "games.jsonl"]) == 0
    assert "3 finished games of khiva between random, random" in capsys.readouterr().out
    table = tk.simulate("khiva", "random", games=3, resume="games.jsonl", progress=False)
    assert table.reset_index().to_dict("records") == rows


@pytest.mark.parametrize(
    "name", [f"other/records/{each}.json" for each in ("coin", "openspiel-pig", "textbook")]
)
def test_a_record_of_a_game_from_elsewhere(own_games, name):
    tk.register(Coin)
    tk.Record.load(SAMPLES / name).save("again.json")
    assert json.loads(Path("again.json").read_bytes()) == saved(name) | {"version": 2}


def resume(widget):
    return request(widget, **frame(widget)["offers"][0]["buttons"][0])


def test_kept_work(own_games):
    shutil.copytree(SAMPLES / "other/kept", "boardlab-games")
    tk.register(Nim)
    board = tk.Board(tk.load("nim").new())
    assert resume(board)["players"] == ["person", "greedy"]
    assert (board.record.moves, board.record.comment) == (["take 1"], "too slow")

    board = tk.Board(tk.load("tic-tac-toe").new())
    [finished] = request(board, "open_load")["dialog"]["kept"]
    request(board, "resume", file=finished["file"])
    assert board.record.moves == ["a1", "b1", "a2", "b2", "a3"]

    workshop = tk.Workshop("karesansui")
    resume(workshop)
    assert workshop.position["players"][0]["card"] == "stepping-stones"

    room = tk.Classroom("five-tribes-ring")
    request(room.children[0], "activity", name="setup")
    request(room.children[1], "hand_on", activity="board")
    assert room.children[1].state.to_position()["regions"] == ["br", "", "b", "", ""]


def test_an_untouched_copy_of_a_notebook_is_still_known():
    for folder, notebook in (("ours", "[]"), ("theirs", "{}")):
        Path(folder).mkdir()
        Path(folder, "a.ipynb").write_text(notebook)
    shutil.copy(SAMPLES / "other/copies/manifest.json", Path("theirs", MANIFEST))
    assert copy_notebooks(Path("ours"), Path("theirs")) == []
    assert Path("theirs/a.ipynb").read_text() == "[]"
