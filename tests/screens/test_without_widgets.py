"""A screen is a plain object: a request in, and a frame out."""

import json

import pytest

import toolkit as tk
from tests.test_package import python
from toolkit.screens.board.screen import BoardScreen
from toolkit.search.match import Match
from toolkit.storage.stores import MemoryStore

WHOLE_CLASSROOM = """
import json, sys
sys.modules.update(dict.fromkeys(["anywidget", "ipywidgets", "traitlets", "IPython"]))
sys.modules.update(dict.fromkeys(["numpy", "scipy", "pandas", "plotly", "jinja2"]))  # as in a site
from toolkit.screens.classroom.screen import ACTIVITIES, ClassroomScreen
from toolkit.storage.stores import MemoryStore

room = ClassroomScreen("five-tribes-ring", MemoryStore(), "test", "en", [])
for name in ACTIVITIES:
    assert room.answer({"action": "activity", "name": name})["notice"] is None
    screen, before = room.shown_activity, room.shown_activity.node
    if name == "practice":  # whose question may have options, and not moves
        print("task" in json.loads(json.dumps(screen.frame))["card"])
        continue
    move = next(iter(screen.frame["previews"]))
    json.dumps(screen.answer({"action": "move", "move": move, "version": screen.version}))
    print(screen.node.parent is before)
"""


def test_every_activity_takes_a_move_where_no_widget_library_can_be_imported():
    assert python(WHOLE_CLASSROOM) == ["True"] * 6


@pytest.fixture
def screen():
    board = BoardScreen(Match(tk.Record(tk.load("tic-tac-toe").new())), MemoryStore(), None, "en")
    board.draw()
    return board


def test_the_answer_to_a_request_is_the_next_frame(screen):
    frame = screen.answer({"action": "move", "move": "b2", "version": screen.frame["version"]})
    assert json.loads(json.dumps(frame))["status"].startswith("P2")
    assert "b2" not in frame["previews"] and len(frame["previews"]) == 8


@pytest.mark.parametrize("action", ["dance", None, "__init__"])
def test_an_unknown_action_is_named_and_changes_nothing(screen, action):
    assert screen.answer({"action": action})["notice"] == {
        "kind": "problem",
        "text": f"this screen has no action {action!r}",
    }
    assert screen.table.record.moves == []
