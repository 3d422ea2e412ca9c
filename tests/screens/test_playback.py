import toolkit as tk
from tests.catalog.five_tribes_ring.positions import after
from tests.catalog.khiva.positions import example
from tests.screens.page import click, frame, request, settle


def board_before_the_reveal():
    return tk.Board(after(example(), "play white 5, pass green 1, play white 3"), see_all=True)


def test_a_long_move_is_shown_scene_by_scene():
    board = board_before_the_reveal()
    pages = [click(board, "pass blue 4")]
    while pages[-1]["playback"]["isRunning"]:
        assert not pages[-1]["takesMoves"]
        pages.append(request(board, "advance"))
    rules = [[event["rules"][0] for event in page["happened"]] for page in pages]
    assert rules[1:4] == [["camel.order", "camel.lowest"], ["camel.consolation"], ["camel.steps"]]
    assert [page["news"] for page in pages[4:7]] == ["Step 1 of 3.", "Step 2 of 3.", "Step 3 of 3."]
    assert len({page["picture"] for page in pages[3:7]}) == 4
    told = [len(page["log"]["entries"][-1]["events"]) for page in pages]
    assert told == sorted(told)
    assert told[0] < told[-1]


def test_it_can_be_held_stepped_skipped_and_replayed():
    board = board_before_the_reveal()
    first = click(board, "pass blue 4")["news"]
    assert not request(board, "hold")["isDue"]
    assert request(board, "advance")["news"] == first
    assert "lowest" in request(board, "next_scene")["news"]
    assert not request(board, "skip_scenes")["playback"]["isRunning"]
    assert request(board, "replay")["news"] == first


def test_it_can_be_switched_off():
    board = board_before_the_reveal()
    request(board, "switch", name="scenes", is_on=False)
    assert not click(board, "pass blue 4")["playback"]["isRunning"]


def test_a_lesson_gives_its_verdict_only_after_the_last_scene():
    lesson = tk.Lesson("khiva", progress=False)
    click(lesson, "play blue 3, pass green 1")
    while not frame(lesson)["playback"]["isRunning"]:
        request(lesson, "advance")
    assert frame(lesson)["card"]["verdict"] == "open"
    assert request(lesson, "skip_scenes")["card"]["verdict"] == "passed"


def test_replay_goes_back_to_the_reveal_even_after_a_draw():
    board = tk.Board(after(example(), "play white 5, pass green 1, play black 5"), see_all=True)
    first = click(board, "pass blue 4")["news"]
    settle(board)
    assert board.record.moves[-1].startswith("draw tea")
    assert request(board, "replay")["news"] == first
