"""The files in `tests/samples/`, by names such as "records/khiva.json"."""

import json
import tomllib
from pathlib import Path

import tomli_w

import toolkit as tk
from toolkit.files.reading import read_data
from toolkit.inputs.errors import inside
from toolkit.teaching.plan import load_plan
from toolkit.teaching.progress_file import read_progress

SAMPLES = Path(__file__).parent.parent / "samples"


def samples(folder="*", suffix=""):
    paths = SAMPLES.glob(f"{folder}/*{suffix}")
    return sorted(path.relative_to(SAMPLES).as_posix() for path in paths if path.is_file())


DATA_FILES = samples(suffix=".json") + samples(suffix=".toml")


def game_of(name):
    return Path(name).name.partition(".")[0]


def saved(name):
    text = (SAMPLES / name).read_text(encoding="utf-8")
    return tomllib.loads(text) if name.endswith(".toml") else json.loads(text)


def as_text(name, data):
    if name.endswith(".toml"):
        return tomli_w.dumps(data)
    return json.dumps(data, ensure_ascii=False, indent=1)


def opened(name, path):
    """A file of the same kind as the sample, opened as a user would open it."""
    folder = name.partition("/")[0]
    if folder == "records":
        return tk.Record.load(path)
    if folder == "positions":
        return tk.load(game_of(name), players=len(saved(name).get("players", "12"))).position(path)
    if folder == "components":
        return tk.load(game_of(name), components=path)
    if folder == "lessons":
        return load_plan(path)
    assert folder == "progress", f"say here how to open a file in {folder}/"
    data = read_data(path)
    with inside(path):
        return read_progress(data)


def meaning(name, path):
    """All that such a file says, in a form that can be compared."""
    content = opened(name, path)
    if name.startswith("records"):
        return content.to_data()
    if name.startswith("lessons"):
        as_typed = {"position": True, "options": True, "goal": {"values"}}
        steps = [(step.state, step.form.model_dump(exclude=as_typed)) for step in content.steps]
        return content.id, content.texts.own, steps
    return content
