"""The pictures for a phone."""

import re
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

import toolkit as tk
from tests.screens.page import click, request
from toolkit.catalog.features import games_with
from toolkit.drawing.svg import Canvas, seat_badge
from toolkit.drawing.text_board import draw_text_board
from toolkit.language.messages import messages_for
from toolkit.language.players import naming
from toolkit.model.seats import CHANCE
from toolkit.model.secrets import clickable_picture

PHONE_PX = 386
SMALL_GAMES = Path(__file__).parents[1] / "small_games"


def named(picture, attribute):
    return {part.get(attribute) for part in picture.iter()} - {None}


def drawn_narrow(state):
    view = state.view(state.to_move)
    return ElementTree.fromstring(clickable_picture(view, "en", state.moves(), is_narrow=True))


def sizes_in(part, scale, is_target=False):
    """Those of texts and of targets, each with its kind."""
    scale *= float((re.findall(r"scale\((.+?)\)", part.get("transform", "")) or [1])[0])
    is_target = is_target or "data-move" in part.attrib
    if part.tag.endswith("text") and part.text:
        yield "text", scale * float(part.get("font-size")), part.text
    if is_target and part.get("class") == "bl-halo" and part.get("width"):
        yield "target", scale * min(float(part.get("width")), float(part.get("height"))), ""
    for child in part:
        if not child.tag.endswith("defs"):
            yield from sizes_in(child, scale, is_target)


def assert_fits_a_phone(state, least_target):
    picture = drawn_narrow(state)
    assert named(picture, "data-move") == set(state.moves())
    sizes = sorted(sizes_in(picture, PHONE_PX / float(picture.get("viewBox").split()[2])))
    assert next(size for size in sizes if size[0] == "text")[1] >= 9, sizes
    assert next(size for size in sizes if size[0] == "target")[1] >= least_target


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


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("name", games_with("lesson"))
def test_every_page_of_a_set_up_fits_a_phone(name, players):
    editor = tk.load(name, players=players).editor()
    for move in (*(f"page {tab}" for tab in editor.tabs), "seat P2"):
        assert_fits_a_phone(editor.new(1).play(move), least_target=30)


def test_the_workshop_is_redrawn_for_a_phone():
    workshop = tk.Workshop("karesansui")
    assert 'viewBox="0 0 390 ' in request(workshop, "resize", is_narrow=True)["picture"]
    assert_fits_a_phone(tk.load("karesansui").workshop().new(), least_target=40)


@pytest.mark.parametrize("name", ["tic-tac-toe", "kuhn-poker", "bluff.efg", "dilemma.nfg"])
def test_a_small_game_fits_a_phone_to_its_end(name):
    state = tk.load(SMALL_GAMES / name if "." in name else name).new(1)
    while state.to_move is not None:
        if state.to_move != CHANCE:
            assert_fits_a_phone(state, least_target=35)
        state = state.play(state.moves()[0])


def test_a_tree_that_is_too_wide_shows_what_is_near():
    state = tk.load(SMALL_GAMES / "bluff.efg").new(1)
    while state.to_move is not None:
        state = state.play("raise" if "raise" in state.moves() else state.moves()[0])
    picture = clickable_picture(state.view(0), "en", [], is_narrow=True)
    assert named(ElementTree.fromstring(picture), "data-place") == {"call", "fold"}


def test_a_game_with_no_picture_has_buttons_for_a_finger():
    canvas = Canvas(messages_for("khiva"), legal=list("abcdefg"), is_narrow=True)
    draw_text_board(". . .", list("abcdefg"), set(), canvas)
    sizes = sizes_in(ElementTree.fromstring(canvas.finish("")), PHONE_PX / canvas.width)
    assert min(size for kind, size, _ in sizes if kind == "target") >= 40


def test_a_puzzle_keeps_the_learners_garden_on_show():
    puzzles = tk.Lesson("karesansui-puzzles", progress=False)
    puzzles.screen.course.go_to(7)
    attempt = puzzles.screen.course.attempt
    attempt.play(attempt.suggestion())
    learner = attempt.step.learner
    assert attempt.record.state.facts.actor != learner
    picture = request(puzzles, "resize", is_narrow=True)["picture"]
    assert re.findall(r'data-place="garden:(.)"', picture)[0] == str(learner)


def test_the_size_of_a_pile_is_not_read_as_part_of_its_top_token():
    picture = ElementTree.fromstring(tk.load("khiva").new(1).svg())
    pile = next(part for part in picture.iter() if part.get("data-place") == "pile:salt")
    assert list(pile.itertext()) == ["salt", "5 left", "10"]


@pytest.mark.parametrize(
    ("name", "shown"),
    [("Alexandria", "Alexandria"), ("Anna Maria Smith", "Anna"), ("W" * 12, "W" * 9 + "…")],
)
def test_a_name_stays_inside_its_badge(name, shown):
    with naming([name]):
        _, pill, *_, label = ElementTree.fromstring(seat_badge(0, 0, 0))
    assert label.text == shown
    assert float(label.get("textLength")) < float(pill.get("width"))
