"""A step passes just the lines that do what it asks, and its verdict is true of the line."""

import re

import pytest

from tests.teaching.lessons import TWO_BEST, lesson_file, puzzle
from toolkit.catalog.features import games_with
from toolkit.commands.main import main
from toolkit.language.messages import languages, messages_for
from toolkit.records.node import Node
from toolkit.screens.lesson.card import card_data
from toolkit.teaching.attempts import start_attempt
from toolkit.teaching.goals import ends_of
from toolkit.teaching.plan import load_plan
from toolkit.teaching.proof import passing_lines

STEPS = {(name, step.id): step for name in games_with("lesson") for step in load_plan(name).steps}


def verdict(step, moves, lang="en"):
    attempt = start_attempt(step)
    for move in moves:
        attempt.record.play(move)
    card = card_data(attempt, messages_for(step.state.game.name, lang), lang, is_watching=False)
    return " ".join(card["explanation"])


@pytest.mark.parametrize(
    ("game", "step", "lines"),
    [
        ("karesansui", "first-tile", [f"place, lay {c} ssss, meditate" for c in ("a1", "a3")]),
        (
            "karesansui",
            "first-stone",
            [f"stone {s} a1, walk b1" for s in ("flat", "small", "lying")],
        ),
        ("karesansui", "walk", ["walk c2"]),
        ("five-tribes", "first-move", ["take b2, drop c2 yellow, drop c3 yellow"]),
        ("five-tribes", "assassin-djinns", ["use iblis fakir, kill d4 white, kill d4 white"]),
    ],
)
def test_only_what_the_task_asks_passes(game, step, lines):
    assert sorted(passing_lines(STEPS[game, step])) == sorted(lines)


def test_a_verdict_tells_what_was_gained_and_how_often_something_happened():
    boat, sell = STEPS["karesansui", "boat"], STEPS["five-tribes", "sell"]
    assert "did not change" in verdict(boat, ["meditate"])
    assert "changed by +2" in verdict(boat, ["stone flat a2"])  # a new kind of stone
    assert "1 gold (2 times)." in verdict(sell, ["offer fish", "sell"] * 2 + ["end"])


@pytest.mark.slow
@pytest.mark.parametrize("key", [key for key in STEPS if STEPS[key].kind == "move"], ids=" ".join)
def test_no_verdict_says_a_sentence_twice(key):
    step = STEPS[key]
    ends = {tuple(sorted(end.moves())): end for end in ends_of(step, Node(step.state))}
    for end in ends.values():
        for lang in languages():
            sentences = re.findall(r"[^.。\s][^.。]*", verdict(step, end.moves(), lang))
            assert len(set(sentences)) == len(sentences) > 0, (end.moves(), lang)


def test_check_shows_a_teacher_the_lines_that_pass(capsys):
    task = {"id": "two", "kind": "move", "text": "Blue.", "task": "Score.", "goal": {"gain": 2}}
    file = lesson_file(puzzle(TWO_BEST), puzzle(TWO_BEST, **task))
    assert main(["check", "--lines", file]) == 0
    printed = [line for line in capsys.readouterr().out.splitlines() if "fingerprint" not in line]
    both = ["  passes: take A, drop blue", "  passes: take B, drop blue"]
    assert printed[:-1] == ["step 1 (one): One", *both, "step 2 (two): Score.", *both]
