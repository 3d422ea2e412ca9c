"""One step of a lesson, set up, and the answers that it accepts."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace

from toolkit.inputs.errors import InvalidInput
from toolkit.model.errors import IllegalMove
from toolkit.model.game import State
from toolkit.model.seats import ALL_SEEING, CHANCE
from toolkit.model.secrets import clickable_picture, viewed_by
from toolkit.teaching.lesson_file import StepForm
from toolkit.teaching.translations import LessonTexts


@dataclass(frozen=True, repr=False)
class Step:
    """One step of a lesson, as in `lesson.steps`. `rules` are the ids of those that it teaches."""

    id: str
    kind: str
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

    def places(self) -> list[str]:
        """Those in its first picture, which `point_at` may name."""
        view = viewed_by(self.state, ALL_SEEING if self.form.see_all else self.learner)
        return re.findall(r'data-place="([^"]*)"', clickable_picture(view, "en", []))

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
