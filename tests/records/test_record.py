import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import NAME, after, example, ring


def played(moves, state=None):
    record = tk.Record(state or example())
    for move in moves.split(", "):
        record.play(move)
    return record


def reloaded(record):
    record.save("game.json")
    return tk.Record.load("game.json")


def test_undo_and_redo_are_opposites_and_stop_at_the_ends():
    record = played("take A, drop red")
    assert [record.undo(), record.undo(), record.undo()] == [
        after(example(), "take A"),
        example(),
        example(),
    ]
    for _ in range(3):
        record.redo()
    assert record.moves == ["take A", "drop red"]


def test_another_move_from_an_earlier_point_is_a_variation():
    record = played("take A, drop red")
    record.undo()
    record.play("DROP  Blue")
    assert list(record.lines()) == [["take A", "drop red"], ["take A", "drop blue"]]
    assert record.goto(["take A", "drop red"]) == after(example(), "take A, drop red")
    with pytest.raises(tk.InvalidInput, match="move 1: 'take C' is not in the record"):
        record.goto(["take C"])


def test_an_illegal_move_changes_nothing():
    record = played("take A")
    with pytest.raises(tk.IllegalMove):
        record.play("drop green")
    assert list(record.lines()) == [record.moves] == [["take A"]]


@given(
    st.lists(
        st.one_of(st.integers(0, 4), st.just("undo"), st.text(max_size=6).map(lambda s: [s])),
        max_size=40,
    )
)
def test_any_tree_of_variations_and_comments_survives_saving(tmp_path_factory, actions):
    record = tk.Record(example())
    for action in actions:
        if action == "undo":
            record.undo()
        elif isinstance(action, list):
            record.comment = action[0]
        elif moves := record.state.moves():
            record.play(moves[action % len(moves)])
    path = tmp_path_factory.getbasetemp() / "tree.json"
    record.save(path)
    loaded = tk.Record.load(path)
    assert (loaded.moves, loaded.state) == (record.moves, record.state)
    assert [(n.moves(), n.comment) for n in loaded.root.walk()] == [
        (n.moves(), n.comment) for n in record.root.walk()
    ]


def test_a_record_is_readable_json_that_keeps_options_and_components():
    state = ring(
        "b,b,,,", rounds=None, matched="leave", components={"djinns": {"lamp": {"points": 9}}}
    )
    record = played("take A, drop blue, buy lamp", state)
    record.comment = "مهره 徳 <b>"
    loaded = reloaded(record)
    assert loaded.state == record.state
    assert loaded.state.score_sheet(0)["score.djinns"] == 9
    text = Path("game.json").read_text(encoding="utf-8")
    assert "مهره 徳 <b>" in text
    assert json.loads(text)["version"] == 2
    assert json.loads(text)["moves"][:2] == ["take A", "drop blue"]


def test_a_long_record_needs_no_recursion():
    record = tk.Record(ring("rr,,r,,r", p2={"proviso": False}, rounds=None))
    for region in "ACEBD" * 200:
        for move in (f"take {region}", "drop red", "drop red"):
            record.play(move)
    assert len(reloaded(record).moves) == 3000


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"version": 3}, "newer format 3"),
        ({"seats": ["person"]}, "seats: expected 2, found 1"),
        ({"seats": ["persn"]}, "did you mean 'person'"),
        ({"vote": {"after": ["take Q"]}}, "vote: "),
        ({"format": "other"}, "format: expected 'boardlab-record'"),
        ({"game": "five-tribe-ring"}, f"did you mean '{NAME}'"),
        ({"options": {"players": 9}}, "players: 9 is not one of"),
        ({"moves": ["take A", "drop green"]}, r"move 2 \(drop green\).*move\.drop"),
        ({"moves": [7]}, r"moves\[0\]"),
        ({"variations": [{"line": 3, "after": 0, "moves": []}]}, "variation 1: line"),
        ({"current": {"line": 0, "after": 9}}, "current: after"),
        ({"coment": ""}, "did you mean 'comment'"),
    ],
)
def test_a_bad_record_is_refused_with_place_and_cause(change, complaint):
    played("take A").save("game.json")
    path = Path("game.json")
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    with pytest.raises(tk.InvalidInput, match=f"game.json: .*{complaint}"):
        tk.Record.load(path)
