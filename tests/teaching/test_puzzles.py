import re
from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest

import toolkit as tk
from scripts.mine_puzzles import mine
from tests.catalog.five_tribes_ring.positions import NAME, example
from tests.screens.page import ask, click, frame, request, settle
from tests.teaching.lessons import TWO_BEST, lesson_file, puzzle
from toolkit.catalog.features import games_with
from toolkit.files.bundled import DATA
from toolkit.teaching.attempts import start_attempt
from toolkit.teaching.plan import load_plan
from toolkit.teaching.proof import flaws_of, pass_step

PLANS = {name: load_plan(f"{name}-puzzles") for name in games_with("puzzles")}


def opened(*steps):
    return tk.Lesson(lesson_file(*steps), progress=False)


@pytest.mark.parametrize("first", ["take A", "take B"])
def test_every_best_move_passes(first):
    card = click(opened(puzzle(TWO_BEST)), f"{first}, drop blue")["card"]
    assert card["verdict"] == "passed"
    assert "margin of +1" in card["explanation"][0]


def test_a_wrong_move_is_refuted_at_once_and_the_best_stays_untold():
    lesson = opened(puzzle())
    card = click(lesson, "take D")["card"]
    assert card["verdict"] == "failed"
    assert card["explanation"] == [
        "After “take D” your margin is at best \N{MINUS SIGN}1, but +3 was possible.",
        "Best play goes on: P1 “drop red on E”; P2 “take A, match 2 blue on B”.",
    ]
    assert "take A" not in card["explanation"][0] and card["why"]["sentences"] == []
    why = ask(lesson, "open_why", name=card["why"]["name"])["dialog"]["sentences"]
    assert why[-1].startswith("All in all, the first is better by 4")
    assert ask(lesson, "show")["card"]["verdict"] == "failed"
    assert lesson.state.scores() == [1, 2]
    assert lesson.screen.course.progress.of("one").wrong == ["take D"]

    request(lesson, "take_back")
    assert click(lesson, "take A, drop blue")["card"]["verdict"] == "passed"


@pytest.mark.slow
def test_a_depth_makes_a_puzzle_of_a_position_that_is_too_big_to_solve():
    too_big, one_turn = (load_plan(lesson_file(puzzle(example(), **d))) for d in ({}, {"depth": 1}))
    assert "cannot prove it within 40,000 positions" in next(flaws_of(too_big))
    assert list(flaws_of(one_turn)) == []
    assert "at the end of this turn" in frame(tk.Lesson("mine.json"))["card"]["paragraphs"][0]


def test_a_puzzle_that_cannot_be_solved_says_so_and_takes_no_move():
    lesson = opened(puzzle(example()))
    assert "cannot prove it" in click(lesson, "take A")["notice"]["text"]
    assert lesson.state == example()


def test_a_puzzle_needs_a_wrong_move():
    only_one_move = TWO_BEST.play("take A")
    assert "nothing to find" in next(flaws_of(load_plan(lesson_file(puzzle(only_one_move)))))


@cache
def brute_force(state):
    """P1's margin, by trying everything."""
    if state.to_move is None:
        return Fraction(state.scores()[0] - state.scores()[1])
    if state.to_move == tk.CHANCE:
        return sum(odds * brute_force(state.play(move)) for move, odds in state.odds().items())
    return (max, min)[state.to_move](brute_force(state.play(move)) for move in state.moves())


@pytest.mark.parametrize("name", PLANS)
def test_each_game_has_puzzles_of_rising_difficulty_in_every_language(name):
    plan, text = PLANS[name], (DATA / name / "puzzles.toml").read_text(encoding="utf-8")
    difficulties = list(map(float, re.findall(r"difficulty ([\d.]+)", text)))
    assert len({step.state for step in plan.steps}) == len(difficulties) >= 12
    assert difficulties == sorted(difficulties)
    assert (set(plan.texts.translations), plan.texts.flaws()) == ({"ja", "fa"}, [])


@pytest.mark.slow(unless="puzzle-6]")
@pytest.mark.parametrize(
    "step", [pytest.param(s, id=f"{name} {s.id}") for name in PLANS for s in PLANS[name].steps]
)
def test_a_bundled_puzzle_is_proved_to_the_end_and_judged_as_the_solver_does(step):
    solution = tk.solve(step.state, open_hand=True)
    assert (solution.cut_off_at, solution.repeats) == (None, False)
    assert solution.exact or step.state.game.has_secrets
    assert set(solution.best) < set(step.state.moves())
    for move in step.state.moves():
        attempt = start_attempt(step)
        attempt.play(move)
        assert (attempt.verdict != "failed") == (move in solution.best)
    assert pass_step(step).verdict == "passed"


@pytest.mark.parametrize("name", PLANS)
def test_the_easy_puzzles_agree_with_brute_force(name):
    for step in PLANS[name].steps[:3]:
        best = start_attempt(step).suggestion()
        assert brute_force(step.state.play(best)) == brute_force(step.state)


@pytest.mark.parametrize("name", PLANS)
def test_the_right_moves_win_an_easy_puzzle(name):
    for step in PLANS[name].steps[:5]:
        attempt = pass_step(step)
        attempt.show()
        while attempt.is_automatic:
            attempt.advance()
        assert attempt.record.state.winners() == [step.learner], step.id


def test_a_teachers_own_text_is_followed_by_the_aim():
    own, aim = frame(opened(puzzle(text="Think of blue.")))["card"]["paragraphs"]
    assert own == "Think of blue."
    assert aim.startswith("Play for the best margin")


@pytest.mark.parametrize("name", PLANS)
def test_a_clicker_shows_a_puzzles_solution_which_is_help_and_no_pass(name):
    lesson = tk.Lesson(f"{name}-puzzles", progress=False)
    request(lesson, "show_answers", is_on=True)
    for _ in range(30):
        if settle(lesson)["card"]["verdict"] == "open":
            request(lesson, "clicker", by=1)
    done = lesson.screen.course.progress.of(lesson.steps[0].id)
    assert settle(lesson)["card"]["verdict"] == "passed"
    assert (done.passed, done.hints > 0, done.wrong) == (False, True, [])


@pytest.mark.slow
def test_the_same_seed_mines_the_same_puzzles():
    texts = []
    for folder, seed in (("a", 1), ("b", 1), ("c", 500)):
        Path(folder).mkdir()
        mine(NAME, seed, games=3, folder=Path(folder), count=2)
        texts.append(Path(folder, "puzzles.toml").read_text(encoding="utf-8").partition("\n")[2])
    assert texts[0] == texts[1] != texts[2]
    assert list(flaws_of(load_plan("a/puzzles.toml"))) == []
