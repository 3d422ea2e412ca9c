"""Our widgets can be observed, set and linked, as those of ipywidgets can."""

import json
import pickle
from random import Random

import ipywidgets
import pytest
from traitlets import TraitError, dlink, link

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import NAME, example
from tests.screens.page import ask, click, frame, request, settle

EMPTY = tk.load("tic-tac-toe").new()


def after(moves, state=EMPTY):
    for move in moves.split():
        state = state.play(move)
    return state


LATE = after("a1 b1 a2 b2")
MAKERS = {
    "Board": lambda **more: tk.Board(EMPTY, **more),
    "Review": lambda **more: tk.Review(played("a1 b1 a2 b2 a3"), **more),
    "Explorer": lambda **more: tk.Explorer(LATE, **more),
    "Lesson": lambda **more: tk.Lesson(NAME, **more),
    "Workshop": lambda **more: tk.Workshop("karesansui", **more),
    "WhatIf": lambda **more: tk.WhatIf(NAME, **more),
    "Results": lambda **more: tk.Results(**more),
    "Classroom": lambda **more: tk.Classroom(NAME, **more),
}
each_widget = pytest.mark.parametrize("make", MAKERS.values(), ids=MAKERS)


def played(moves):
    record = tk.Record(EMPTY)
    for move in moves.split():
        record.play(move)
    return record


def watch(widget, name):
    seen = []
    widget.observe(lambda change: seen.append(change.new), name)
    return seen


def page_of(widget):
    return widget.children[0] if isinstance(widget, tk.Classroom) else widget


def test_each_way_of_moving_tells_an_observer_once():
    board = tk.Board(EMPTY)
    seen = watch(board, "state")
    click(board, "a1, a1")  # the second is refused
    board.play("b1")
    board.record.play("c1")
    request(board, "undo")
    board.record.undo()
    board.state = after("a1 b1")
    assert seen == [after(line) for line in ("a1", "a1 b1", "a1 b1 c1", "a1 b1", "a1", "a1 b1")]


def test_an_observer_hears_of_a_bots_move():
    board = tk.Board(after("a1 b1 a2 b2 c3"), bots={1: "greedy"})
    seen = watch(board, "state")
    settle(board)
    assert seen == [after("a1 b1 a2 b2 c3 b3")]


def test_the_picture_follows_the_record_on_every_board_that_shows_it():
    record = played("a1")
    boards = tk.Board(record), tk.Board(record)
    record.play("b2")
    record.comment = "the centre"
    for board in boards:
        assert (len(frame(board)["previews"]), frame(board)["comment"]) == (7, "the centre")
    click(boards[0], "c3")
    assert frame(boards[1])["picture"] == frame(boards[0])["picture"]
    assert pickle.loads(pickle.dumps(record)).play("a3") == after("a1 b2 c3 a3")
    assert boards[1].state == after("a1 b2 c3")


def test_setting_a_state_of_this_game_keeps_the_record():
    board = tk.Board(played("a1 b1"))
    board.state = after("a1")
    board.state = after("a1 c3")
    assert list(board.record.lines()) == [["a1", "b1"], ["a1", "c3"]]
    assert frame(board)["place"]["at"] == 2


def test_setting_any_other_state_starts_a_game_and_loses_none():
    board = tk.Board(played("a1"), bots={0: "random"})
    board.state = example()
    assert (board.record.start, frame(board)["players"]) == (example(), ["random", "person"])
    assert json.loads(board._context)["game"] == NAME
    request(board, "earlier_game")
    assert board.record.moves == ["a1"]


def test_a_board_and_an_explorer_follow_each_other():
    board, explorer = tk.Board(LATE), tk.Explorer(after("a1 b1 a2 b2 c1"))
    link((board, "state"), (explorer, "state"))
    assert explorer.state == LATE
    click(board, "c3")
    assert explorer.state == after("c3", LATE)
    ask(explorer, "move", move="a3")
    assert (board.state, board.record.moves) == (after("c3 a3", LATE), ["c3", "a3"])
    assert next(iter(explorer.graph.nodes.values()))["state"] == LATE


def test_an_explorer_takes_a_state_of_another_game():
    explorer = tk.Explorer(tk.load(NAME, players=4).new(1))
    request(explorer, "seat", seat=3)
    explorer.state = LATE
    assert (frame(explorer)["seat"], len(explorer.graph)) == (0, 6)


def test_a_linked_board_lets_its_bot_answer_without_breaking_the_link():
    first, second = tk.Board(EMPTY), tk.Board(EMPTY, bots={1: "random"})
    link((first, "state"), (second, "state"))
    first.play("a1")
    settle(second)
    assert first.record.moves == second.record.moves and len(first.record.moves) == 2


@pytest.mark.parametrize(
    ("name", "value", "switch"),
    [("by", "turn", "turns"), ("merge", True, "merge"), ("hide_values", True, "hide")],
)
def test_an_explorers_switches_are_traits(name, value, switch):
    explorer = tk.Explorer(LATE)
    off, seen = getattr(explorer, name), watch(explorer, name)
    setattr(explorer, name, value)
    assert [each["name"] for each in frame(explorer)["switches"] if each["isOn"]] == [switch]
    ask(explorer, "switch", name=switch, is_on=False)
    assert seen == [value, off]


def test_a_slider_and_a_lesson_move_each_other():
    lesson, slider, board = tk.Lesson(NAME), ipywidgets.IntSlider(), tk.Board(EMPTY)
    link((lesson, "step"), (slider, "value"))
    dlink((lesson, "state"), (board, "state"))
    slider.value = 4
    assert frame(lesson)["card"]["title"] == lesson.steps[4].title
    request(lesson, "step", index=2)
    assert (slider.value, board.state) == (2, lesson.steps[2].state)
    assert tk.Lesson(NAME, step=5).step == 5


@each_widget
def test_the_language_is_a_trait(make):
    widget, menu = make(), ipywidgets.Dropdown(options=["en", "fa", "ja"])
    link((menu, "value"), (widget, "lang"))
    menu.value = "fa"
    assert json.loads(page_of(widget)._context)["direction"] == "rtl"
    request(page_of(widget), "lang", lang="ja")
    assert menu.value == "ja"


@each_widget
def test_a_layout_is_taken_and_a_misspelt_argument_is_not(make):
    shared = ipywidgets.Layout(width="50%")
    make(layout=shared).close()
    assert shared.comm and make(layout=shared).layout is shared
    assert make(layout={"width": "30em"}).layout.width == "30em"
    with pytest.raises(TypeError, match="unknown argument 'layuot'; did you mean 'layout'"):
        make(layuot=shared)


@pytest.mark.parametrize(
    ("kind", "name", "value", "complaint"),
    [
        ("Board", "state", EMPTY.view(0), "expected a state"),
        ("Board", "lang", "xx", "unknown language"),
        ("Explorer", "state", None, "expected a state"),
        ("Explorer", "by", "round", "round"),
        ("Lesson", "step", 99, "step: expected 0 to"),
        ("Lesson", "step", 1.0, "step: expected 0 to"),
    ],
)
def test_a_bad_value_is_refused_and_changes_nothing(kind, name, value, complaint):
    widget = MAKERS[kind]()
    before = getattr(widget, name), frame(widget)["picture"]
    with pytest.raises(TraitError, match=complaint) as refusal:
        setattr(widget, name, value)
    assert isinstance(refusal.value, tk.InvalidInput)
    assert (getattr(widget, name), frame(widget)["picture"]) == before


def test_a_lessons_state_cannot_be_set():
    with pytest.raises(TraitError, match="read-only"):
        tk.Lesson(NAME).state = example()


def test_an_observer_that_fails_is_told_of_and_the_move_stands():
    board = tk.Board(EMPTY)
    board.observe(lambda change: 1 / 0, "state")
    answer = request(board, "move", move="a1", may_fail=True)
    assert "ZeroDivisionError" in answer["notice"]["text"]
    assert (board.state, len(answer["previews"])) == (after("a1"), 8)


def test_an_observer_may_answer_with_a_move():
    board = tk.Board(EMPTY)
    board.observe(lambda change: change.new.to_move == 1 and board.play("c3"), "state")
    assert len(click(board, "a1")["previews"]) == 7
    assert board.state == after("a1 c3")


def test_setting_a_state_sends_no_secret_to_the_page(sealed_bids):
    def sent(bid):
        start = sealed_bids({"players": 2}).new()
        board = tk.Board(start, bots={0: "random"})
        board.state = start.play(bid)
        return board.get_state() | {"layout": None}

    assert sent("bid 1") == sent("bid 2")


def test_the_first_message_to_the_page_is_enough_to_draw_a_board(monkeypatch):
    opened, open_comm = [], tk.Board.open
    monkeypatch.setattr(
        tk.Board, "open", lambda self: (opened.append(frame(self)), open_comm(self))
    )
    tk.Board(tk.load("tic-tac-toe").new())
    assert opened[0]["picture"].startswith("<svg")


def test_a_click_sends_only_what_has_changed_and_a_page_can_ask_for_the_whole():
    board, sent = tk.Board(tk.load("five-tribes").new(seed=7), keep=False), []
    board._send = lambda message, buffers=None: sent.append(message["state"])
    request(board, "move", move=board.state.moves()[0])
    (state,) = sent
    assert list(state) == ["_news"] and len(state["_news"]) < len(board._frame) / 3
    board._handle_custom_msg({"action": "whole"}, [])
    assert sent[-1] == {"_frame": board._frame}


def test_a_click_does_not_send_the_old_rows_of_the_log_again():
    board, rng = tk.Board(tk.load("five-tribes-ring").new(seed=7), keep=False), Random(0)
    while len(frame(board)["log"]["entries"]) < 3:
        board.play(rng.choice(board.state.moves()))
    oldest = json.dumps(frame(board)["log"]["entries"][0], ensure_ascii=False)
    assert oldest in board._frame and oldest not in board._news
