from xml.etree import ElementTree

import toolkit as tk
from tests.catalog.karesansui.positions import EXAMPLE, acting, garden, karesansui
from tests.screens.page import click, frame, request, settle

P1 = garden("ssss", card="fox-path", gardener="abbot")
P2 = garden("ssss", virtue=2, card="four-winds", gardener="raker")
SECRETS = ("Fox Path", "abbot", "Four Winds", "raker")


def shown(board):
    return [secret for secret in SECRETS if secret in board._frame]


def test_a_theft_prompts_the_right_seat_without_a_curtain_or_a_secret():
    board = tk.Board(karesansui(P1, P2).play("draw wsss"))
    page = click(board, "place")
    assert page["status"].startswith("P2: steal")
    assert ("curtain" in page, list(page["previews"]), shown(board)) == (
        False,
        ["steal", "allow"],
        [],
    )
    request(board, "peek")
    assert shown(board) == ["Four Winds", "raker"]
    click(board, "allow")
    assert shown(board) == []


def test_a_person_is_asked_in_the_middle_of_a_bots_turn():
    class Placer:
        def choose(self, view):
            return view.moves()[0]

    board = tk.Board(karesansui(P1, P2), bots={0: Placer()}, seed=1)
    assert list(settle(board)["previews"]) == ["steal", "allow"]
    assert shown(board) == ["Four Winds", "raker"]


def test_onlookers_cannot_tell_whether_a_gardener_could_be_used():
    usable, idle = (tk.Board(acting(P1 | {"gardener": name})) for name in ("abbot", "mason"))
    assert click(usable, "gardener") == click(idle, "gardener")
    request(usable, "peek")
    click(usable, "gardener")
    assert usable.record.moves == ["gardener"]


def test_a_rivals_garden_card_is_left_out_of_the_running_score():
    built = garden("msss/mmss mmss/msss msss msss", card="stepping-stones")
    built["stones"] = dict.fromkeys(["a3", "b2", "c3"], "flat")
    state = acting({}, built)
    scores = frame(tk.Board(state, bots={1: "random"}))["scores"]
    assert scores["rows"][-1]["points"] == [0, None]
    assert scores["totals"][1] == state.scores()[1] - 8


def test_a_line_of_the_score_points_at_what_earned_it():
    page = frame(tk.Board(tk.load("karesansui").position(EXAMPLE)))
    [[place], _] = next(
        row["places"] for row in page["scores"]["rows"] if row["rule"] == "score.circles"
    )
    lit = ElementTree.fromstring(page["picture"]).find(f".//*[@data-place='{place}']")
    assert "".join(lit.itertext()) == "+8"
