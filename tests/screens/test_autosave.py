"""Work outlasts the kernel. A new widget stands for the same cell after a restart."""

import json
from pathlib import Path

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import NAME, example, ring
from tests.screens.page import ask, click, downloads_of, frame, request, settle
from tests.screens.test_classroom import STEP, opened, set_up, visit
from tests.teaching.lessons import TWO_TURNS
from toolkit.teaching.plan import load_plan

FOLDER = Path("boardlab-games")
LOOT = "take C, drop white, drop blue"


def kept_files():
    return sorted(FOLDER.iterdir())


def resume(widget):
    return request(widget, **frame(widget)["offers"][0]["buttons"][0])


def test_a_game_is_offered_with_its_variations_comments_and_bots():
    played = tk.Board(example(), bots={1: "greedy"}, seed=1)
    click(played, "take A")
    request(played, "comment", number=1, text="too bold")
    request(played, "undo")
    click(played, LOOT)

    board = tk.Board(example())
    assert board.state == example()
    assert frame(board)["offers"][0]["text"] == "Move 3 · person, greedy"
    answer = resume(board)
    assert list(board.record.lines()) == [["take A"], LOOT.split(", ")]
    assert (answer["players"], answer["isDue"], answer["offers"]) == (
        ["person", "greedy"],
        True,
        [],
    )
    [file] = kept_files()
    record = tk.Record.load(file)
    assert record.state == board.state == played.state
    record.goto(["take A"])
    assert record.comment == "too bold"


def test_boards_that_nobody_plays_on_leave_no_file():
    board = tk.Board(example(), bots={1: "random"})
    click(board, "take B")
    board.play("take A")
    request(board, "undo")
    settle(tk.Board(tk.load("kuhn-poker").new(), bots={0: "random", 1: "random"}))
    click(tk.Board(example(), keep=False), "take A")
    tk.Workshop("karesansui")
    assert list(Path().iterdir()) == [Path("boardlab-progress")]  # Practice hears of the refusal


def test_moves_from_python_are_kept_once_when_a_page_sees_them():
    for _ in range(3):
        board = tk.Board(example())
        board.play("take A")
        assert frame(board)["isScripted"]
        assert request(board, "keep")["offers"] == []
    assert [tk.Record.load(file).moves for file in kept_files()] == [["take A"]]


def test_a_finished_game_is_listed_but_not_offered():
    played = tk.Board(tk.load("tic-tac-toe").new())
    click(played, "a1, b1, a2, b2, a3")
    board = tk.Board(tk.load("tic-tac-toe").new())
    assert frame(board)["offers"] == []
    [row] = request(board, "open_load")["dialog"]["kept"]
    request(board, "resume", file=row["file"])
    assert board.state == played.state


def test_no_game_is_deleted_unless_a_person_asks():
    FOLDER.mkdir()
    (FOLDER / "mine.json").write_text("precious")
    start = tk.load("tic-tac-toe").new()
    for number in range(45):
        board = tk.Board(start)
        click(board, "a1, b1, a2, b2, a3" if number % 3 == 0 else "a1")
        request(board, "comment", number=1, text=f"game {number}")
    assert len(kept_files()) == 46

    board = tk.Board(start)
    assert request(board, "open_load")["dialog"]["hasOlder"]
    first, *rest = request(board, "open_load", older=True)["dialog"]["kept"]
    assert len(rest) == 44
    assert request(board, "delete", file=first["file"])["dialog"]["kept"] == rest
    assert request(board, "delete", file="mine.json")["notice"]["kind"] == "problem"
    assert {file.name for file in kept_files()} == {"mine.json", *(row["file"] for row in rest)}


def test_going_to_the_board_keeps_nothing():
    room = tk.Classroom(NAME)
    for _ in range(3):
        request(opened(room, "puzzles"), "hand_on", activity="board")
        request(room.children[1], "hand_on", activity="setup")
        request(room.children[1], "hand_on", activity="board")
        request(room.children[1], "vote")
    assert list(Path().iterdir()) == []


def test_a_vote_comes_back_with_its_game():
    browser = {}
    board = opened(visit(browser), "board")
    request(board, "vote")
    click(board, "take A, take A, take C")
    board = visit(browser).children[1]
    rows = frame(board)["teaching"]["vote"]["rows"]
    assert {row["move"]: row["votes"] for row in rows} == {"take A": 2, "take C": 1}
    request(board, "vote")
    assert frame(visit(browser).children[1])["teaching"]["vote"] is None


def test_a_vote_on_a_puzzle_comes_back_as_the_same_question():
    browser = {}
    room = visit(browser, "khiva")
    request(opened(room, "puzzles"), "hand_on", activity="board")
    request(room.children[1], "vote")
    click(room.children[1], room.children[1].state.moves()[0])
    before = ask(room.children[1], "reveal")["teaching"]["vote"]
    board = visit(browser, "khiva").children[1]
    assert not frame(board).get("curtain")
    assert ask(board, "reveal")["teaching"]["vote"] == before
    closed = request(board, "switch", name="open", is_on=False)["teaching"]["vote"]
    assert (closed["isRevealed"], closed["rows"][0]["votes"]) == (False, 1)


def test_each_notebook_is_offered_its_own_game(monkeypatch):
    def board_in(notebook, state=None):
        monkeypatch.setenv("JPY_SESSION_NAME", notebook)
        return tk.Board(state or example())

    for notebook, move in (("a", "take A"), ("b", "take C")):
        click(board_in(notebook), move)
    for notebook, move in (("a", "take A"), ("b", "take C")):
        board = board_in(notebook, ring("b,b,,,"))
        resume(board)
        assert board.record.moves == [move]
    assert frame(board_in("c"))["offers"]
    assert not frame(board_in("c", ring("b,b,,,")))["offers"]


def test_two_boards_on_one_game_do_not_overwrite_each_other():
    first = tk.Board(example())
    click(first, "take A")
    second, third = tk.Board(example()), tk.Board(example())
    resume(second)
    click(second, "drop red")
    assert "no longer kept" in resume(third)["notice"]["text"]
    click(first, "drop blue")
    assert {tk.Record.load(file).moves[1] for file in kept_files()} == {"drop red", "drop blue"}


def test_two_boards_that_save_under_one_suggested_name_get_a_file_each():
    boards = tk.Board(example()), tk.Board(TWO_TURNS)
    names = [request(board, "open_save")["dialog"]["file"] for board in boards]
    assert names[0] == names[1]
    told = [request(board, "save", file=names[0])["notice"]["text"] for board in boards]
    assert told == [f"Saved as {NAME}-{number}.json." for number in (1, 2)]
    assert [tk.Record.load(f"{NAME}-{n}.json").state for n in (1, 2)] == [example(), TWO_TURNS]


def test_a_folder_that_cannot_be_written_is_told_once_and_play_goes_on():
    FOLDER.write_text("a file is in the way")
    board = tk.Board(example())
    assert "cannot be kept" in click(board, "take C")["offers"][0]["text"]
    request(board, "noted")
    assert click(board, "drop white")["offers"] == []
    FOLDER.unlink()
    click(board, "drop blue")
    assert [tk.Record.load(file).moves for file in kept_files()] == [LOOT.split(", ")]


@pytest.mark.parametrize("content", ["", "{", "[]", '{"current": 3}'])
def test_a_damaged_file_does_not_stop_a_board(content):
    click(tk.Board(example()), "take A")
    kept_files()[0].write_text(content)
    board = tk.Board(example())
    if frame(board)["offers"]:
        assert resume(board)["notice"]["kind"] == "problem"
    assert click(board, "take C")["place"]["at"] == 1


def test_an_own_bot_gets_its_seat_back_if_it_is_at_hand():
    class Mine:
        def choose(self, view):
            return view.moves()[0]

    click(tk.Board(example(), bots={1: Mine()}), "take A")
    assert resume(tk.Board(example(), bots={1: Mine()}))["players"] == ["person", "Mine"]
    assert resume(tk.Board(example()))["players"] == []


def test_neither_the_offer_nor_the_resumed_game_shows_a_secret(sealed_bids):
    def shown(bid):
        start = sealed_bids({"players": 2}).new()
        played = tk.Board(start)
        request(played, "peek")
        assert click(played, bid)["place"]["at"] == 1
        board = tk.Board(start, see_all=True)
        offer = frame(board)["offers"][0]["text"]
        return offer, resume(board)

    assert shown("bid 1") == shown("bid 2")


def test_a_workshop_offers_what_was_built():
    built = tk.Workshop("karesansui")
    while built.position == tk.Workshop("karesansui", keep=False).position:
        click(built, list(frame(built)["previews"])[-1])
    workshop = tk.Workshop("karesansui")
    assert workshop.position != built.position
    resume(workshop)
    assert workshop.position == built.position


def test_a_classroom_in_a_notebook_offers_its_game():
    click(opened(tk.Classroom(NAME), "board"), "take A")
    board = opened(tk.Classroom(NAME), "board")
    resume(board)
    assert board.record.moves == ["take A"]


def test_a_classroom_that_offers_a_game_does_not_show_its_first_hands():
    played = opened(tk.Classroom("khiva"), "board")
    click(played, played.state.moves()[0])
    assert frame(opened(tk.Classroom("khiva"), "board"))["viewer"] is None


def test_the_presenter_comes_back_from_its_own_browser_alone():
    click(tk.Board(tk.load(NAME).new(7)), "take B")  # a game on the serving machine
    on_server, tab = kept_files(), {}
    room = visit(tab)
    click(opened(room, "board"), "take A")
    setup = set_up(room)
    downloads_of(setup)
    ask(setup, "step", **STEP)
    click(opened(room, "lesson"), "take A, drop blue, drop blue")
    request(room.children[0], "lang", lang="ja")

    room = visit(tab)
    assert frame(room.children[1])["contents"]["steps"][0]["isPassed"]
    assert json.loads(room.children[1]._context)["lang"] == "ja"
    resume(board := opened(room, "board"))
    assert board.record.moves == ["take A"]
    files = downloads_of(setup := set_up(room))
    ask(setup, "step", **STEP | {"title": "Another"})
    Path("mine.toml").write_bytes(files["mine.toml"])
    assert [step.state for step in load_plan("mine.toml").steps] == [TWO_TURNS] * 2

    board = opened(visit({}), "board")
    assert frame(board)["offers"] == request(board, "open_load")["dialog"]["kept"] == []
    assert kept_files() == on_server


def test_a_tab_that_holds_nonsense_opens_the_menu():
    place = {"text": '{"game": "gone", "activity": "board", "lang": "en"}', "time": 1}
    room = visit({"place": place, f"progress/{NAME}": {"text": "{", "time": 1}, "other": 3})
    assert frame(room.children[0])["activity"] is None
    assert frame(opened(room, "lesson"))["contents"]["at"] == 0


def test_a_tab_of_version_1_comes_back_whole():
    """That version had other names for the same files."""
    tab = {}
    room = visit(tab)
    click(opened(room, "board"), "take A")
    downloads_of(setup := set_up(room))
    ask(setup, "step", **STEP)
    click(opened(room, "lesson"), "take A, drop blue, drop blue")
    old_names = {
        ".place": "place",
        "mine.toml": "lessons/mine.toml",
        f"boardlab-progress/{NAME}.json": f"progress/{NAME}",
    }
    old = {old_names.pop(name, name.removeprefix(f"{FOLDER}/")): tab[name] for name in tab}
    assert not old_names

    room = visit(old)
    assert frame(room.children[1])["contents"]["steps"][0]["isPassed"]
    resume(board := opened(room, "board"))
    assert board.record.moves == ["take A"]
    assert request(room.children[0], "game", game=NAME)["lessons"][0]["file"] == "mine.toml"
