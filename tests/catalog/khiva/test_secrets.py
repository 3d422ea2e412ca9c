from collections import Counter
from random import Random

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import after, player
from tests.catalog.khiva.positions import khiva, reveal, seat
from tests.screens.page import click, frame, request, settle

MINE = seat("white 1, blue 3, pink 4")


def hands_in_samples(state, rival, count=400):
    rng = Random(0)
    return [player(state.view(0).sample(rng), rival)["hand"] for _ in range(count)]


def test_samples_keep_to_the_hand_the_played_cards_and_the_last_pass():
    state = khiva(MINE, seat("black 1, black 4, black 5"), seat("green 1, green 4, green 5"))
    state = reveal(state, "white 1", "black 1", "green 1")
    known = {"white 1", "black 1", "green 1", "pink 4", "green 4"}  # played, kept and received
    assert all("blue 3" in hand for hand in hands_in_samples(state, 1))
    others = Counter(card for hand in hands_in_samples(state, 2) for card in hand)
    assert others.keys().isdisjoint({*known, "blue 3"})
    assert len(others) == 25 - 6
    assert max(others.values()) < 3 * min(others.values())


def test_the_last_pass_is_remembered_across_a_deal():
    state = reveal(khiva(seat("white 1, blue 3"), seat("black 1, green 3")), "white 1", "black 1")
    while state.to_move == tk.CHANCE:
        state = state.play(state.moves()[-1])
    assert all("blue 3" in hand for hand in hands_in_samples(state, 1))


def test_an_older_pass_is_forgotten():
    state = khiva(
        seat("white 1, blue 1, blue 3, pink 4"), seat("black 1, green 1, black 4, black 5")
    )
    state = after(state, "play white 1, pass blue 3, play black 1, pass black 4")
    state = after(state, "play blue 1, pass pink 4, play green 1, pass black 5")
    assert not all("blue 3" in hand for hand in hands_in_samples(state, 1))


def test_a_bot_chooses_the_same_whatever_its_rival_has_picked():
    state = khiva(MINE, seat("pink 3, pink 5, blue 4"))
    views = [
        after(state, picks).view(1)
        for picks in ("play pink 4, pass blue 3", "play white 1, pass pink 4")
    ]
    assert views[0] == views[1]
    for seed in range(3):
        assert len({tk.bot("greedy", seed=seed).choose(view) for view in views}) == 1


class Scripted:
    def __init__(self, moves):
        self.moves = iter(moves.split(", "))

    def choose(self, view):
        return next(self.moves)


def test_two_games_that_differ_in_rivals_secrets_send_the_same_page_throughout():
    def pages(p2_hand, p2_pass):
        state = khiva(MINE, seat(p2_hand), seat("green 1, green 4, green 5"))
        bots = {
            1: Scripted(f"play black 1, pass {p2_pass}"),
            2: Scripted("play green 1, pass green 4"),
        }
        board = tk.Board(state, bots, keep=False)  # or the second would offer the first game
        sent = [board._context, board._frame]
        board.observe(lambda change: sent.append(change.new), "_frame")
        click(board, "play white 1, pass blue 3")
        settle(board)
        request(board, "undo")
        assert len(sent) > 12
        return sent

    assert pages("black 1, black 4, black 5", "black 4") == pages(
        "black 1, pink 1, pink 2", "pink 2"
    )


def test_hot_seat_play_draws_a_curtain_between_players():
    board = tk.Board(khiva(MINE, seat("black 1, black 4, black 5")))
    assert "P1" in frame(board)["curtain"]["text"]
    assert click(board, "play green 5")["notice"]["kind"] == "info"  # not "you do not hold it"
    assert "blue 3" not in board._frame

    assert "play blue 3" in request(board, "peek")["previews"]
    assert "curtain" not in click(board, "play white 1")
    assert "P2" in click(board, "pass blue 3")["curtain"]["text"]
    request(board, "peek")
    assert not any(card in board._frame for card in MINE["hand"])
    assert "black 5" in board._frame

    click(board, "play black 1, pass black 4")
    assert "black 5" not in board._frame  # everyone watches the camels
    assert "P1" in settle(board)["curtain"]["text"]
    request(board, "undo")
    assert "black 5" not in board._frame


def test_a_public_choice_needs_no_curtain():
    state = khiva(MINE | {"gems": 1}, seat("black 1, black 4, black 5"))
    page = frame(tk.Board(reveal(state, "white 1", "black 1")))
    assert ("curtain" in page, list(page["previews"])) == (False, ["boost 0", "boost 1"])
    assert "pink 4" not in page["picture"]


def test_a_teacher_can_see_everything_and_stop():
    board = tk.Board(khiva(MINE, seat("black 1, black 4, black 5")), bots={1: "random"})
    assert "black 5" in request(board, "switch", name="sees_all", is_on=True)["picture"]
    assert "black 5" not in request(board, "switch", name="sees_all", is_on=False)["picture"]


def test_banked_points_lie_face_down_until_asked_for():
    board = tk.Board(khiva(MINE | {"tea": [6, 7]}, seat("black 1, black 4, black 5", gems=2)))
    assert frame(board)["scores"]["totals"] == [0, 1]
    assert frame(board)["scores"]["rows"][0]["points"] == [None, 0]
    assert "in all: 13" not in frame(board)["picture"]
    page = request(board, "switch", name="remembers", is_on=True)
    assert page["scores"]["totals"] == [13, 1]
    assert "in all: 13" in page["picture"]
