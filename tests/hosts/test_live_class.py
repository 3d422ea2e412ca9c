"""What a live class's messages hold, and what they cannot bring about."""

import json
import os
import re
import time
from base64 import b64encode
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pytest
import websocket

import toolkit as tk
from tests.browser.lab import free_port
from tests.catalog.five_tribes_ring.positions import NAME
from tests.files.samples import SAMPLES
from tests.hosts.lines import Visitor, fetch, serving
from toolkit.hosts.presenter import gate, line, network
from toolkit.teaching.live import tables
from toolkit.teaching.live.live_class import RESUME_SECONDS

FIRST_MOVE = ("take A", "drop blue", "drop blue")
BOARD = f"?game={NAME}&activity=board"
WAIT = {"kind": "info", "text": "It is not your move yet."}


class Class:
    def __init__(self, presenter, port):
        self.presenter, self.port = presenter, port
        self.teacher = Visitor(port, address="?activity=class")
        self.code = self.teacher.ask("start")["invitation"]["code"]

    def join(self, *names):
        return [Visitor(self.port, code=self.code, name=name) for name in names]

    def panel(self, action, **details):
        self.teacher.ask("show", 0, name="class")
        return self.teacher.ask(action, **details)

    def set_work(self, pupils, **work):
        self.panel("set_work", **{"game": NAME, "kind": "lesson", "first": 1, "last": 3} | work)
        for pupil in pupils:
            pupil.until(lambda: pupil.kind in ("LessonScreen", "PracticeScreen"))  # noqa: B023

    def hold_vote(self, pupils, address=BOARD):
        self.teacher.open(address)
        self.teacher.settle()
        self.teacher.ask("vote")
        for pupil in pupils:
            pupil.until(lambda: pupil.frame.get("takesMoves"))  # noqa: B023


@contextmanager
def a_class(port=None, **settings):
    port = port or free_port()
    with serving(port, **settings) as presenter:
        yield Class(presenter, port)


@pytest.fixture
def room():
    with a_class() as room:
        yield room


def play(visitor, *moves):
    for move in moves:
        visitor.ask("move", move=move)
    return visitor.frame


def moves_in(frame):
    return [*re.findall(r'data-move="([^"]*)"', frame["picture"]), *frame["otherMoves"]]


def tally(teacher):
    teacher.ask("resize", is_narrow=False)  # for a frame that is up to date
    return {row["move"]: row["votes"] for row in teacher.frame["teaching"]["vote"]["rows"]}


# Getting in


def test_nobody_gets_in_without_the_code_and_a_name_of_their_own(room):
    def knock(**given):
        return Visitor(room.port, **given).refused

    assert [knock(), knock(code="WRONG", name="Aya")] == ["ask-code", "wrong-code"]
    full_width = "".join(chr(ord(letter) + 0xFEE0) for letter in room.code.lower())
    names = ["", "\u200e", "P2", "x" * 21, "Aya", " AYA "]
    refusals = ["ask-name", "ask-name", "bad-name", "bad-name", None, "name-taken"]
    assert [knock(code=full_width, name=name) for name in names] == refusals
    assert knock(key="guess") == knock(cookie=f"{room.presenter.cookie}=guess") == "ask-code"


def test_wrong_codes_are_limited_but_lock_no_pupil_out(room):
    (aya,) = room.join("Aya")
    refusals = [Visitor(room.port, code=f"X{n}").refused for n in range(11)]
    assert refusals == ["wrong-code"] * 10 + ["wrong-codes"]
    assert Visitor(room.port, code=room.code, name="Ben").refused == "wrong-codes"
    assert Visitor(room.port, key=aya.key).refused is None


def test_a_full_class_takes_back_its_own_and_its_teacher(room, monkeypatch):
    monkeypatch.setattr(gate, "MOST_VISITORS", 3)
    aya, _, late = room.join("Aya", "Ben", "Late")
    assert late.refused == "full" and "3" in late.heard[0]["text"]
    assert Visitor(room.port, key=aya.key).refused is None
    aya.until(lambda: aya.refused == "elsewhere")
    assert Visitor(room.port, room.teacher.cookie).kind == "ClassPanel"


def test_a_pupil_is_removed_and_a_locked_class_takes_only_its_own(room):
    aya, ben = room.join("Aya", "Ben")
    rows = room.panel("lock", is_on=True)["pupils"]
    room.panel("remove", pupil=next(row["id"] for row in rows if row["name"] == "Ben"))
    ben.until(lambda: ben.refused == "removed")
    assert Visitor(room.port, key=ben.key, code=room.code, name="Ben").refused == "locked"
    assert Visitor(room.port, key=aya.key).refused is None


def test_the_teachers_link_works_once_and_no_message_holds_the_secret(room):
    link = room.presenter.teachers_link()
    first, second = fetch(link), fetch(link)
    assert "HttpOnly" in first.getheader("Set-Cookie") and second.getheader("Set-Cookie") is None
    teacher = Visitor(room.port, first.getheader("Set-Cookie").partition(";")[0])
    (aya,) = room.join("Aya")
    teacher.until(lambda: teacher.frame["pupils"])
    shown = json.dumps([teacher.heard, aya.heard, link])
    assert room.presenter.gate.secret not in shown and not aya.cookie
    assert aya.key not in json.dumps(teacher.heard)


def test_without_a_class_only_this_machine_under_its_own_name_gets_in():
    with serving(port := free_port()):
        foreign = {"host": "school.example", "origin": "http://school.example"}
        assert Visitor(port, options=foreign).refused == "closed"
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            Visitor(port, options={"origin": "http://school.example"})


def test_a_token_lets_visitors_in_but_makes_no_teacher():
    with serving(port := free_port(), token="word"):
        assert Visitor(port).refused == "ask-code"
        guest = Visitor(port, code="word", address=BOARD)
        assert guest.kind == "ClassBoardScreen"
        guest.ask("show", 0, name="class")
        assert "no action" in guest.screens[0]["frame"]["notice"]["text"]


def test_the_network_is_open_only_during_a_class_and_then_needs_the_code(monkeypatch):
    monkeypatch.setattr(network, "EVERYWHERE", "127.0.0.1")
    monkeypatch.setattr(network, "LOOPBACK", "localhost")  # two names, so that no port is opened
    with serving(port := free_port(), ip=None) as presenter:
        assert (presenter._listening[0], presenter.gate.code) == ("localhost", None)
        room = Class(presenter, port)
        assert (presenter._listening[0], Visitor(port).refused) == ("127.0.0.1", "ask-code")
        room.panel("end")
        assert presenter._listening[0] == "localhost"


def test_an_address_on_the_network_always_has_a_code(monkeypatch):
    monkeypatch.setattr(network, "is_loopback", lambda host: False)
    with serving(port := free_port()):
        assert Visitor(port).refused == "ask-code"


# Limits


def test_a_page_that_sends_too_fast_too_much_or_nonsense_is_told_so(room, monkeypatch):
    monkeypatch.setattr(line, "MOST_A_SECOND", 0)
    monkeypatch.setattr(line, "MOST_FILE_BYTES", 1000)
    fast, heavy, odd, big = room.join("Fast", "Heavy", "Odd", "Big")
    for _ in range(line.MOST_AT_ONCE - 1):  # it has sent two already
        fast.socket.send('{"ping": 1}')
    fast.until(lambda: fast.refused == "too-fast")
    heavy.socket.send(json.dumps({"entries": {"a": {"text": "x" * 1001, "time": 1}}}))
    heavy.until(lambda: heavy.refused == "too-much")
    odd.socket.send("[1, 2")
    odd.until(lambda: odd.refused == "garbled")
    big.socket.sock.sendall(b"\x81\xff" + (line.LARGEST_MESSAGE + 1).to_bytes(8, "big"))
    code = big.socket.recv_data(control_frame=True)[1]
    assert code == (1009).to_bytes(2, "big") + b"message too big"


def test_a_pupil_reaches_no_file_of_the_machine(room):
    tk.Record(tk.load(NAME).new(1)).save("secret.json")
    (aya,) = room.join("Aya")
    room.teacher.ask("mode", 0, mode="free")
    aya.open(BOARD)
    for file in ("secret.json", str(Path("secret.json").resolve())):
        assert "cannot be read" in aya.ask("load", file=file)["notice"]["text"]
    aya.ask("save", file="planted.json")
    assert not list(Path().rglob("planted.json"))
    for path in ("secret.json", "../secret.json", "files/secret.json"):
        assert fetch(f"http://127.0.0.1:{room.port}/{path}").status == 404


# Following and voting


def test_a_pupils_refusal_outlasts_the_teachers_pen_but_not_the_vote(room):
    (aya,) = room.join("Aya")
    room.hold_vote([aya])
    play(aya, "drop red")
    room.teacher.ask("ink", 0, marks=[[{"place": "A", "x": 0.5, "y": 0.5}]])
    aya.until(lambda: aya.frame["ink"])
    assert aya.frame["notice"]["kind"] == "refusal"
    room.teacher.ask("reveal")
    aya.until(lambda: not aya.frame["takesMoves"])
    assert aya.frame["notice"] is None


def test_a_pupil_has_one_vote_and_may_change_it_until_the_reveal(room):
    pupils = aya, ben = room.join("Aya", "Ben")
    room.hold_vote(pupils)
    play(aya, "take A", "take A", "take B")
    play(ben, "take B")
    assert play(ben, "drop red")["notice"]["kind"] == "refusal"
    play(room.teacher, "take C")
    assert tally(room.teacher) == {"take B": 2, "take C": 1}
    room.teacher.ask("reveal")
    play(aya, "take C"), play(room.teacher, "take C")
    room.teacher.settle()
    assert {move: n for move, n in tally(room.teacher).items() if n} == {"take B": 2, "take C": 1}
    aya.until(lambda: "solver's choice" in aya.frame["note"])


def test_before_the_reveal_a_pupil_gets_no_answer_tally_or_hint(room):
    pupils = aya, ben = room.join("Aya", "Ben")
    room.teacher.ask("mode", 0, mode="free")
    aya.open(BOARD)
    own_board = aya.shown
    room.teacher.open(BOARD)
    room.teacher.ask("switch", name="values", is_on=True)
    room.teacher.ask("hint")
    room.teacher.settle()
    assert room.teacher.frame["suggested"]
    room.hold_vote(pupils)
    aya.until(lambda: aya.kind == "FollowScreen")
    play(ben, "take E")
    aya.heard.clear()
    aya.ask("hint", own_board)
    for action in ("hint", "reveal", "review", "hand_on"):
        aya.ask(action)
    aya.ask("activity", 0, name="explorer")
    aya.open(f"?game={NAME}&activity=explorer")
    assert {message["kind"] for message in aya.heard if message} == {"FollowScreen"}
    for frame in (message["frame"] for message in aya.heard if message):
        assert frame["suggested"] is None and not frame.keys() & {"teaching", "hint", "tree"}
        assert not re.search("solver|wins|≈|Ben", json.dumps(frame, ensure_ascii=False))


def test_a_hidden_tally_is_not_sent_to_the_projector(room):
    room.hold_vote(pupils := room.join("Aya"))
    room.teacher.ask("hide_tally", is_on=True)
    play(pupils[0], "take B")
    assert tally(room.teacher) == {}
    assert room.teacher.frame["teaching"]["vote"]["turnout"] == "1 of 1 have voted"


def test_followers_see_hands_only_while_the_projector_does(room):
    pupils = (aya,) = room.join("Aya")
    room.hold_vote(pupils, "?game=khiva&activity=board")
    assert aya.frame["picture"] == room.teacher.frame["picture"]
    held = next(iter(aya.frame["previews"]))
    room.teacher.ask("switch", name="sees_all", is_on=False)
    aya.until(lambda: not aya.frame["takesMoves"])
    assert aya.frame["picture"] == room.teacher.frame["picture"] and aya.frame["viewer"] is None
    assert play(aya, held)["notice"] == play(aya, "play black 1")["notice"]


def test_a_follower_reads_the_step_in_a_language_that_their_browser_keeps(room):
    (aya,) = room.join("Aya")
    aya.ask("lang", 0, lang="ja")
    room.teacher.open(f"?game={NAME}&activity=lesson&step=2")
    title = tk.Lesson(NAME, progress=False).steps[1].text("title", "ja")
    aya.until(lambda: title in aya.frame.get("card", {}).get("title", ""))
    assert '"lang":"ja"' in [each["entry"]["text"] for each in aya.heard if "keep" in each][-1]


def test_a_follower_sees_a_questions_choices_and_its_answer_only_as_the_projector_does(room):
    (aya,) = room.join("Aya")
    card = room.teacher.open(f"?game={NAME}&activity=lesson&step=2")["card"]
    aya.until(lambda: "card" in aya.frame)
    assert card["places"] and card["choices"] and not card["explanation"]
    assert aya.frame["card"].items() <= card.items() and not aya.frame["status"]
    card = room.teacher.ask("answer", choice=card["choices"][0]["id"])["card"]
    assert card["verdict"] == "failed"  # which leaves the position as it was
    aya.until(lambda: aya.frame["card"]["explanation"])
    assert aya.frame["card"].items() <= card.items()


def test_ballots_outlast_the_teachers_page_and_the_server():
    with a_class(port := free_port()) as room:
        room.hold_vote(pupils := room.join("Aya"))
        play(pupils[0], "take B")
        entries = {each["keep"]: each["entry"] for each in room.teacher.heard if "keep" in each}
    with serving(port):
        teacher = Visitor(port, room.teacher.cookie)
        teacher.post({"entries": entries})
        teacher.open(BOARD)
        assert tally(teacher) == {"take B": 1}
        for action in ("end", "start"):
            teacher.ask("show", 0, name="class")
            teacher.ask(action)
        tomorrow = Visitor(port, room.teacher.cookie)
        tomorrow.post({"entries": entries})
        assert tomorrow.open(BOARD)["teaching"]["vote"] is None


# Games


@pytest.mark.slow
def test_in_a_whole_round_of_khiva_no_message_holds_a_rivals_hand(room):
    pupils, rng = room.join("Aya", "Ben"), Random(1)
    room.panel("teams", game="khiva", players=2, is_one_game=True)
    (table,) = room.presenter.hub.live.tables.values()
    for pupil in pupils:
        pupil.until(lambda: pupil.kind == "SeatScreen")  # noqa: B023
    pupils.sort(key=lambda pupil: pupil.frame["viewer"])
    for _ in range(24):
        state, node = table.record.state, table.record.node
        mover, rival = pupils[state.to_move], pupils[1 - state.to_move]
        for each in (*pupils, room.teacher):
            while each.settle()["log"]["at"] < node.depth:
                each._hear()
        # A state that differs in all that a seat cannot know must give the same picture and words.
        for each, seat in ((rival, 1 - state.to_move), (room.teacher, None)):
            assert each.frame["viewer"] == seat and each.frame["previews"] == {}
            twin = state.view(seat).sample(rng).view(seat)
            assert cards_in(each.frame["picture"]) == cards_in(twin.svg())
            assert play(each, state.moves()[0])["notice"] == play(each, "play x")["notice"] == WAIT
        assert table.record.node is node
        move = rng.choice(state.moves())
        play(mover, move)
        if not table.record.node.move_is_known_to(None) and table.record.node.parent is node:
            rival.until(lambda: rival.frame["log"]["length"] > node.depth)  # noqa: B023
            entries = rival.settle()["log"]["entries"]
            assert next(e for e in entries if e["number"] == node.depth + 1)["move"] is None
    assert len(tk.Record.load(next(Path().rglob("game-1.json"))).moves) >= 24


def cards_in(picture):
    return sorted(re.findall(r'data-piece="card[^"]*"', picture))


@pytest.mark.parametrize("is_projector", [True, False])
def test_a_notice_outlasts_the_classs_news_but_not_the_next_move(room, is_projector):
    pupils = room.join("Aya", "Ben")
    room.panel("teams", game="tic-tac-toe", players=2, is_one_game=True)
    for pupil in pupils:
        pupil.until(lambda: pupil.kind == "SeatScreen")  # noqa: B023
    mover, rival = sorted(pupils, key=lambda pupil: pupil.frame["viewer"])
    page = room.teacher if is_projector else rival
    refused = play(page, "b2")["answer"]
    room.teacher.ask("mode", 0, mode="teams")  # which has every page drawn again
    page.until(lambda: page.frame["answer"] > refused)
    assert page.frame["notice"] == WAIT
    play(mover, "b2")
    page.until(lambda: page.frame["log"]["at"] == 1)
    assert page.frame["notice"] is None


def test_whoever_begins_a_teams_move_finishes_it_and_the_projector_keeps_up(room, monkeypatch):
    pupils = room.join("A", "B", "C", "D")
    room.panel("teams", game="khiva", players=2, is_one_game=True)
    (table,) = room.presenter.hub.live.tables.values()
    for pupil in pupils:
        pupil.until(lambda: pupil.kind == "SeatScreen")  # noqa: B023
    first, second, rival, _ = sorted(pupils, key=lambda pupil: pupil.frame["viewer"])
    play(first, moves_in(first.frame)[0])
    second.until(lambda: second.frame["log"]["at"] == 1)
    assert "will finish it" in play(second, moves_in(second.frame)[0])["notice"]["text"]
    monkeypatch.setattr(tables, "HOLD_SECONDS", 0)
    assert play(second, moves_in(second.frame)[0])["log"]["at"] == 2

    def turn_ends():
        return [node.depth for node in table.record.node.path() if node.state.at_turn_start]

    while len(turn_ends()) < 5:
        mover = (second, rival)[table.record.state.to_move]
        while not mover.settle()["takesMoves"]:
            mover._hear()
        play(mover, moves_in(mover.frame)[0])
    room.teacher.until(lambda: room.teacher.frame["log"]["at"] >= turn_ends()[-2])


def test_pairs_leave_nobody_out_and_go_on_after_a_restart():
    with a_class(port := free_port()) as room:
        assert room.panel("teams", game=NAME, players=2, is_one_game=False)["notice"]["kind"] == (
            "problem"
        )
        pupils = room.join("A", "B", "C", "D", "E")
        frame = room.panel("teams", game="tic-tac-toe", players=2, is_one_game=False)
        seats = [row["seat"] for row in frame["pupils"]]
        assert len(frame["tables"]) == 2 and len(set(seats)) == 4
        mover = pupils[seats.index("game-2.json 0")]
        mover.until(lambda: mover.frame.get("takesMoves"))
        play(mover, "b2")
    with serving(port):
        rival = Visitor(port, key=pupils[seats.index("game-2.json 1")].key)
        other = Visitor(port, key=pupils[seats.index("game-1.json 0")].key)
        assert (len(rival.frame["previews"]), len(other.frame["previews"])) == (8, 9)


# Set work


def test_a_pass_is_on_the_disk_when_it_is_confirmed_and_is_for_that_pupil_alone():
    with a_class(port := free_port()) as room:
        room.set_work(pupils := room.join("Aya", "Ben"))
        assert play(pupils[0], *FIRST_MOVE)["card"]["verdict"] == "passed"
        (file,) = Path().glob("boardlab-class/*/marks/Aya-*/*.json")
        assert '"passed": true' in file.read_text(encoding="utf-8")
    with serving(port):
        aya, ben = (Visitor(port, key=pupil.key) for pupil in pupils)
        assert [each.frame["contents"]["tally"] for each in (aya, ben)] == [
            "1 of 3 passed",
            "0 of 3 passed",
        ]
        assert "Aya" not in json.dumps([pupils[1].heard, ben.heard])


def test_a_mark_that_cannot_be_kept_is_not_confirmed_in_silence(room):
    room.set_work(pupils := room.join("Aya"))
    (marks,) = Path().glob("boardlab-class/*/marks")
    marks.rmdir()
    marks.touch()
    assert play(pupils[0], *FIRST_MOVE)["notice"]["kind"] == "problem"


def test_a_pupil_cannot_get_answers_leave_the_steps_or_change_their_marks(room):
    room.set_work(pupils := room.join("Aya"))
    (aya,) = pupils
    aya.ask("step", index=2)
    aya.ask("answer", choice="move.drop")
    aya.ask("show_answers", is_on=True)
    aya.ask("clicker", by=1)
    aya.ask("hand_on", activity="explorer")
    aya.ask("afresh"), aya.ask("remove_learner"), aya.ask("rename_as", name="Ben")
    sample = b64encode((SAMPLES / "progress/hand-in.json").read_bytes()).decode()
    aya.post({"screen": aya.shown, "request": {"action": "load", "file": "a"}, "files": [sample]})
    frame = aya.ask("step", index=5)
    assert (frame["notice"]["kind"], frame["contents"]["at"]) == ("problem", 2)
    assert frame["card"]["verdict"] != "passed" and frame["learner"] == "Aya"
    panel = room.panel("lock", is_on=False)
    assert panel["news"][1:] == ["1 stuck on: Take a region's meeples"]
    assert [row["tally"] for row in panel["pupils"]] == ["0/3"]


def test_the_teachers_own_lesson_and_a_check_can_be_set():
    with a_class(lessons=[SAMPLES / "lessons/lesson.toml"]) as room:
        room.set_work(pupils := room.join("Aya"), kind="given/lesson.toml", first=2, last=5)
        contents = pupils[0].frame["contents"]
        assert (contents["place"], contents["tally"]) == ("Step 2 of 5", "0 of 4 passed")
        room.set_work([], game="khiva", kind="check")
        pupils[0].until(lambda: pupils[0].kind == "PracticeScreen")
        assert pupils[0].settle()["card"]["place"] == "Check: question 1 of 10"
        while not (frame := pupils[0].settle())["result"]:
            if frame["card"]["verdict"] != "open":
                pupils[0].ask("next")
            elif frame["card"]["choices"]:
                pupils[0].ask("answer", choice=0)
            else:
                play(pupils[0], next(iter(moves_in(frame))))
        (row,) = room.panel("lock", is_on=False)["pupils"]
        assert row["isDone"] == frame["result"]["isReady"] == (int(row["tally"][:-3]) >= 8)
        assert room.panel("marks")["lesson"] == "khiva-practice"
        frame = room.panel("set_work", game=NAME, kind="puzzles", first=3, last=16)
        assert "from 1 to 15" in frame["notice"]["text"]


def test_a_missed_puzzle_is_blamed_on_no_rule_then_or_in_practice(room):
    room.set_work(pupils := room.join("Aya"), game="karesansui", kind="puzzles")
    play(pupils[0], "place held")
    panel = room.panel("lock", is_on=False)
    assert panel["news"][1:] == ["1 stuck on: Puzzle 1"]
    room.set_work([], game="karesansui", kind="practice")
    pupils[0].until(lambda: pupils[0].kind == "PracticeScreen")
    (row,) = room.panel("lock", is_on=False)["pupils"]
    assert (row["note"], row["stuckOn"], row["isStuck"]) == ("0 of 0 right", "", False)


def test_hidden_names_are_in_no_message_to_the_projector(room):
    room.set_work(pupils := room.join("Aya", "Ben"))
    play(pupils[0], *FIRST_MOVE)
    room.panel("hide_names", is_on=True)
    room.teacher.heard.clear()
    assert room.panel("marks")["sheet"]["learners"]
    room.panel("teams", game="khiva", players=2, is_one_game=True)
    assert room.panel("lock", is_on=False)["tables"]
    assert not re.search(r"\b(aya|ben)\b", json.dumps(room.teacher.heard), re.IGNORECASE)


def test_a_hidden_name_has_one_number_on_the_class_page_and_in_the_marks(room):
    room.set_work(pupils := room.join("Aya", "Ben", "Cy"))
    rows = room.panel("hide_names", is_on=True)["pupils"]
    by_id = {room.presenter.hub.live.by_key(pupil.key).id: pupil for pupil in pupils}
    play(by_id[rows[2]["id"]], *FIRST_MOVE)

    def in_marks():
        return [row["name"] for row in room.panel("marks")["sheet"]["learners"]]

    assert in_marks() == [rows[2]["name"]] == ["Pupil 3"]
    play(by_id[rows[0]["id"]], *FIRST_MOVE)
    room.panel("remove", pupil=rows[0]["id"])
    assert in_marks() == ["Pupil 2", "Pupil 3"]


def test_a_team_is_listed_from_right_to_left_in_persian(room):
    aya, *_ = room.join("Aya", "Ben", "Cy", "Di")
    aya.ask("lang", 0, lang="fa")
    room.panel("teams", game="khiva", players=2, is_one_game=True)
    aya.until(lambda: aya.kind == "SeatScreen")
    assert "\N{RIGHT-TO-LEFT ISOLATE}" in aya.frame["note"]


def test_try_again_is_not_asked_for_before_its_button_is_there(room):
    room.teacher.open("?game=khiva&activity=lesson")
    room.teacher.ask("show_answers", is_on=True)
    while not room.teacher.frame["playback"]["isRunning"]:
        if room.teacher.frame["isDue"]:
            room.teacher.ask("advance")
        else:
            room.teacher.ask("clicker", by=1)
    assert "Try again" not in room.teacher.frame["status"]
    shown = room.teacher.settle()
    assert "Try again" in shown["status"] and shown["card"]["canRestart"]


@pytest.mark.parametrize("is_ended", [True, False])
def test_a_class_that_was_ended_or_left_long_ago_does_not_begin_again(is_ended):
    with a_class(port := free_port()) as room:
        if is_ended:
            room.panel("end")
    for path in [] if is_ended else Path("boardlab-class").rglob("*"):
        os.utime(path, (then := time.time() - RESUME_SECONDS - 1, then))
    with serving(port) as presenter:
        assert presenter.hub.live is None
