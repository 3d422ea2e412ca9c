"""One step of a lesson, set up, and the answers that it accepts."""

from __future__ import annotations

import hashlib
import json
import re
from dataclasses import dataclass, field, replace
from functools import cached_property

from toolkit.inputs.errors import InvalidInput
from toolkit.model.errors import IllegalMove
from toolkit.model.game import State
from toolkit.model.seats import ALL_SEEING, CHANCE
from toolkit.model.secrets import clickable_picture, viewed_by
from toolkit.teaching.lesson_file import Kind, StepForm
from toolkit.teaching.translations import LessonTexts


@dataclass(frozen=True, repr=False)
class Step:
    """One step of a lesson, as in `lesson.steps`. `rules` are the ids of those that it teaches."""

    id: str
    kind: Kind
    title: str
    chapter: str
    rules: tuple[str, ...]
    state: State
    form: StepForm
    texts: LessonTexts = field(compare=False)
    chapter_starts: str  # the id of the step that names the chapter

    def text(self, name: str, lang: str) -> str:
        """One of its texts, such as "task" or "hint-1". Empty if it has none."""
        owner = self.chapter_starts if name == "chapter" else self.id
        return self.texts(f"step-{owner}.{name}", lang)

    def in_language(self, lang: str) -> Step:
        return replace(self, title=self.text("title", lang), chapter=self.text("chapter", lang))

    @property
    def learner(self) -> int | None:
        """The seat that the learner plays, or watches from."""
        if self.form.seat:
            return int(self.form.seat.removeprefix("P")) - 1
        return None if self.state.to_move == CHANCE else self.state.to_move

    @cached_property
    def fingerprints(self) -> list[str]:
        """Two steps are the same work if they share one, whatever their ids are.

        Both rest on the kind and the position. Beyond that, either the words or the goal may be
        changed. Where the words are the whole exercise, it is either the title or the rest.
        Saved progress holds these, so what goes into them must not change.
        """
        form = self.form
        start = [self.state.game.name, self.state.to_position(), self.kind, self.learner]
        if self.kind in ("show", "predict"):
            sides: list[object] = [[form.answer, form.title], [form.answer, form.text, form.task]]
        else:
            goal = form.goal and form.goal.model_dump(exclude_defaults=True)
            sides = [[goal, form.turns, form.until, form.move], [form.title, form.text, form.task]]
        texts = (json.dumps([start, side], sort_keys=True, default=str) for side in sides)
        return [hashlib.sha256(text.encode()).hexdigest()[:8] for text in texts] + form.was

    def places(self) -> list[str]:
        """Those in its first picture and the score, which `point_at` may name."""
        view = viewed_by(self.state, ALL_SEEING if self.form.see_all else self.learner)
        return [*re.findall(r'data-place="([^"]*)"', clickable_picture(view, "en", [])), "score"]

    def __repr__(self) -> str:
        return f"<{self.kind} step {self.id!r}: {self.title}>"


def refusal_of(step: Step) -> IllegalMove:
    """What the rules say to the move that a `why` step asks about."""
    try:
        step.state.play(step.form.move)
    except IllegalMove as refusal:
        return refusal
    raise InvalidInput(f"move: {step.form.move!r} is legal here")


def right_choices(step: Step) -> list[str]:
    """The right answers. Those of a `why` step come from the rules, not from its author."""
    if step.kind != "why":
        return [step.form.answer]
    reason = refusal_of(step).reason
    return [rule for rule in step.form.choices if rule in (reason.rule, *reason.see)]
