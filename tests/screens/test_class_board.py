import json

import pytest

import toolkit as tk
from tests.screens.page import ask, click, frame, progress, request, settle
from tests.teaching.lessons import TWO_TURNS
from toolkit.catalog.features import games_with
from toolkit.screens.classroom.board import ClassBoardScreen
from toolkit.storage.stores import MemoryStore

MINUS = "\N{MINUS SIGN}"


def board_at(state):
    return tk.Board.carrying(ClassBoardScreen(state, MemoryStore(), "", "en", lambda *_: None))


def rows(board, *fields):
    return [[row[name] for name in fields] for row in frame(board)["teaching"]["vote"]["rows"]]


@pytest.fixture
def voted():
    board = board_at(TWO_TURNS)
    request(board, "vote")
    click(board, "take D, take B, TAKE d")
    return board


def test_votes_are_tallied_without_a_move_or_a_value(voted):
    assert voted.state == TWO_TURNS
    request(voted, "count", move="take B", by=1)
    request(voted, "count", move="take D", by=-1)
    ask(voted, "switch", name="values", is_on=True)
    assert rows(voted, "move", "votes", "value") == [["take D", 1, None], ["take B", 2, None]]
    assert frame(voted)["teaching"]["values"] is None


def test_an_illegal_proposal_is_answered_with_its_rule(voted):
    assert click(voted, "take C")["notice"]["rules"][0] == "move.take"
    assert len(rows(voted, "move")) == 2


def test_each_proposal_can_be_played_out_and_the_verdict_names_what_the_class_missed(voted):
    for move, line in (("take D", ["take D", "drop red"]), ("take B", ["take B", "drop blue"])):
        ask(voted, "play_out", move=move)
        assert voted.record.moves == line
    vote = ask(voted, "reveal")["teaching"]["vote"]
    assert voted.state == TWO_TURNS
    assert rows(voted, "move", "votes", "value", "isBest") == [
        ["take D", 2, f"{MINUS}1 proved", False],
        ["take B", 1, "+1 proved", False],
        ["take A", 0, "+3 proved", True],
    ]
    assert "0 of 3" in vote["note"]
    assert "“take B" in vote["why"]["sentences"][0] and "by 2" in vote["why"]["sentences"][-1]
    request(voted, "vote")
    assert click(voted, "take A")["teaching"]["vote"] is None
    assert voted.record.moves == ["take A"]


def test_values_follow_the_position_until_they_are_hidden():
    board = board_at(TWO_TURNS)
    values = ask(board, "switch", name="values", is_on=True)["teaching"]["values"]
    assert [row["move"] for row in values] == ["take A", "take B", "take D"]
    click(board, "take D, drop red")
    assert settle(board)["teaching"]["values"][0]["value"] == "+1 proved"
    assert ask(board, "switch", name="values", is_on=False)["teaching"]["values"] is None


def test_hidden_secrets_stay_out_of_values_votes_and_draws():
    board = board_at(tk.load("khiva").new(7))
    request(board, "switch", name="sees_all", is_on=False)
    request(board, "vote")
    for name in ("values", "draws"):
        page = ask(board, "switch", name=name, is_on=True)
    assert page["curtain"]
    assert [move for move in board.state.moves() if move in json.dumps(page)] == []


def test_the_teacher_chooses_a_draw_or_leaves_it_to_chance():
    board = board_at(tk.load("karesansui").new(7))
    page = ask(board, "switch", name="draws", is_on=True)
    odds = {row["move"]: row["odds"] for row in page["teaching"]["draws"]}
    assert (odds["draw ssss"], odds["draw mmmm"], len(odds)) == ("14/80", "4/80", 16)
    request(board, "advance")
    assert board.record.moves == []
    click(board, "draw mmmm, store, meditate")
    assert board.state.to_position()["players"][0]["held"] == "mmmm"
    assert request(board, "draw")["teaching"]["draws"] is None
    assert board.state.to_move == 1
    assert request(board, "undo")["teaching"]["draws"]


def test_autoplay_and_the_clicker_go_through_a_record_without_changing_it():
    board, line = board_at(TWO_TURNS), ["take D", "drop red", "take A", "drop blue"]
    click(board, ", ".join(line))
    assert request(board, "autoplay")["place"] == {"at": 0, "length": 4, "marks": []}
    request(board, "advance")
    assert request(board, "autoplay")["isDue"] is False
    places = [request(board, "clicker", by=by)["place"]["at"] for by in (1, -1, -1, -1, 1)]
    assert places == [2, 1, 0, 0, 1]
    assert ask(board, "autoplay")["teaching"]["isPlaying"] is False
    assert [board.record.moves] == list(board.record.lines()) == [line]


@pytest.mark.slow(unless="ring")
@pytest.mark.parametrize("name", games_with("size"))
def test_a_proposal_is_played_out_to_the_end_of_its_turn(name):
    board = board_at(tk.load(name).new(7))
    settle(board)
    while len(board.state.moves()) < 2:
        ask(board, "move", move=board.state.moves()[0])
    start, move = board.record.node, board.state.moves()[0]
    request(board, "vote")
    click(board, move)
    request(board, "play_out", move=move)
    while progress(board):
        request(board, "work", tick=progress(board)["tick"])
    line = start.line()[start.depth + 1 :]
    assert line[0].move == move
    assert [node.state.at_turn_start for node in line] == [False] * (len(line) - 1) + [True]
