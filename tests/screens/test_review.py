"""A review must find the mistake that mattered, explain it, and judge a second try fairly."""

from pathlib import Path

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import ring
from tests.screens.page import ask, frame
from tests.search.toy_games import TEXTBOOK, Nested
from toolkit.charts.review import _apart
from toolkit.coach.judging import Judge
from toolkit.coach.why_text import why_sentences
from toolkit.language.messages import messages_for
from toolkit.search.work import finish

pytestmark = pytest.mark.usefixtures("sealed_bids")

BETTER = " Better was “pick 2”. With the best play after each:"
RECORDS = Path(__file__).parents[1] / "coach/records"


def reviewed(state, moves, **settings):
    board = tk.Board(state, **settings)
    for move in moves.split(", "):
        board.record.play(move)
    ask(board, "review")
    return board


def three_blues():
    """Taking A and dropping the blue last matches three."""
    return ring("by,,bb,,g", p2={"proviso": False}, market=[], turn=39)


def test_marks_that_would_cover_one_another_stand_at_different_heights():
    level = {0: 2.0, 200: 2.0}
    far, *near = _apart(level, [20, 125, 126, 129], 200)
    assert far == near[0] == 2 and len(set(near)) == 3


def test_it_opens_at_the_worst_mistake_of_whoever_lost():
    board = reviewed(Nested(TEXTBOOK).new(), "pick 2, pick 0")
    review = frame(board)["review"]
    assert (review["seat"], review["chart"]["data"][0]["y"]) == (1, [-3, -2, -14])
    assert [(point.get("title"), point["text"]) for point in review["points"]] == [
        ("P2's worst mistake", "Move 2, “pick 0”, lost 12 points (proved)." + BETTER),
        (None, "Move 1, “pick 2”, lost 1 point (proved)."),
    ]
    assert frame(board)["place"]["at"] == 1
    assert "better by 12" in review["why"]["sentences"][-1]
    lines = ask(board, "open_why", name="review")["dialog"]["sides"]
    assert [side["name"] for side in lines] == ["pick 2", "pick 0"]
    assert ask(board, "point", index=1)["place"]["at"] == 0


def test_it_is_for_the_person_who_played_until_they_choose_another_seat():
    board = reviewed(Nested(TEXTBOOK).new(), "pick 2, pick 0", bots={1: "random"})
    assert frame(board)["review"]["points"][0]["title"] == "P1's worst mistake"
    assert ask(board, "review_seat", seat=1)["review"]["points"][0]["title"] == "P2's worst mistake"


def test_a_second_try_is_judged_move_by_move_and_stays_out_of_the_record():
    board = reviewed(three_blues(), "take E, drop green")
    assert ask(board, "move", move="take A")["notice"]["kind"] == "info"
    assert ask(board, "try_again")["review"]["why"] is None
    assert ask(board, "move", move="take B")["notice"]["kind"] == "refusal"
    assert ask(board, "move", move="take A")["notice"]["kind"] == "done"
    assert ask(board, "move", move="drop blue")["notice"]["kind"] == "problem"
    assert "review" not in ask(board, "leave_review")
    assert list(board.record.lines()) == [board.record.moves] == [["take E", "drop green"]]


def test_a_try_goes_on_past_a_draw_to_the_end_of_its_turn():
    # Matching the greens draws a score card, and then there is a djinn to buy.
    start = ring("g,g,b,,", p2={"proviso": False, "coins": 3}, turn=39)
    board = reviewed(start, "take C, drop blue")
    ask(board, "try_again")
    ask(board, "move", move="take A")
    page = ask(board, "move", move="drop green")
    assert page["takesMoves"] and "Go on with the turn" in page["review"]["points"][0]["verdict"]
    page = ask(board, "move", move="skip")
    assert not page["isDue"] and "buy nothing" in page["review"]["points"][0]["verdict"]
    assert list(board.record.lines()) == [["take C", "drop blue"]]


def test_a_poor_try_says_to_go_on_only_while_its_turn_does():
    board = reviewed(three_blues(), "take E, drop green")
    ask(board, "try_again")
    page = ask(board, "move", move="take E")
    assert page["takesMoves"] and page["notice"]["kind"] == "problem"
    assert "Go on with the turn" in page["notice"]["text"]
    page = ask(board, "move", move="drop green")
    assert not page["takesMoves"] and "Go on" not in page["notice"]["text"]


@pytest.mark.parametrize(
    ("moves", "kind"),
    [("take E, drop green", "problem"), ("take A, drop yellow, drop blue", "done")],
)
def test_a_try_ends_on_the_verdict_of_the_whole(moves, kind):
    board = reviewed(three_blues(), "take E, drop green")
    ask(board, "try_again")
    for move in moves.split(", "):
        page = ask(board, "move", move=move)
    assert page["notice"]["kind"] == kind
    assert page["review"]["points"][0]["verdict"] == page["notice"]["text"]
    assert bool(page["review"]["why"]) == (kind == "problem")


@pytest.fixture(scope="module")
def lost_by_p1():
    return tk.Record.load(RECORDS / "ring-lost-by-p1.json").node.path()


@pytest.mark.slow
def test_a_mistake_is_explained_by_the_reply_that_it_allows(lost_by_p1):
    why = finish(Judge().choice_at(lost_by_p1[213])).why()
    _, reply, parts = why_sentences(why, messages_for("five-tribes-ring"))
    assert "match 2 blue on E”, which earns P2 2 points (Blue points)" in reply
    assert "P2 gets 2 less from Blue points" in parts


@pytest.mark.slow
def test_keeping_the_proviso_is_not_charged(lost_by_p1):
    is_one_off = lost_by_p1[0].state.game.is_one_off
    kept = [
        node
        for node in lost_by_p1[1:200]
        if any(map(is_one_off, node.parent.state.moves())) and not is_one_off(node.move)
    ]
    assert len(kept) >= 9
    assert not any(finish(Judge().choice_at(node)).gap.is_loss for node in kept)
