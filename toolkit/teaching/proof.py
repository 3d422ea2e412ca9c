"""Proof that a lesson's steps can be passed, and that they do what they say."""

from collections.abc import Iterator

from toolkit.inputs.errors import InvalidInput, inside
from toolkit.records.node import Node
from toolkit.search.match import MOVE_LIMIT
from toolkit.teaching.attempts import Attempt, start_attempt
from toolkit.teaching.goals import SearchTooLong, ends_of, is_finished, is_reached, line_to_goal
from toolkit.teaching.plan import Plan
from toolkit.teaching.puzzles import Judge, Unsolved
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


def passing_lines(step: Step) -> Iterator[str]:
    """Each way to pass, as the learner's moves or answer."""
    start = Node(step.state)
    if step.kind in ("predict", "why"):
        yield from right_choices(step)
    elif step.kind == "move":
        yield from (_own_moves(step, end) for end in ends_of(step, start) if is_reached(step, end))
    elif step.kind == "puzzle":
        yield from (_own_moves(step, end) for end in _solutions(step, start))


def _own_moves(step: Step, end: Node) -> str:
    nodes = end.path()[1:]
    return ", ".join(n.move for n in nodes if n.parent and n.parent.state.to_move == step.learner)


def _solutions(step: Step, node: Node) -> Iterator[Node]:
    if is_finished(step, node):
        yield node
        return
    judge, is_own = Judge(step.form.depth), node.state.to_move == step.learner
    for move in judge.best_moves(node) if is_own else [judge.next_move(node)]:
        yield from _solutions(step, Node(node.state.play(move), node, move))


def listing_of(plan: Plan) -> Iterator[str]:
    """Each step's task and all that passes it. Only a person can tell whether the two agree."""
    for number, step in enumerate(plan.steps, start=1):
        yield f"step {number} ({step.id}): {step.form.task or step.title}"
        yield f"  fingerprint: {step.fingerprints[0]}"
        try:
            yield from (f"  passes: {line}" for line in passing_lines(step))
        except (SearchTooLong, Unsolved):
            yield "  there are too many lines to try them all"
