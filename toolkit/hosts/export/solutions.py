"""A lesson's steps with their solutions, for a page or a sheet that cannot judge moves itself."""

from __future__ import annotations

from toolkit.language.messages import Messages
from toolkit.model.seats import ALL_SEEING
from toolkit.records.node import Node
from toolkit.screens.position.frame import Viewpoint
from toolkit.teaching.attempts import Attempt, Puzzle
from toolkit.teaching.proof import pass_step
from toolkit.teaching.step import Step


def viewpoint_of(step: Step, words: Messages) -> Viewpoint:
    return Viewpoint(
        ALL_SEEING if step.form.see_all else step.learner, words.lang, step.form.remember
    )


def solved(step: Step) -> tuple[Attempt, list[Node]]:
    """A passed attempt, and its moves. A puzzle's go on to where its value is plain to see."""
    attempt = pass_step(step)
    if isinstance(attempt, Puzzle):
        attempt.show()
        while attempt.is_automatic:
            attempt.advance()
    return attempt, attempt.record.node.path()[1:]
