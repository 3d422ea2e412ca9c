import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import example, ring
from tests.catalog.karesansui.positions import acting, garden
from tests.catalog.khiva.positions import example as khiva_example
from tests.screens.page import ask, click, progress, request, settle
from tests.search.toy_games import TEXTBOOK, Nested

pytestmark = pytest.mark.usefixtures("sealed_bids")

ENDLESS = {"simulations": 10**9}


def three_blues():
    return ring("by,,bb,,g", p2={"proviso": False}, market=[], turn=39)


def test_a_thinking_bot_leaves_the_page_free_and_moves_when_it_is_told_to():
    board = tk.Board(example(), bots={0: tk.bot("mcts", **ENDLESS)})
    request(board, "advance")
    request(board, "work", tick=progress(board)["tick"])
    assert request(board, "open_new")["dialog"]["seats"][0]["value"] == "own"
    assert (progress(board)["stop"], board.record.moves) == ("Move now", [])
    request(board, "stop")
    assert (progress(board), len(board.record.moves)) == (None, 1)


@pytest.mark.parametrize("action", ["undo", "pause"])
def test_a_thinking_bot_can_be_interrupted_without_a_move(action):
    board = tk.Board(example(), bots={1: tk.bot("mcts", **ENDLESS)})
    click(board, "take D, drop green, drop green")
    request(board, "advance")
    tick = progress(board)["tick"]
    request(board, action)
    request(board, "work", tick=tick)
    assert progress(board) is None
    assert [len(line) for line in board.record.lines()] == [3]


def test_thinking_in_slices_makes_the_same_moves_as_thinking_at_once():
    sliced, at_once = (tk.Board(example(), bots={1: "mcts"}, seed=1) for _ in range(2))
    click(sliced, "take D, drop green, drop green")
    settle(sliced)
    for move in ("take D", "drop green", "drop green"):
        at_once.play(move)
    assert sliced.record.moves == at_once.record.moves


def test_the_new_game_panel_offers_three_levels():
    choices = request(tk.Board(example()), "open_new")["dialog"]["seats"][1]["choices"]
    assert [name for name, _ in choices if "mcts" in name] == ["mcts-easy", "mcts", "mcts-hard"]


def test_a_hint_says_why_and_stays_while_it_is_followed():
    board = tk.Board(three_blues())
    shown = ask(board, "hint")
    assert (shown["hint"]["moves"], shown["suggested"]) == ("take A, drop yellow blue", "take A")
    assert shown["hint"]["name"] == "take A, match 3 blue on C"
    assert "earns P2 3 points (Blue points)" in shown["hint"]["why"]["sentences"][0]
    assert click(board, "take A")["suggested"] == "drop yellow"
    assert "hint" not in click(board, "drop blue")


@pytest.mark.slow
def test_a_hint_says_what_it_rests_on():
    estimated = " ".join(
        ask(tk.Board(khiva_example(), bots={1: "random"}), "hint")["hint"]["notes"]
    )
    proved = " ".join(ask(tk.Board(Nested(TEXTBOOK).new()), "hint")["hint"]["notes"])
    assert "(from simulated play)" in estimated and "±" not in estimated
    assert "(proved)" in proved


def test_no_hint_tells_of_secrets_that_are_out_of_sight():
    assert "hint" not in ask(tk.Board(khiva_example()), "hint")
    board = tk.Board(acting(garden("ssss", card="fox-path"), garden("ssss", card="sleeping-ox")))
    assert "secrets" in ask(board, "hint")["notice"]["text"]
    request(board, "peek")
    assert "hint" in ask(board, "hint")
    assert "hint" not in request(board, "hide")


def test_luck_and_choice_are_accounted_apart():
    record = tk.Record(Nested([7, (10, 0)]).new())
    record.play("pick 1")
    record.play("pick 0")
    review = settle(tk.Review(record))["review"]
    assert [(each["label"], each["figures"][0]) for each in review["accounts"]] == [
        ("Mistakes", "\N{MINUS SIGN}2"),
        ("Luck of the draws", "+5"),
    ]


def test_a_game_with_secrets_is_not_reviewed_while_they_matter():
    board = tk.Board(khiva_example(), bots={1: "random"})
    click(board, "play white 2")
    shown = ask(board, "review")
    assert ("review" in shown, shown["notice"]["kind"]) == (False, "info")


@pytest.mark.parametrize(
    ("record", "cause"), [(example(), "a record"), (tk.Record(example()), "no moves")]
)
def test_a_review_needs_a_record_with_moves(record, cause):
    with pytest.raises(tk.InvalidInput, match=cause):
        tk.Review(record)
