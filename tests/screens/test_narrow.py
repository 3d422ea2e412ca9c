"""The pictures for a phone."""

from random import Random
from xml.etree import ElementTree

import pytest

import toolkit as tk
from tests.screens.page import click, request
from toolkit.catalog.features import games_with
from toolkit.model.seats import CHANCE
from toolkit.model.secrets import clickable_picture


def named(picture, attribute):
    return {part.get(attribute) for part in picture.iter()} - {None}


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("name", games_with("lesson"))
def test_a_narrow_picture_offers_every_move_and_keeps_its_size(name, players):
    state, rng, sizes, stages = tk.load(name, players=players).new(1), Random(1), set(), []
    while state.to_move is not None:
        moves = state.moves()
        if state.to_move != CHANCE and stages.count(state.facts.stage) < 3:
            stages.append(state.facts.stage)
            view = state.view(state.to_move)
            picture = ElementTree.fromstring(clickable_picture(view, "en", moves, is_narrow=True))
            assert named(picture, "data-move") == set(moves)
            assert named(picture, "data-place") >= set(view.prompt().places)
            sizes.add(picture.get("viewBox"))
        state = state.play(rng.choice(moves))
    (size,) = sizes
    assert float(size.split()[2]) < 700


def test_turning_the_phone_redraws_the_board_and_keeps_the_notice():
    board = tk.Board(tk.load("five-tribes-ring").new(1))
    wide = click(board, "drop blue")
    narrow = request(board, "resize", is_narrow=True)
    assert narrow["picture"] != wide["picture"]
    assert narrow["notice"] == wide["notice"] is not None
    assert request(board, "resize", is_narrow=False)["picture"] == wide["picture"]


def test_a_mat_of_khiva_shows_a_count_and_points_and_no_sum():
    state, rng = tk.load("khiva").new(1), Random(1)
    while len(tea := state.facts.players[0].tea) < 2:
        state = state.play(rng.choice(state.moves()))
    picture = ElementTree.fromstring(state.svg())
    pile = next(part for part in picture.iter() if part.get("data-place") == "tea:0")
    assert [part.text for part in pile if part.tag.endswith("text")] == ["2", str(sum(tea)), "pts"]
