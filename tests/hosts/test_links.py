"""Addresses and shared links, through the messages that the site and the presenter carry."""

import json
import zlib
from base64 import urlsafe_b64encode
from random import Random

import pytest

import toolkit as tk
from tests.catalog.five_tribes_ring.positions import NAME
from toolkit.catalog.features import games_with
from toolkit.hosts.visit import Visit
from toolkit.screens.classroom.app import AppScreen
from toolkit.screens.classroom.links import LONGEST_LINK


def opened(address):
    visit = Visit(AppScreen, json.loads)
    visit.receive({"address": address})
    return visit.app


def links_of(app):
    links = app.answer({"action": "open_share"})["dialog"]["links"]
    return {link["label"].partition(",")[0]: link for link in links}


def holding(content):
    return "#share=" + urlsafe_b64encode(zlib.compress(content)).decode()


@pytest.mark.parametrize(
    "address",
    [
        "?game=khiva&activity=lesson&step=3",
        "?Game=Khiva&step=%EF%BC%93&utm_source=mail",
        "?game=khiva&activity=lesson&step={id}",
    ],
)
def test_a_link_opens_a_step_by_its_number_or_its_id(address):
    lesson = opened(address.format(id=tk.Lesson("khiva").steps[2].id)).shown_activity
    assert lesson.frame["contents"]["place"].startswith("Step 3 of")


def test_a_shared_step_is_the_one_on_show():
    app = opened(f"?game={NAME}&activity=puzzles&step=4&lang=ja")
    assert app.lang == "ja"
    app.lang = "en"
    assert opened(links_of(app)["This step"]["address"]).shown_activity.step == 3
    short = opened("?game=khiva&activity=lesson&path=short")
    assert opened(links_of(short)["This step"]["address"]).shown_activity.course.is_short


@pytest.mark.parametrize("name", games_with())
def test_a_shared_game_or_position_opens_as_it_was_at_every_move_of_a_turn(name):
    app, rng = opened(f"?game={name}&activity=board"), Random(2)
    board = app.shown_activity
    for _ in range(4):
        board.table.record.play(rng.choice(board.state.moves()))
        links = links_of(app)
        game, position = (
            opened(links[label]["address"]).shown_activity
            for label in ("This game", "This position")
        )
        assert game.table.record.moves == board.table.record.moves
        assert position.state == game.state == board.state
        assert bool(links["This game"]["warning"]) == board.game.has_secrets
        assert not (game.table.privacy.sees_all or links["This page"].get("warning"))


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("?game=chess", "“chess”, which is not here"),
        ("?game=kuhn-poker&activity=lesson", "“lesson”, which is not here"),
        ("?game=khiva&activity=/etc/passwd", "which is not here"),
        ("?game=khiva&step=99", "step “99”"),
        ("#share=%%%é", "damaged"),
        (holding(b"{}" * 99)[:-8], "damaged"),
        ("#share=" + "A" * (LONGEST_LINK + 1), "too long"),
        (holding(b" " * 20_000_000), "holds too much"),
        (holding(b"__import__('os')"), "JSON"),
        (holding(b'{"game": "os.system"}'), "“os.system”, which is not here"),
        (holding(b'{"game": "khiva"}'), "The game in this link: this is not a Boardlab record"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_link_is_explained(address, cause):
    notice = opened(address).frame["notice"]
    assert notice["kind"] == "problem" and cause in notice["text"]


def test_a_game_that_is_too_big_for_a_link_says_so_and_its_position_is_still_offered():
    app = opened(f"?game={NAME}&activity=board")
    app.shown_activity.table.record.comment = Random(0).randbytes(LONGEST_LINK).hex()
    links = links_of(app)
    assert "address" not in links["This game"] and "Save it" in links["This game"]["warning"]
    assert links["This position"]["address"]
