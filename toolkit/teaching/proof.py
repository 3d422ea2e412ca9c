"""Proof that a lesson's steps can be passed, and that they do what they say."""

from collections.abc import Iterator

from toolkit.inputs.errors import InvalidInput, inside
from toolkit.search.match import MOVE_LIMIT
from toolkit.teaching.attempts import Attempt, start_attempt
from toolkit.teaching.goals import is_reached, line_to_goal
from toolkit.teaching.plan import Plan
from toolkit.teaching.puzzles import Judge
from toolkit.teaching.step import Step, right_choices


def pass_step(step: Step) -> Attempt:
    """Pass a step as a learner could. Raises InvalidInput, with the cause, if nobody could."""
    attempt = start_attempt(step)
    with inside(f"step {step.id}"):
        if step.kind == "move" and line_to_goal(step, attempt.record.node) is None:
            raise InvalidInput("no line of play reaches its goal")
        if step.kind == "puzzle":
            _check_puzzle(attempt)
        if step.kind in ("predict", "why"):
            attempt.answer(right_choices(step)[0])
        if step.kind == "show":
            attempt.show()
        _follow_the_hints(attempt)
        if step.kind == "predict" and step.form.goal and not is_reached(step, attempt.record.node):
            raise InvalidInput("its `then` moves do not bring about its goal")
    return attempt


def _follow_the_hints(attempt: Attempt) -> None:
    for _ in range(MOVE_LIMIT):
        if attempt.is_automatic:
            attempt.advance()
        elif attempt.takes_moves and (move := attempt.suggestion()):
            attempt.play(move)
        else:
            break
    if attempt.verdict != "passed":
        raise InvalidInput(f"following its hints did not pass it in {MOVE_LIMIT:,} moves")


def _check_puzzle(attempt: Attempt) -> None:
    form = attempt.form
    if Judge(form.depth).odds_of_guessing(attempt.record.node, form.turns) == 1:
        raise InvalidInput("every move is as good as any other, so there is nothing to find")


def flaws_of(plan: Plan) -> Iterator[str]:
    """Each step that cannot be passed, with the cause, and each gap in a translation."""
    for number, step in enumerate(plan.steps, start=1):
        try:
            pass_step(step)
        except InvalidInput as flaw:
            yield f"step {number} ({step.id}): {str(flaw).removeprefix(f'step {step.id}: ')}"
    yield from plan.texts.flaws()
