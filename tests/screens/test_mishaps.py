"""Failing bots, broken records, stale clicks and very long games."""

import json
import sys
from pathlib import Path
from random import Random

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import NAME, after, example
from tests.screens.page import ask, click, frame, progress, request, settle
from tests.screens.test_board import LOOT, Broken
from tests.screens.test_classroom import opened
from toolkit.search.bots import MctsBot


class ChoosesBadly(MctsBot):
    def choose(self, view):
        return "take F"


class CannotThink(MctsBot):
    def think(self, view):
        raise MemoryError


def advance(board):
    return request(board, "advance", may_fail=True)


@pytest.mark.parametrize(
    "bot",
    [Broken(lambda view: None), Broken(lambda view: sys.exit()), ChoosesBadly(), CannotThink()],
)
def test_a_person_can_play_the_turn_of_a_bot_that_fails(bot):
    board = tk.Board(example(), bots={0: bot})
    for _ in range(2):  # a second view asks too, and must not wipe the error
        answer = advance(board)
        assert answer["notice"]["text"].startswith("P1's bot") and not answer["isDue"]
    assert request(board, "take_over")["takesMoves"]
    assert not click(board, LOOT)["offers"]
    assert board.state == after(example(), LOOT)


def test_a_bot_has_its_seat_back_after_the_turn_that_was_played_for_it():
    board = tk.Board(tk.load("tic-tac-toe").new(), bots={0: Broken(lambda view: "b2")})
    settle(board)
    click(board, "a1")
    advance(board)  # b2 is taken
    request(board, "take_over")
    assert click(board, "c3, a2")["isDue"]
    assert board.record.moves == ["b2", "a1", "c3", "a2"]


def test_a_bot_that_failed_can_be_asked_again_or_undone():
    answers = iter(["nonsense", "nonsense", "take A"])
    board = tk.Board(example(), bots={1: Broken(lambda view: next(answers))})
    click(board, LOOT)
    advance(board)
    assert request(board, "undo")["takesMoves"]
    click(board, "drop blue")
    advance(board)
    request(board, "retry")
    assert advance(board)["notice"] is None
    assert board.record.moves[-1] == "take A"


def test_a_bot_that_is_interrupted_pauses_the_game():
    def interrupted(view):
        raise KeyboardInterrupt

    answer = advance(tk.Board(example(), bots={0: Broken(interrupted)}))
    assert "interrupted" in answer["notice"]["text"] and answer["isPaused"]


def test_a_failed_bots_secrets_wait_behind_the_curtain(sealed_bids):
    board = tk.Board(sealed_bids({"players": 2}).new(), bots={0: Broken(lambda view: 1 / 0)})
    advance(board)
    answer = request(board, "take_over")
    assert answer["curtain"] and answer["viewer"] is None


def test_a_record_with_an_illegal_move_is_offered_up_to_there():
    tk.Record(example()).save("bad.json")
    data = json.loads(Path("bad.json").read_text()) | {"moves": ["take C", "drop white", "take A"]}
    Path("bad.json").write_text(json.dumps(data))
    board = tk.Board(example(), bots={1: "random"})
    notice = request(board, "load", file="bad.json")["notice"]
    assert notice["text"].startswith("bad.json: move 3 (take A): ")
    assert board.record.moves == []
    request(board, **notice["remedies"][0])
    assert board.record.moves == ["take C", "drop white"]


def test_a_late_vote_does_not_make_the_move():
    board = opened(tk.Classroom(NAME), "board")
    version = request(board, "vote")["version"]
    request(board, "vote")
    request(board, "move", move="take A", version=version)
    assert board.record.moves == []


class Walk(tk.SimpleGame):
    name = "walk"
    rules = {"step": "Step up or down.", "score.height": "P1 scores the height."}
    all_moves = ("up", "down")
    start = (0, 0)

    def to_move(self, position):
        return position[0] % 2

    def moves(self, position):
        return self.all_moves

    def play(self, position, move):
        return position[0] + 1, position[1] + (1 if move == "up" else -1)

    def scores(self, position):
        return [position[1], 0]


@pytest.fixture
def long_record(own_games):
    tk.register(Walk)
    record, rng = tk.Record(tk.load("walk").new()), Random(1)
    for _ in range(20_000):
        record.play(rng.choice(Walk.all_moves))
    return record


def test_a_board_plays_keeps_and_jumps_in_a_very_long_game(long_record):
    board = tk.Board(long_record)
    assert len(board._frame) < 20_000
    assert click(board, "up")["place"] == {"at": 20_001, "length": 20_001, "marks": []}
    assert request(board, "undo")["place"]["at"] == 20_000
    assert request(board, "jump", number=12_345)["log"]["entries"][-1]["number"] == 12_353
    while frame(board)["log"]["hasEarlier"]:
        request(board, "earlier")
    assert len(board._frame) < 300_000
    again = tk.Board(long_record.start)
    answer = request(again, **frame(again)["offers"][0]["buttons"][0])
    assert answer["place"] == {"at": 12_345, "length": 20_001, "marks": []}


def test_the_explorer_goes_to_the_start_of_a_very_long_game_and_back(long_record):
    explorer = tk.Explorer(long_record)
    start, *_, end = (crumb["id"] for crumb in frame(explorer)["crumbs"])
    for crumb, state in ((start, long_record.start), (end, long_record.state)):
        ask(explorer, "select", id=crumb)
        assert explorer.state == state and len(explorer._frame) < 700_000


def test_a_very_long_game_is_reviewed_in_parts(long_record, monkeypatch):
    assert progress(tk.Review(long_record))["stop"] == "Stop"
    monkeypatch.setattr("toolkit.screens.board.coach.MOST_REVIEWED", 4)
    long_record.goto(long_record.moves[:5000])
    review = tk.Review(long_record)
    assert "moves 4,997 to 5,000" in settle(review)["notice"]["text"]
    assert request(review, "undo")["place"]["at"] == 4999
    assert request(review, "jump", number=0)["place"]["at"] == 4996
