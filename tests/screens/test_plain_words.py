"""A board speaks in words and pictures, calls players by name, and says what was missed."""

import copy
import json
import re
from pathlib import Path

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import example
from tests.screens.page import click, frame, request, settle
from toolkit.conformance.suite import random_game
from toolkit.hosts.export.pages import record_page
from toolkit.model.game import State

GAMES = ["khiva", "karesansui", "five-tribes", "five-tribes-ring"]
TIE = Path(__file__).parent / "khiva-tie.json"


def plain(text):
    """Without the unseen marks round a name."""
    return re.sub("[\u2066-\u2069]", "", text)


def rows(page):
    return [[plain(line["text"]) for line in row["events"]] for row in page["log"]["entries"]]


def against_bots(name, players=2, **more):
    bots = dict.fromkeys(range(1, players), "random")
    board = tk.Board(tk.load(name, players=players).new(1), bots, seed=1, keep=False, **more)
    request(board, "switch", name="scenes", is_on=False)
    settle(board)
    return board


def play_until(board, is_there):
    while not is_there():
        board.play(board.state.moves()[0])
    return frame(board)


# The log


@pytest.mark.parametrize("lang", ["ja", "fa"])
@pytest.mark.parametrize("name", [*GAMES, "kuhn-poker"])
def test_a_whole_log_has_no_latin_words(name, lang):
    record = random_game(tk.load(name), 1)
    for node in record.node.path()[:-1:3]:
        node.reach(node.state.moves()[:1])
    board = tk.Board(record, lang=lang, see_all=True, keep=False)
    for _ in range(3):
        entries = request(board, "earlier")["log"]["entries"]
    texts = [line["text"] for row in entries for line in row["events"]]
    texts += [other["name"] for row in entries for other in row["variations"]]
    assert [text for text in texts if re.search("[A-Za-z]{2}", text)] == []


def test_a_tile_is_told_in_words_and_shown():
    board = tk.Board(tk.load("karesansui").new(1), names=["Sara"], keep=False)
    for move in ("draw mmmm", "place", "lay a1 mmmm"):
        board.play(move)
    page = frame(board)
    assert rows(page)[0] == ["Sara draws an all-moss tile."]
    assert plain(page["news"]).startswith("Sara lays an all-moss tile on a1")
    assert "tile-mmmm" in page["pictured"][0]["icons"][0]
    assert page["log"]["entries"][-1]["move"] == "lay a1 mmmm"  # for those who ask


def test_a_deal_is_one_row_that_shows_only_my_own_cards():
    board = against_bots("khiva", 3)
    page = play_until(board, lambda: any("deal" in move for move in board.record.moves))
    deal = page["log"]["entries"][-1]
    mine = [move.removeprefix("deal ") for move in board.record.moves[-12:-8]]
    assert rows(page)[-1] == [
        f"P1 is dealt {', '.join(mine[:3])} and {mine[3]}.",
        "P2 is dealt 4 cards.",
        "P3 is dealt 4 cards.",
    ]
    assert [len(line["icons"]) for line in deal["events"]] == [4, 0, 0]
    assert deal["move"] == ", ".join(board.record.moves[-12:-8])

    halfway = request(board, "jump", number=deal["number"] - 7)
    assert [row[-1] for row in rows(halfway)[-2:]] == [
        "P2 is dealt 1 card.",
        "P3 is dealt 4 cards.",
    ]
    request(board, "comment", number=deal["number"] - 9, text="a fine card")
    entries = request(board, "jump", number=deal["number"])["log"]["entries"]
    assert [row["comment"] for row in entries[-2:]] == ["a fine card", ""]


def test_an_exported_deal_is_one_slide():
    page = record_page(tk.Record.load(TIE), "en")
    assert re.search(r'"label":"\d+\. A new deal"', page)
    assert not re.search(r'"label":"\d+\. deal', page)


def test_a_variation_does_not_name_a_rivals_gardener():
    position = tk.load("karesansui").new(1).to_position()
    position["players"][0]["gardener"], position["players"][1]["gardener"] = "mason", "abbot"
    record = tk.Record(tk.load("karesansui").position(position))
    for move in ["draw ssss", "place", "lay a1 ssss", "meditate"] * 2:
        record.play(move)
    record.undo()
    record.node.reach(["gardener"])
    record.play("meditate")
    for see_all, name in ((False, "(secret)"), (True, "use the abbot")):
        page = frame(tk.Board(record, {1: "random"}, see_all=see_all, keep=False))
        assert page["log"]["entries"][-1]["variations"][0]["name"] == name


def test_the_slider_marks_comments_and_variations_and_the_log_has_the_first_comment():
    board = tk.Board(example())
    request(board, "comment", number=0, text="Look at E first.")
    assert frame(board)["log"]["opening"] == "Look at E first."
    click(board, "take A")
    request(board, "undo")
    page = click(board, "take E, drop yellow")
    assert page["log"]["opening"] == "Look at E first."
    assert page["place"]["marks"] == [[0, "comment"], [1, "variation"]]
    assert [request(board, "next_mark")["place"]["at"] for _ in range(3)] == [0, 1, 0]


# Names


@pytest.mark.parametrize("lang", ["en", "ja", "fa"])
@pytest.mark.parametrize("name", GAMES)
def test_named_players_are_never_called_p1_or_p2(name, lang):
    board = against_bots(name, 3, names=["Sara", "Ken", "Mina"], lang=lang)
    for number in range(25):
        page = frame(board)
        shown = [page["status"], page["news"], re.sub("<[^>]*>", " ", page["picture"])]
        shown += [preview["text"] for preview in page["previews"].values()]
        shown += [*page["moveNames"].values(), *(text for row in rows(page) for text in row)]
        assert not re.findall(r".{0,20}P\d.{0,20}", " ".join(shown))
        assert "Sara" in page["picture"]
        if moves := board.state.moves():
            board.play(moves[number % len(moves)])


def test_names_belong_to_one_record():
    named, other = tk.Board(example(), names=["Sara"]), tk.Board(example())
    assert plain(frame(named)["status"]).startswith("Sara:")
    assert frame(other)["status"].startswith("P1:")
    assert named.state.prompt().text().startswith("P1:")
    named.record.names = ["Mina", "Ken"]
    assert plain(frame(named)["status"]).startswith("Mina:")
    assert [seat["name"] for seat in json.loads(named._context)["seats"]] == ["Mina", "Ken"]


def test_names_are_typed_saved_loaded_and_exported():
    board = tk.Board(example(), bots={1: "greedy"})
    page = request(board, "seats", seats=["person", "greedy"], names=[" Sara\t", ""])
    assert board.record.names == ("Sara", "") and not page["isPaused"]
    assert [seat["name"] for seat in request(board, "open_new")["dialog"]["seats"]][:2] == [
        "Sara",
        "",
    ]
    request(board, "save", file="game")
    assert plain(request(tk.Board(example()), "load", file="game.json")["status"])[:5] == "Sara:"
    assert copy.deepcopy(board.record).names == ("Sara", "")
    assert "Sara" in record_page(tk.Record.load("game.json"), "en")
    assert "names" not in tk.Record(example()).to_data()

    names = ["Sara", "Ken", "Mina", "unused", "unused"]
    request(board, "new", options={"players": 3}, seats=["person"] * 5, seed=1, names=names)
    assert board.record.names == ("Sara", "Ken", "Mina")


@pytest.mark.parametrize(
    ("names", "complaint"),
    [
        ("Sara", "expected a list"),
        ([1, 2], "expected a list"),
        (["a", "b", "c"], "at most 2"),
        (["x" * 21], "at most 20 characters"),
        (["Sara", "sara"], "two seats"),
        (["P2"], "two seats"),
    ],
)
def test_unfit_names_are_refused(names, complaint):
    with pytest.raises(tk.InvalidInput, match=f"names: .*{complaint}"):
        tk.Board(example(), names=names)
    with pytest.raises(tk.InvalidInput, match="names"):
        tk.Record.from_data(tk.Record(example()).to_data() | {"names": names})


def test_a_name_that_is_taken_is_refused_in_the_users_language_and_changes_nothing():
    board = tk.Board(example(), lang="ja")
    notice = request(board, "seats", seats=["person", "mcts"], names=["Ken", "Ken"])["notice"]
    assert "別の名前" in notice["text"]
    assert (board.record.names, board.record.seats) == ((), ["person", "person"])


def test_a_name_is_text_in_a_picture():
    picture = frame(tk.Board(example(), names=['<a b="">', "\u202e{ $x }"]))["picture"]
    assert "<a " not in picture and "&lt;a b=" in picture
    assert "\u202e" not in picture and "{ $x }" in picture


# Meanwhile


def test_the_board_marks_tells_and_replays_what_the_others_did():
    board = tk.Board(tk.load("karesansui", players=3).new(1), keep=False)
    for corner in ("a1", "a3", "a1"):
        for move in ("draw ssss", "place", f"lay {corner} ssss", "meditate"):
            board.record.play(move)
    board.record.play("draw mmmm")
    page, moves = frame(board), board.record.moves
    assert dict(page["meanwhile"]) == {"cell:1:a3": 1, "virtue:1": 1, "cell:2:a1": 2, "virtue:2": 2}
    assert "P2 meditates" in page["news"] and "P3 meditates" in page["news"]

    assert page["playback"]["canReplay"]
    page, shown = request(board, "replay"), []
    while page["playback"]["isRunning"]:
        shown.append(page["news"])
        page = request(board, "advance")
    assert (len(shown), shown[0]) == (9, "P2 draws an all-sand tile.")
    assert page["meanwhile"] and board.record.moves == moves
    assert "meanwhile" not in click(board, "place")


def test_khivas_marks_are_on_the_camels_that_rivals_moved():
    board = tk.Board(tk.load("khiva").new(1), bots={1: "random"}, keep=False)
    request(board, "switch", name="scenes", is_on=False)
    for move in ("play white 1", "pass white 4"):
        board.record.play(move)
    card = next(move for move in board.state.moves() if "white" not in move)
    board.record.play(card)
    board.record.play(board.state.moves()[0])
    page = settle(board)
    camels = {place: seat for place, seat in page["meanwhile"] if place.startswith("camel")}
    assert camels == {f"camel:{card.split()[1]}": 1}


def returns_of(name, players, seed, seat):
    """Each frame that tells a person what the bots did, with all that was said since their move."""
    bots = {each: "random" for each in range(players) if each != seat}
    board = tk.Board(tk.load(name, players=players).new(seed), bots, seed=seed, keep=False)
    request(board, "switch", name="scenes", is_on=False)
    last = board.record.node
    for _ in range(14):
        page = settle(board)
        since = board.record.node.path()[last.depth + 1 :]
        yield page, [event for node in since for event in node.events if event.is_known_to(seat)]
        last = board.record.node
        request(board, "move", move=board.state.moves()[0])


@pytest.mark.parametrize(("name", "players"), [("khiva", 2), ("khiva", 4), ("karesansui", 3)])
def test_meanwhile_tells_things_in_the_order_in_which_they_happened(name, players):
    told = [each for each in returns_of(name, players, 7, 0) if "meanwhile" in each[0]]
    assert told
    for page, events in told:
        rest = page["news"]
        for event in events:
            rest = rest.removeprefix(event.text()).lstrip()
        assert rest == ""


@pytest.mark.parametrize(("players", "seat"), [(2, 0), (2, 1), (3, 1)])
def test_meanwhile_always_has_the_rivals_cards_and_camels(players, seat):
    walks = 0
    for page, events in returns_of("khiva", players, 7, seat):
        for event in events:
            if event.sentence in ("shown", "sets-off") and event.values["seat"] != seat:
                assert event.text() in page["news"]
                walks += event.sentence == "sets-off"
    assert walks


def test_neither_meanwhile_nor_its_replay_tells_a_secret():
    def shown(passed):
        board = tk.Board(tk.load("khiva", players=3).new(1), {1: "random", 2: "random"}, keep=False)
        request(board, "switch", name="scenes", is_on=False)
        for choice in (0, 0, 0, passed, 0, 0):  # what P2 passes to P3 is nothing to P1
            moves = board.state.moves()
            board.record.play(moves[choice if board.state.to_move != 1 else -choice - 1])
        while board.state.to_move != 0:
            board.record.play(board.state.moves()[0])
        pages = [frame(board), request(board, "replay")]
        while pages[-1]["playback"]["isRunning"]:
            pages.append(request(board, "advance"))
        return pages

    assert shown(0)[0]["meanwhile"] and shown(0) == shown(1)


# Ties


def test_the_saved_tie_says_what_won_it():
    board = tk.Board(tk.Record.load(TIE), names=["Sara"], keep=False)
    assert plain(frame(board)["status"]) == (
        "Game over: a tie at 62 points goes to Sara, for more tea sets: 9 against 8."
    )
    for lang, tea in (("ja", "茶器"), ("fa", "چای")):
        assert tea in request(board, "lang", lang=lang)["status"]


@pytest.mark.parametrize(
    ("name", "holdings", "reason"),
    [
        ("karesansui", [{"virtue": 1}, {"virtue": 4}], "P2, for more virtue: 4 against 1"),
        ("five-tribes-ring", [{"coins": 3}, {"coins": 0}], "P1, for more coins: 3 against 0"),
        ("khiva", [{"tea": (6,)}, {"tea": (3, 3)}], "P2, for more tea sets: 2 against 1"),
        (
            "khiva",
            [{"tea": (6,), "salt": (6,)}, {"tea": (5,), "salt": (7,)}],
            "P2, for as many tea sets and more points in salt: 7 against 6",
        ),
        (
            "khiva",
            [{"tea": (3, 3)}, {"tea": (6,)}, {"tea": (2, 4)}],
            "P1 and P3, for more tea sets: 2 against 1",
        ),
    ],
)
def test_every_tie_break_is_named(name, holdings, reason):
    state = tk.load(name, players=len(holdings)).new(1)
    players = (old._replace(**new) for old, new in zip(state.facts.players, holdings, strict=True))
    end = State(state.game, state.facts._replace(players=tuple(players), stage="over"))
    assert end.prompt().text().endswith(f"goes to {reason}.")
    assert all(end.prompt().text(lang) for lang in ("ja", "fa"))
