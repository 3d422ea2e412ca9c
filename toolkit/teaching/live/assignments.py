"""The work that a teacher sets, and where a pupil is stuck in it."""

from typing import Literal

from pydantic import BaseModel

from toolkit.teaching.progress_file import LessonProgress


class Assignment(BaseModel):
    game: str
    kind: Literal["lesson", "puzzles", "own", "practice", "check"]
    steps: list[int] = []  # their indices
    files: dict[str, str] = {}  # the teacher's own lesson, and then its translations

    @property
    def is_practice(self) -> bool:
        return self.kind in ("practice", "check")

    def stuck_on(self, work: LessonProgress) -> list[str]:
        """The rules of the step that they are at and got wrong, or those missed in practice."""
        if self.is_practice:
            missed = {rule: each.time for rule, each in work.recall.items() if each.level == 0}
            return sorted(missed, key=lambda rule: -missed[rule])
        ids = list(work.steps)
        if work.current not in ids or ids.index(work.current) not in self.steps:
            return []
        step = work.steps[work.current]
        return step.rules if step.mark == 0 else []
