"""The work that a teacher sets, and where a pupil is stuck in it."""

from itertools import chain
from typing import Literal

from pydantic import BaseModel

from toolkit.teaching.practice.recall import check_so_far
from toolkit.teaching.progress_file import LessonProgress, StepProgress
from toolkit.teaching.results import tested_by


class Assignment(BaseModel):
    game: str
    kind: Literal["lesson", "puzzles", "own", "practice", "check"]
    steps: list[int] = []  # their indices
    files: dict[str, str] = {}  # the teacher's own lesson, and then its translations

    @property
    def is_practice(self) -> bool:
        return self.kind in ("practice", "check")

    def steps_in(self, work: LessonProgress) -> dict[str, StepProgress]:
        """Those that were set, by their ids. In practice they are the check's questions."""
        if self.is_practice:
            return check_so_far(work).steps
        steps = list(work.steps.items())
        return dict(steps[index] for index in self.steps if index < len(steps))

    def stuck_on(self, work: LessonProgress) -> list[str]:
        """What they tried and did not pass, the latest first: rules, or else puzzles."""
        if self.kind == "practice":
            missed = {r: e.time for r, e in work.recall.items() if e.level == 0 < e.asked - e.right}
            return sorted(missed, key=lambda rule: -missed[rule])
        steps = reversed(self.steps_in(work).items())
        failed = (tested_by(name, step) for name, step in steps if step.mark == 0)
        return list(dict.fromkeys(chain(*failed)))
