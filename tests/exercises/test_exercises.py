"""The solutions pass, and typical wrong answers are told what is wrong.

`tests/test_notebooks.py` runs the notebooks as they are handed out.
"""

import re
import sys
from fractions import Fraction
from functools import cache
from unittest.mock import DEFAULT, patch

import nbformat
import plotly.graph_objects as go
import pytest

import toolkit as tk
from scripts import solve_exercises
from scripts.solve_exercises import EXERCISES, solved
from tests.exercises.wrong_answers import WRONG
from toolkit.exercises import evaluations
from toolkit.exercises.answers import Answer, Wrong
from toolkit.exercises.checking import TASKS, check_answer

NAMES = sorted(path.stem for path in EXERCISES.glob("*.ipynb"))
TTT = tk.load("tic-tac-toe").new()
solution = cache(solved)


def sources(notebook):
    return [cell.source for cell in notebook.cells if cell.cell_type == "code"]


def run(cells, check):
    """Run the cells with `check` in place of `tk.check_answer`, and give their variables."""
    names = {"__name__": "__main__", "display": repr}
    with patch.object(tk, "check_answer", check), patch.object(go.Figure, "show"):
        for source in cells:
            exec(source, names)
    return names


def calls_in(cells):
    """By task, the arguments of each check. Nothing is checked, and so nothing else runs."""
    calls = {}
    with patch.multiple(tk, **dict.fromkeys(["Board", "Explorer", "plot_tree"], DEFAULT)):
        run(cells, lambda task, *given: calls.update({task: given}))
    return calls


def with_mistake(name, task, old, new):
    cells = sources(solution(name))
    [at] = [at for at, source in enumerate(cells) if f'check_answer("{task}"' in source]
    assert old in cells[at]
    cells[at] = cells[at].replace(old, new)
    return check_answer(task, *calls_in(cells[: at + 1])[task])


@pytest.mark.parametrize("name", NAMES)
def test_before_it_is_filled_in_every_check_says_so(name):
    calls = calls_in(sources(nbformat.read(EXERCISES / f"{name}.ipynb", as_version=4)))
    assert calls.keys() == {task for task, *_ in WRONG[name]}
    for task, (answer, *starts) in calls.items():
        feedback = check_answer(task, answer, *starts)
        assert not feedback
        assert f"Fill in {answer.__name__}" in feedback._repr_html_()


def test_every_task_is_set():
    assert {task for wrong in WRONG.values() for task, *_ in wrong} | {"beat greedy"} == set(TASKS)


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_the_solutions_pass_and_every_cell_runs(name):
    def check(task, *given):
        feedback = check_answer(task, *given)
        assert feedback, feedback
        return feedback

    cells = [re.sub(r"games=\d+", "games=2", each) for each in sources(solution(name))]
    names = run(cells, check)
    assert "results" not in names or names["results"].forfeits.empty
    if "learnt" in names:  # Kuhn's own figure
        assert names["value"](names["tree"], names["learnt"], 0, 0) == pytest.approx(
            -1 / 18, abs=0.002
        )


@pytest.mark.slow(unless="-0]")
@pytest.mark.parametrize(("name", "at"), [(n, at) for n in WRONG for at in range(len(WRONG[n]))])
def test_a_typical_mistake_is_named(name, at):
    task, old, new, words = WRONG[name][at]
    feedback = with_mistake(name, task, old, new)
    assert feedback.outcome == "wrong"
    assert words in feedback.text


def test_it_shows_the_smallest_position_and_the_call_can_be_repeated():
    """Taking the greatest for both is right until O has a choice that matters: of two squares."""

    def greatest(state):
        values = [greatest(state.play(move)) for move in state.moves()]
        return max(values, default=state.scores()[0] - state.scores()[1])

    feedback = tk.check_answer("minimax", greatest, TTT)
    assert (feedback.position.to_move, len(feedback.position.moves())) == (1, 2)
    assert greatest(*feedback.arguments) != tk.solve(feedback.position).values[0]
    assert "<img" in feedback._repr_html_()
    assert str(feedback.position) in repr(feedback)


def test_only_what_the_failing_call_prints_is_shown(capsys):
    def chatty(regrets):
        print("given", *regrets.values())
        return dict.fromkeys(regrets, 1 / 2)

    assert tk.check_answer("regret matching", chatty).text.endswith("it printed:\ngiven 3 1")
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("found", "said"),
    [(0.25, "be 0.3333"), (Fraction(1, 4), "be 1/3"), (0.3333, "be 1/3")],
)
def test_the_right_figure_is_written_as_the_wrong_one_is(found, said):
    with pytest.raises(Wrong, match=said):
        Answer(len).expect(found, Fraction(1, 3))


def test_a_bot_that_plays_on_its_view_is_told_how_to_get_a_state():
    assert "view.sample(Random())" in tk.check_answer("best move", lambda v: v.play("a1"), TTT).text
    assert not hasattr(TTT.view(0), "play")


def test_alpha_beta_may_give_tighter_bounds():
    def soft(state, alpha, beta):
        if state.to_move is None:
            return state.scores()[0] - state.scores()[1]
        values = []
        for move in state.moves():
            values.append(soft(state.play(move), alpha, beta))
            if state.to_move == 0 and (alpha := max(alpha, *values)) >= beta:
                break
            if state.to_move == 1 and (beta := min(beta, *values)) <= alpha:
                break
        return (min if state.to_move else max)(values)

    assert tk.check_answer("alpha-beta", soft, TTT)


@pytest.mark.slow
def test_the_solutions_evaluation_beats_greedy():
    evaluate, start = calls_in(sources(solution("3-evaluation")))["evaluation"]
    feedback = tk.check_answer("beat greedy", evaluate, start)
    assert feedback, feedback


@pytest.mark.slow
def test_the_score_alone_loses_to_greedy_and_is_shown_a_turn(monkeypatch):
    def margin(state, seat):
        return state.scores()[seat] - state.scores()[1 - seat]

    monkeypatch.setattr(evaluations, "MATCHES", (4,))
    feedback = tk.check_answer("beat greedy", margin, tk.load("karesansui").new(1))
    assert feedback.outcome == "wrong"
    assert "points better" in feedback.text
    assert f"as P{feedback.position.to_move + 1}" in feedback.text
    other = tk.check_answer("beat greedy", margin, tk.load("karesansui").new(2))
    assert other.text != feedback.text


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["minmax", len, TTT], "did you mean 'minimax'"),
        (["minimax", len], "give a state to start from"),
        (["minimax", len, TTT.game], "expected a state"),
        (["minimax", len, tk.load("khiva", players=3).new()], "for two players"),
        (["circles", len, TTT], "needs a game with gardens"),
    ],
)
def test_a_check_that_is_set_wrongly_is_refused(arguments, complaint):
    with pytest.raises(tk.InvalidInput, match=complaint):
        tk.check_answer(*arguments)


def test_the_script_writes_solved_notebooks_and_overwrites_none(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "argv", ["solve_exercises", "solved"])
    solve_exercises.main()
    for name in NAMES:
        notebook = nbformat.read(tmp_path / "solved" / f"{name}.ipynb", as_version=4)
        assert "NotImplementedError" not in "".join(sources(notebook))
        assert notebook.cells[-1].source.startswith("## Answers\n\n1. ")
    with pytest.raises(SystemExit):
        solve_exercises.main()
