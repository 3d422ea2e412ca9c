"""Whatever a file or a move says, it is refused in so many words or else it works."""

import json
import tomllib
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

import toolkit as tk
from tests.files.mutations import mutated_text, try_mutant
from tests.files.samples import DATA_FILES, SAMPLES, saved
from toolkit.catalog.features import games_with
from toolkit.commands.main import main
from toolkit.files.reading import parse_data
from toolkit.teaching.translations import read_translation

TEXT = st.text("\"'\\#\n .=[{,۳\uff13\uff02TRUE", max_size=8) | st.text(max_size=8)
VALUES = st.recursive(
    TEXT | st.integers(-99, 99) | st.booleans(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=8,
)


@pytest.mark.parametrize("folder", ["records", "positions", "components", "lessons", "progress"])
def test_damaged_samples(folder):
    rng, names = Random(0), [name for name in DATA_FILES if name.startswith(folder)]
    assert {try_mutant(rng.choice(names), rng) for _ in range(30)} == {True, False}


def test_damaged_translations():
    rng, text = Random(0), (SAMPLES / "lessons/lesson.ja.ftl").read_text(encoding="utf-8")
    refused = 0
    for _ in range(100):
        try:
            read_translation(mutated_text(text, rng).encode(), "ja")
        except tk.InvalidInput:
            refused += 1
    assert 0 < refused < 100


def test_an_escape_beyond_unicode_in_a_translation():
    with pytest.raises(tk.InvalidInput, match=r"line 1: .*UFFFFFF is no character"):
        read_translation(b'lesson =\n    .title = {"\\UFFFFFF"}', "ja")


@pytest.mark.parametrize("name", games_with())
def test_damaged_moves(name):
    rng, state = Random(0), tk.load(name).new(0)
    for _ in range(30):
        typed = mutated_text(rng.choice(state.moves()), rng)
        with suppress(tk.IllegalMove):
            assert state.checked(typed) in state.moves()


@given(st.dictionaries(TEXT, VALUES, max_size=4), st.booleans())
def test_valid_json_and_toml_mean_what_their_standards_say(data, multiline):
    assert parse_data(json.dumps(data, ensure_ascii=False).encode()) == data
    toml = "# it's\n" + tomli_w.dumps(data, multiline_strings=multiline)
    assert parse_data(toml.encode(), is_toml=True) == tomllib.loads(toml)


def test_half_a_character_in_a_comment_is_saved_and_exported():
    Path("game.json").write_text(
        json.dumps(saved("records/kuhn-poker.json") | {"comment": "\ud83d"})
    )
    tk.Record.load("game.json").save("game.json")
    assert tk.Record.load("game.json").root.comment == "\ud83d"
    assert main(["export", "record", "game.json"]) == 0
