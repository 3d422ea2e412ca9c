"""The work that a teacher sets, and where a pupil is stuck in it."""

from typing import Literal

from pydantic import BaseModel

from toolkit.teaching.progress_file import LessonProgress, StepProgress


class Assignment(BaseModel):
    game: str
    kind: Literal["lesson", "puzzles", "own", "practice", "check"]
    steps: list[int] = []  # their indices
    files: dict[str, str] = {}  # the teacher's own lesson, and then its translations

    @property
    def is_practice(self) -> bool:
        return self.kind in ("practice", "check")

    def steps_in(self, work: LessonProgress) -> list[StepProgress]:
        """Those that were set. In practice they are the check's, once it has been taken."""
        steps = list(work.steps.values())
        if self.is_practice:
            return steps if work.check is None and any(step.is_begun for step in steps) else []
        return [steps[index] for index in self.steps if index < len(steps)]

    def stuck_on(self, work: LessonProgress) -> list[str]:
        """The rules of the steps that they tried and did not pass, or those missed in practice."""
        if self.kind == "practice":
            missed = {rule: each.time for rule, each in work.recall.items() if each.level == 0}
            return sorted(missed, key=lambda rule: -missed[rule]) if work.answered else []
        failed = (step for step in reversed(self.steps_in(work)) if step.mark == 0)
        return list(dict.fromkeys(rule for step in failed for rule in step.rules))
