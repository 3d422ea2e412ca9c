"""A lesson's steps with their solutions, for a page or a sheet that cannot judge moves itself."""

from typing import Any, NamedTuple

from toolkit.language.messages import Messages
from toolkit.model.seats import ALL_SEEING
from toolkit.records.node import Node
from toolkit.screens.lesson.card import card_data
from toolkit.screens.position.telling import Viewpoint
from toolkit.teaching.attempts import Puzzle, start_attempt
from toolkit.teaching.proof import pass_step
from toolkit.teaching.step import Step, right_choices


class Solved(NamedTuple):
    viewpoint: Viewpoint
    asked: dict[str, Any]  # the step's card as it is set; each of its choices also has `isRight`
    told: dict[str, Any]  # and once it is passed
    line: list[Node]  # a puzzle's goes on to where its value is plain to see


def solved(step: Step, words: Messages) -> Solved:
    attempt = pass_step(step)
    if isinstance(attempt, Puzzle):
        attempt.show()
        while attempt.is_automatic:
            attempt.advance()
    asked, told = (
        card_data(each, words, words.lang, is_watching=False)
        for each in (start_attempt(step), attempt)
    )
    asked["choices"] = [
        {"text": choice["text"], "isRight": choice["id"] in right_choices(step)}
        for choice in asked["choices"]
    ]
    seat = ALL_SEEING if step.form.see_all else step.learner
    viewpoint = Viewpoint(seat, words.lang, step.form.remember)
    return Solved(viewpoint, asked, told, attempt.record.node.path()[1:])
