"""`tk.check_answer`. To add a task, write a check that raises `Wrong`, and list it in `TASKS`."""

from collections.abc import Callable, Sequence
from traceback import walk_tb
from typing import Any, NamedTuple

from toolkit.exercises import beliefs, evaluations, gardens, monte_carlo, pruning, regrets, values
from toolkit.exercises.answers import Answer, Wrong
from toolkit.exercises.feedback import Feedback
from toolkit.inputs.arguments import check_function
from toolkit.inputs.errors import InvalidInput, unknown_name
from toolkit.model.game import State, check_state


class Task(NamedTuple):
    check: Callable[[Answer, Sequence[State]], str]  # gives what to say if the answer passes
    parameters: str
    needs_start: bool = True


TASKS = {
    "minimax": Task(values.check_margin, "state"),
    "best move": Task(values.check_best_move, "view"),
    "alpha-beta": Task(pruning.check_alpha_beta, "state alpha beta"),
    "order": Task(pruning.check_order, "state"),
    "expectimax": Task(values.check_margin, "state"),
    "outcomes": Task(values.check_outcomes, "graph root"),
    "winning chance": Task(values.check_winning_chance, "state"),
    "lookahead": Task(values.check_lookahead, "state turns"),
    "circles": Task(gardens.check_circles, "garden"),
    "misfit": Task(gardens.check_misfit, "garden"),
    "evaluation": Task(evaluations.check_evaluation, "state seat"),
    "beat greedy": Task(evaluations.check_match, "state seat"),
    "play out": Task(monte_carlo.check_play_out, "state rng"),
    "select": Task(monte_carlo.check_select, "tree node c"),
    "expand": Task(monte_carlo.check_expand, "tree node rng"),
    "back up": Task(monte_carlo.check_back_up, "tree node result"),
    "search": Task(monte_carlo.check_search, "state simulations rng c"),
    "reach": Task(beliefs.check_reach, "tree policy node without"),
    "beliefs": Task(beliefs.check_beliefs, "tree policy nodes"),
    "holding": Task(beliefs.check_holding, "view card"),
    "regret matching": Task(regrets.check_regret_matching, "regrets", needs_start=False),
    "self-play": Task(regrets.check_self_play, "table rounds", needs_start=False),
    "regrets": Task(beliefs.check_regrets, "tree policy nodes"),
}


def check_answer(task: str, answer: Callable[..., Any], *starts: State) -> Feedback:
    """Try a student's function for a task of the exercise notebooks, and say what is wrong.

    It is tried on positions that can follow the `starts`, the smallest first. The result is true
    if it passes. If not, it shows the first position on which the function fails, and why.

    >>> import toolkit as tk
    >>> feedback = tk.check_answer("minimax", lambda state: 0, tk.load("tic-tac-toe").new())
    >>> feedback.passed, feedback.position.to_move
    (False, None)
    """
    if not isinstance(task, str) or task not in TASKS:
        raise InvalidInput(unknown_name("task", task, TASKS))
    check, parameters, needs_start = TASKS[task]
    if needs_start and not starts:
        raise InvalidInput(f"{task}: give a state to start from, such as game.new()")
    for start in starts:
        check_state(start)
        if start.game.players != 2:
            raise InvalidInput(f"{task}: the exercises are for two players")
    own = Answer(answer)
    try:
        check_function(own.name, answer, *parameters.split())
    except InvalidInput as flaw:
        return Feedback("wrong", f"{flaw}.")
    try:
        return Feedback("passed", check(own, starts))
    except NotImplementedError as missing:
        name = list(walk_tb(missing.__traceback__))[-1][0].f_code.co_name
        needs = f"{own.name} needs {name}. " * (name != own.name)
        return Feedback("unwritten", f"{needs}Fill in {name}, and run its cell again.")
    except Wrong as wrong:
        return Feedback("wrong", f"{wrong}{own.printed}", own.position, own.arguments)
    except KeyboardInterrupt as stop:
        stop.add_note(
            f"The check was at {own.call}" + f", here:\n{own.position}" * bool(own.position)
        )
        raise
