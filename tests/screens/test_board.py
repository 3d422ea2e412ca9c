from pathlib import Path

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import NAME, after, example, ring
from tests.screens.page import click, frame, request, settle

LOOT = "take C, drop white, drop blue"


def test_a_wrong_click_names_the_rule_and_its_cause_and_changes_nothing():
    board = tk.Board(example())
    notice = click(board, "take B")["notice"]
    assert (notice["rules"], notice["places"]) == (["move.take"], ["region:B"])
    assert board.state == example()


def test_a_preview_tells_the_result_and_the_change_in_score():
    preview = click(tk.Board(ring("b,bb,,,")), "take A")["previews"]["drop blue"]["text"]
    assert "scores 3 points" in preview
    assert preview.endswith("Score +3.")


def test_a_click_on_a_stale_board_is_dropped():
    board = tk.Board(ring("bb,,,,y"))
    version = click(board, "take A")["version"]
    for _ in range(2):
        request(board, "move", move="drop blue", version=version)
    assert board.record.moves == ["take A", "drop blue"]


def test_nobody_can_move_for_a_bot():
    board = tk.Board(example(), bots={1: "greedy"}, seed=1)
    assert "data-move" not in click(board, LOOT)["picture"]
    click(board, "take A")
    assert board.state == after(example(), LOOT)
    settle(board)
    assert board.state.to_move == 0


def test_undo_steps_over_the_bots_moves_and_redo_restores_them():
    board = tk.Board(example(), bots={1: "random"}, seed=1)
    click(board, LOOT)
    settle(board)
    answered = board.state
    request(board, "undo")
    assert board.record.moves == ["take C", "drop white"]
    request(board, "redo")
    assert board.state == answered


def test_a_bot_waits_while_the_history_is_read():
    board = tk.Board(example(), bots={1: "random"}, seed=1)
    click(board, LOOT)
    settle(board)
    assert not request(board, "jump", number=3)["isDue"]
    assert request(board, "pause")["isDue"]


def test_undoing_a_draw_does_not_draw_again():
    board = tk.Board(ring("w,w,,,"), seed=1)
    click(board, "take A, drop white")
    for _ in range(8):
        settle(board)
        request(board, "undo")
        click(board, "drop white")
    assert len(list(board.record.lines())) == 1


def test_the_log_offers_variations_and_keeps_comments():
    board = tk.Board(example())
    click(board, "take A")
    request(board, "comment", number=1, text="bold")
    request(board, "undo")
    [other] = click(board, "take E")["log"]["entries"][0]["variations"]
    assert other["name"] == "take A"
    assert request(board, "jump", number=1, variation=other["index"])["comment"] == "bold"


def test_a_new_game_takes_players_options_and_seed_and_keeps_the_old_one():
    board = tk.Board(example())
    options = {"players": 3, "setup": "five-random", "rounds": None}
    answer = request(
        board, "new", options=options, seats=["person", "random", "greedy", "greedy"], seed=4
    )
    assert board.state == tk.load(NAME, **options).new(seed=4)
    assert answer["players"] == ["person", "random", "greedy"]
    request(board, "earlier_game")
    assert board.state == example()


def test_a_bad_new_game_is_refused_and_the_game_goes_on():
    board = tk.Board(example())
    notice = request(board, "new", options={"rounds": 0}, seats=["person"] * 2, seed=None)["notice"]
    assert notice["text"].startswith("rounds:")
    assert board.state == example()


def test_saving_asks_before_it_replaces_a_file():
    Path("mine.json").write_text("precious")
    board = tk.Board(example())
    assert request(board, "save", file="mine")["notice"]["kind"] == "confirm"
    assert Path("mine.json").read_text() == "precious"
    request(board, "save", file="mine", replace=True)
    assert tk.Record.load("mine.json").state == example()


def test_loading_from_the_kernel_or_the_browser():
    saved = tk.Board(example())
    saved.play("take A")
    saved.record.save("one.json")
    for buffers in ([], [memoryview(Path("one.json").read_bytes())]):
        board = tk.Board(tk.load(NAME, players=4).new(seed=1), bots={3: "random"})
        request(board, "load", file="one.json", buffers=buffers)
        assert board.state == saved.state
    notice = request(board, "load", file="bad.json", buffers=[b"{"])["notice"]
    assert "bad.json: not valid JSON" in notice["text"]
    assert board.state == saved.state


class Broken:
    def __init__(self, choose):
        self.choose = choose


@pytest.mark.parametrize(
    ("choose", "shown"),
    [(lambda view: 1 / 0, "ZeroDivisionError"), (lambda view: "skip", "illegal move")],
)
def test_a_broken_bot_shows_its_error_and_leaves_the_game_usable(choose, shown):
    board = tk.Board(example(), bots={0: Broken(choose)})
    answer = request(board, "advance", may_fail=True)
    assert shown in answer["notice"]["text"]
    assert (answer["isDue"], board.state) == (False, example())


def test_an_exception_in_a_callback_is_shown(monkeypatch):
    board = tk.Board(example())
    monkeypatch.setattr("toolkit.screens.position.screen.make_log", lambda *_: 1 / 0)
    assert (
        "ZeroDivisionError"
        in request(board, "move", move="take A", may_fail=True)["notice"]["text"]
    )


@pytest.mark.parametrize(
    ("bots", "complaint"),
    [
        ({2: "random"}, "bots: seat"),
        ({1: "gredy"}, "did you mean 'greedy'"),
        (["random"], "bots: expected"),
    ],
)
def test_bad_bots_are_refused(bots, complaint):
    with pytest.raises(tk.InvalidInput, match=complaint):
        tk.Board(example(), bots=bots)


def test_a_move_from_python_is_answered_by_the_bots():
    board = tk.Board(example(), bots={1: "greedy"}, seed=1)
    for move in LOOT.split(", "):
        board.play(move)
    assert board.state.to_move == 0
    assert frame(board)["log"]["at"] == len(board.record.moves) > 3


def test_the_page_holds_no_secret_of_a_rivals(sealed_bids):
    def shown(bid):
        board = tk.Board(sealed_bids({"players": 2}).new(), bots={0: Broken(lambda view: bid)})
        settle(board)
        return board._frame

    assert shown("bid 1") == shown("bid 2")


def test_after_a_turn_the_strip_tells_what_mattered_in_it():
    news = click(tk.Board(ring("b,b,,,", turn=1)), "take A, drop blue, skip, end")["news"]
    assert "P2 scores 2 points" in news
    assert "proviso" not in news


def test_a_save_that_fails_says_why():
    notice = request(tk.Board(example()), "save", file="nowhere/game")["notice"]
    assert notice["text"] == "Nothing was saved: there is no folder nowhere."


def after_a_secret_pick():
    """P1 has picked in secret, and the device is on its way to P2."""
    board = tk.Board(tk.load("khiva", players=3).new(7), bots={2: "random"})
    request(board, "peek")
    while board.state.to_move == 0:
        click(board, board.state.moves()[0])
    return board


@pytest.mark.parametrize(
    ("seats", "name"),
    [(["person", "random", "random"], "P1"), (["random", "random", "person"], "P3")],
)
@pytest.mark.parametrize("is_lifted", [False, True])
def test_the_one_person_left_by_a_change_of_seats_is_passed_the_device(seats, name, is_lifted):
    board = after_a_secret_pick()
    if is_lifted:
        request(board, "peek")
    for _ in range(2):
        answer = request(board, "seats", seats=seats)
        assert answer["curtain"]["text"] == f"Pass the device to {name}. Everyone else, look away."
        assert answer["viewer"] is None
        assert [entry["move"] for entry in answer["log"]["entries"]] == [None, None]
    assert answer["notice"]["text"] == "The seats are changed."
    assert answer["status"].startswith("Paused.")
    answer = request(board, "peek")
    assert (answer["viewer"], answer.get("curtain")) == (seats.index("person"), None)


def test_whoever_has_the_device_keeps_it_through_a_change_of_seats():
    request(board := after_a_secret_pick(), "peek")
    answer = request(board, "seats", seats=["random", "person", "random"])
    assert (answer["viewer"], answer.get("curtain")) == (1, None)


def test_a_comment_on_a_secret_move_is_as_secret():
    board = after_a_secret_pick()
    assert "my best card" not in str(request(board, "comment", number=2, text="my best card"))
    assert "my best card" not in str(request(board, "peek"))
    request(board, "undo")
    request(board, "jump", number=1)
    assert request(board, "peek")["log"]["entries"][1]["comment"] == "my best card"
