"""What a notebook shows of a widget that cannot run."""

from random import Random
from xml.etree import ElementTree

import pytest

import toolkit as tk
from tests.catalog.five_tribes.test_secrets import sloar
from tests.screens.page import downloads_of, request
from tests.screens.test_traits import LATE, NAME, each_widget
from tests.teaching.lessons import lesson_file, puzzle
from toolkit.catalog.features import games_with

LIVE = "application/vnd.jupyter.widget-view+json"


def still_of(widget):
    bundle = widget._repr_mimebundle_()
    assert bundle.pop(LIVE)["model_id"] == widget.model_id
    return bundle


@each_widget
def test_each_has_a_picture_and_words(make):
    widget = make()
    still = still_of(widget)
    assert ElementTree.fromstring(still["image/svg+xml"]).tag.endswith("svg")
    assert still["text/plain"] == repr(widget) and "object at" not in repr(widget)
    assert ElementTree.fromstring(still["text/html"]).find("pre").text == still["text/plain"]


def test_a_boards_text_has_the_position_and_the_mover():
    text = repr(tk.Board(LATE))
    assert "1 X O .\n2 X O ." in text and "P1: put your X" in text


@pytest.mark.parametrize("name", [name for name in games_with() if tk.load(name).has_secrets])
def test_it_tells_no_secret_even_where_the_page_shows_them_all(name):
    state, rng = sloar() if name == "five-tribes" else tk.load(name).new(7), Random(1)
    while (other := state.view(None).sample(rng)) == state:
        state = state.play(rng.choice(state.moves()))
    for make in (
        lambda s: tk.Board(s, see_all=True),
        lambda s: tk.Board(s, {1: "random"}),
        tk.Explorer,
    ):
        assert still_of(make(state)) == still_of(make(other))


def test_a_lessons_words_stay_text():
    title = "<script>alert(1)</script> & co"
    html = still_of(tk.Lesson(lesson_file(puzzle(title=title))))["text/html"]
    assert title in ElementTree.fromstring(html).find("pre").text


def test_results_give_the_means_and_no_name(tmp_path):
    lesson = tk.Lesson(NAME, progress=False)
    files = downloads_of(lesson)
    for move in ("take A", "drop blue", "drop blue"):
        request(lesson, "move", move=move)
    request(lesson, "hand_in", learner="Sara")
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    still = still_of(tk.Results(tmp_path))
    assert "100%" in still["text/plain"] and "100%" in still["image/svg+xml"]
    assert "Sara" not in str(still)
