import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

import toolkit as tk
from tests.catalog.karesansui.positions import EXAMPLE
from tests.screens.page import click, request

CIRCLE = "tool wsss, use b2, tool ssws, use a1, tool swss, use a2, tool sssw, use b1"


def test_the_score_follows_and_a_legal_garden_can_be_played_from():
    workshop = tk.Workshop("karesansui")
    page = click(workshop, f"{CIRCLE}, tool flat, use a1")
    assert page["scores"]["totals"] == [14]
    assert page["legality"] == "A game could start from this position."
    request(workshop, "save", file="mine")
    assert tk.load("karesansui").position(json.loads(Path("mine.json").read_text())).scores() == [
        14,
        0,
    ]


def test_a_garden_that_breaks_the_rules_is_scored_saved_and_loaded_all_the_same():
    workshop = tk.Workshop("karesansui")
    page = click(workshop, "use c2, use d2, tool boat, use c2, use d2")
    assert workshop.score_sheet()["score.boat"] == 16
    assert "no game could start from it" in page["legality"]
    assert not page["isLegal"]
    workshop.save("free.json")
    assert tk.Workshop("karesansui", "free.json").position == workshop.position


def test_the_picture_is_the_garden_alone():
    workshop = tk.Workshop("karesansui", EXAMPLE)
    request(workshop, "save", file="mine", suffix=".svg")
    picture = ElementTree.parse("mine.svg").getroot()
    pieces = [part.get("data-piece") for part in picture.iter() if part.get("data-piece")]
    assert sorted(pieces) == [
        "monk 0",
        "stone flat",
        "tile swss",
        "tile swss",
        "tile wsss",
        "tile wsss",
    ]


def test_clearing_takes_the_stone_first_and_undo_goes_change_by_change():
    workshop = tk.Workshop("karesansui", EXAMPLE)
    totals = [
        click(workshop, moves)["scores"]["totals"]
        for moves in ("tool clear, use a1", "use a1, tool boat")
    ]
    totals += [request(workshop, action)["scores"]["totals"] for action in ("undo", "undo", "redo")]
    assert totals == [[12], [2], [12], [14], [12]]


def test_loading_keeps_the_rest_of_a_position_and_can_be_undone():
    position = EXAMPLE | {"discards": ["mmmm"], "players": [EXAMPLE["players"][0], {"virtue": 3}]}
    workshop = tk.Workshop("karesansui")
    built = click(workshop, CIRCLE)["picture"]
    request(workshop, "load", file="given.json", buffers=[json.dumps(position).encode()])
    game = tk.load("karesansui")
    assert game.position(workshop.position) == game.position(position)
    assert request(workshop, "undo")["picture"] == built


def test_a_game_without_a_workshop_says_so():
    with pytest.raises(tk.InvalidInput, match="khiva has no workshop"):
        tk.Workshop("khiva")


def test_a_board_loads_what_the_workshop_saved():
    tk.Workshop("karesansui", EXAMPLE).save("mine.json")
    board = tk.Board(tk.load("karesansui", players=3).new(seed=1))
    request(board, "load", file="mine.json")
    assert board.state == tk.load("karesansui").position(EXAMPLE)
