"""A lesson's steps with their solutions, for a page or a sheet that cannot judge moves itself."""

from __future__ import annotations

from toolkit.core.history import Node
from toolkit.core.messages import Catalogue
from toolkit.core.seats import ALL_SEEING
from toolkit.teaching.attempts import Attempt, Puzzle
from toolkit.teaching.proof import pass_step
from toolkit.teaching.step import Step
from toolkit.widgets.frame import Outlook


def outlook_of(step: Step, words: Catalogue) -> Outlook:
    return Outlook(
        ALL_SEEING if step._form.see_all else step.learner, words.lang, step._form.remember
    )


def solved(step: Step) -> tuple[Attempt, list[Node]]:
    """A passed attempt, and its moves. A puzzle's go on to where its value is plain to see."""
    attempt = pass_step(step)
    if isinstance(attempt, Puzzle):
        attempt.show()
        while attempt.is_automatic:
            attempt.advance()
    return attempt, attempt.record._node.path()[1:]
