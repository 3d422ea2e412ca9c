from random import Random

import pytest

import toolkit as tk
from tests.catalog.five_tribes.positions import after, arrive, seat, table
from tests.teaching.quizzes import quiz_on
from toolkit.catalog.five_tribes.components import DJINNS
from toolkit.language.messages import messages_for
from toolkit.model.seats import ALL_SEEING
from toolkit.model.syllabus import episode_of
from toolkit.records.node import Node
from toolkit.screens.position.frame import make_frame
from toolkit.screens.position.playback import Playback
from toolkit.screens.position.telling import Viewpoint
from toolkit.teaching.practice.making import rules_to_ask
from toolkit.teaching.practice.syllabi import seeded_game

GAME = tk.load("five-tribes")
SPARE = "a5 y, b5 y"  # so that a move is left


@pytest.mark.parametrize(
    ("rule", "heaps", "moves", "answer", "mistake"),
    [
        ("move.pick-up", "a1 bbg, d1 b", "take a1", 3, 2),
        ("move.no-diagonal", "a1 b, b1 b, b2 b", "take a1, drop b1 blue", "b1", "b2"),
        ("move.no-backtrack", "a1 bbg, d1 b", "take a1, drop b1 green, drop c1 blue", "c1", "a1"),
        ("move.last-match", "b2 b, b1 b, a2 g", "take b2, drop b1 blue", "b1", "a2"),
        ("move.collect", "a2 g, a1 ggy", "take a2, drop a1 green", 3, 4),
        ("move.camel", "a2 g, a1 gg", "take a2, drop a1 green", "yes", "no"),
        ("move.camel", "a2 g, a1 gy", "take a2, drop a1 green", "no", "yes"),
        ("move.none", "a1 g, f5 y", "pass", "yes", "no"),
        ("tribe.merchant", "a2 g, a1 gg", "take a2, drop a1 green", 3, 2),
        ("tribe.builder", "d2 b, d1 bb", "take d2, drop d1 blue", 12, 9),  # d1, e1, d2 and e2
        ("tile.oasis", "c2 y, c1 y", "take c2, drop c1 yellow", 1, 2),
        ("tile.sacred", "e2 w, e1 w", "take e2, drop e1 white", "yes", "no"),
        ("tile.small-market", "a2 y, a1 y", "take a2, drop a1 yellow, buy 1", 3, 6),
    ],
)
def test_a_quiz_has_the_rules_answer_and_a_likely_mistake(rule, heaps, moves, answer, mistake):
    *before, move = moves.split(", ")
    state = after(table(heaps), ", ".join(before)) if before else table(heaps)
    quiz = quiz_on(rule, state, move)
    assert quiz.answer == answer and mistake in quiz.mistakes


@pytest.mark.parametrize(
    ("djinn", "holdings", "answer", "without"),
    [
        ("jafaar", {"viziers": 2}, 16, 12),
        ("shamhat", {"elders": 3}, 12, 6),
        ("al-amin", {"cards": "fish silk", "fakirs": 2}, 7, 3),
    ],
)
def test_the_first_mistake_is_to_forget_the_djinn(djinn, holdings, answer, without):
    quiz = quiz_on(f"djinn.{djinn}", table(SPARE, seat(djinn, **holdings)), "take a5")
    assert (quiz.answer, quiz.mistakes[0], quiz.values["djinn"]) == (answer, without, djinn)


def test_a_small_market_takes_3_gold():
    state = after(table("a2 y, a1 y"), "take a2, drop a1 yellow")
    quiz = GAME.syllabus.quizzes["tile.small-market"][1](episode_of(state, "buy 1"))
    assert quiz.answer == state.facts.player.gold - 3


def test_nekir_pays_more_for_a_rivals_kill():
    state = arrive("a1", 2, "red", {}, seat("nekir"), others="b1 gg")
    quiz = quiz_on("djinn.nekir", state, "kill b1 green")
    assert (quiz.answer, quiz.mistakes[0], quiz.values["holder"]) == (2, 0, 1)


def test_echidna_doubles_the_fakirs_share_too():
    state = arrive("d1", 2, "blue", seat("echidna", fakirs=1, elders=2))
    quiz = quiz_on("djinn.echidna", state.play("use echidna elders"), "build 1")
    assert (quiz.answer, *quiz.mistakes[:2]) == (24, 12, 20)


def test_boaz_protects_only_his_owners_meeples():
    state = arrive("a1", 2, "red", {}, seat("boaz", viziers=2), seat(elders=1))
    quiz = quiz_on("djinn.boaz", state, "kill P3 white")
    assert (quiz.answer, quiz.mistakes[0]) == (1, 3)


def test_a_drop_that_breaks_two_rules_is_not_asked_about():
    state, words = table("a1 b, b1 b, a3 b").play("take a1"), messages_for(GAME.name)
    asked = [
        c for c in ("b1", "a2", "b2", "a3") if GAME.syllabus.attempt(state, f"drop {c} blue", words)
    ]
    assert asked == ["b1", "a2", "a3"]  # b2 is diagonal, and has no match either


def test_every_djinn_is_asked_about():
    assert {f"djinn.{djinn}" for djinn in DJINNS} <= set(rules_to_ask(GAME))


@pytest.mark.parametrize("rule", GAME.syllabus.basics)
def test_no_djinn_bears_on_a_basic_rule(rule):
    *_, (last, _) = seeded_game(GAME, GAME.syllabus, rule, Random(rule))
    assert not any(player.djinns for player in last.facts.players)


def test_every_start_is_a_legal_position():
    for rule in rules_to_ask(GAME):
        state = GAME.syllabus.start(GAME, rule, Random(rule))
        assert state.game.position(state.to_position()) == state, rule
        assert state.game.census(state.facts) == state.game.census(state.game.new(0).facts), rule


@pytest.mark.parametrize("foretells", [True, False])
def test_an_open_question_has_no_tags_that_give_its_answer(foretells):
    node, viewpoint = (
        Node(table(SPARE).play("take a5")),
        Viewpoint(ALL_SEEING, "en", foretells=foretells),
    )
    assert ("data-end" in make_frame(node, viewpoint, True, Playback())["picture"]) == foretells
