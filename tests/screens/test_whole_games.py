"""A game keeps every line that was played, and who sat where."""

import json
from pathlib import Path
from typing import get_args

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import example
from tests.screens.page import ask, click, frame, request, settle
from tests.screens.test_classroom import opened
from toolkit.records.record_file import Seat
from toolkit.search.bots import BOTS

START = tk.load("khiva").new(1)


def against_a_bot(state=START):
    board = tk.Board(state, bots={1: "random"}, seed=2)
    request(board, "switch", name="scenes", is_on=False)
    return board


def play_until(board, moves):
    while board.state.to_move is not None and len(board.record.moves) < moves:
        board.play(board.state.moves()[0])


def lines(board):
    return [row["text"] for row in request(board, "open_lines")["dialog"]["lines"]]


def test_going_back_and_pressing_continue_stays_on_the_line_that_was_played():
    play_until(played := against_a_bot(), 1000)
    played.record.save("game.json")
    whole = played.record.moves
    own_passes = [
        node.depth
        for node in played.record.node.path()[1:]
        if node.move.startswith("pass") and node.parent.state.to_move == 0
    ]
    board = tk.Board(tk.load("khiva").new(5), bots={1: "random"}, seed=9)
    request(board, "load", file="game.json")
    for number in own_passes[:3]:
        request(board, "jump", number=number)
        answer = ask(board, "pause")
        assert number < answer["place"]["at"] < answer["place"]["length"] == len(whole)
    assert list(board.record.lines()) == [whole]


def test_undo_and_the_same_card_keeps_the_line_and_its_comments():
    play_until(board := against_a_bot(), 20)
    whole = board.record.moves
    request(board, "comment", number=len(whole), text="mine")
    request(board, "jump", number=0)
    click(board, ", ".join(whole[:2]))
    assert settle(board)["place"]["length"] == len(whole)
    request(board, "jump", number=len(whole))
    assert board.record.comment == "mine"


def test_a_line_that_forks_at_a_secret_can_be_reached_and_the_secret_is_not_told():
    def shown(other_card):
        record = tk.Record(START)
        for move in ("play white 1", "pass white 4"):
            record.play(move)
        cards = record.state.moves()
        record.play(cards[other_card])
        record.comment = "the old line"
        record.undo()
        record.play(cards[0])
        board = tk.Board(record, bots={1: "random"}, keep=False)
        assert frame(board)["hasLines"]
        told = frame(board)["log"], lines(board)
        assert "the old line" not in str(request(board, "line", index=0))
        assert board.record.comment == "the old line"
        return told

    log, listed = shown(1)
    assert (log, listed) == shown(2)
    assert log["entries"][-1]["variations"] == [{"index": 0, "name": "(secret)"}]
    assert listed == [
        "The first line · goes to move 3 · 1 comment",
        "Differs from move 3 · goes to move 3",
    ]


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(("name", "players"), [("karesansui", 3), ("khiva", 2)])
def test_a_game_between_people_loads_with_no_bot_and_shows_no_secret(name, players, version):
    played = tk.Board(tk.load(name, players=players).new(3), seed=1)
    while played.state.to_move != 1:
        played.play(played.state.moves()[0])
    request(played, "save", file="game")
    data = json.loads(Path("game.json").read_bytes())
    if version == 1:
        del data["seats"]
    Path("game.json").write_text(json.dumps(data | {"version": version}))

    board = tk.Board(tk.load(name).new(1), bots={1: "random"}, see_all=True)
    request(board, "load", file="game.json")
    answer = settle(board)
    assert (answer["players"], answer["viewer"]) == ([], None)
    assert board.record.moves == played.record.moves


def test_a_record_keeps_its_bots():
    tk.Board(example(), bots={0: "greedy"}).record.save("game.json")
    board = tk.Board(example())
    assert request(board, "load", file="game.json")["players"] == ["greedy", "person"]
    assert frame(tk.Board(tk.Record.load("game.json")))["players"] == ["greedy", "person"]
    assert set(get_args(Seat)) == {"person", "own", *BOTS}


def test_seats_change_in_mid_game():
    board = tk.Board(tk.load("tic-tac-toe").new())
    click(board, "a1, b1, c1, b2, a2")
    request(board, "seats", seats=["person", "mcts"])
    assert ask(board, "pause")["players"] == ["person", "mcts"]
    assert board.record.moves[-1] == "b3"  # which wins
    request(board, "seats", seats=["person", "person"])
    assert board.record.seats == ["person", "person"]


@pytest.mark.parametrize("in_class", [False, True])
def test_see_everything_ends_with_its_game(in_class):
    board = opened(tk.Classroom("khiva"), "board") if in_class else tk.Board(START, see_all=True)
    assert not frame(board).get("curtain")
    answer = request(board, "new", options={"players": 3}, seats=["person"] * 3, seed=1)
    assert answer["curtain"] and answer["viewer"] is None
