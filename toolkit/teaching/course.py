"""A learner's way through a lesson: the step they are at, and their progress so far."""

from __future__ import annotations

from contextlib import suppress

from toolkit.analysis.work import Work
from toolkit.core.errors import IllegalMove, InvalidInput
from toolkit.core.messages import Catalogue
from toolkit.teaching.attempts import start_attempt
from toolkit.teaching.plan import Plan
from toolkit.teaching.progress import Progress


class Course:
    def __init__(self, plan: Plan, progress: Progress) -> None:
        self.plan = plan
        self.progress = progress
        ids = [step.id for step in plan.steps]
        self._open(ids.index(progress.current) if progress.current in ids else 0)

    def _open(self, index: int) -> None:
        self.index = index
        self.attempt = start_attempt(self.plan.steps[index])
        self._hints_given = 0
        # If the teacher has since changed the step, it resumes as far as the moves still fit.
        with suppress(IllegalMove):
            for move in self.progress.of(self.attempt.step.id).moves:
                if self.attempt.takes_moves or self.attempt.is_automatic:
                    self.attempt.record.play(move)

    def go_to(self, index: int) -> None:
        if index not in range(len(self.plan.steps)):
            raise InvalidInput(f"step: expected 0 to {len(self.plan.steps) - 1}, found {index!r}")
        if self.attempt.step.kind == "show":
            self._note()
        self._open(index)
        self._note()

    def restart_step(self) -> None:
        self.attempt = start_attempt(self.attempt.step)
        self._note()

    def play(self, move: str) -> None:
        self.attempt.play(move)
        self._note_line()

    def advance(self) -> None:
        """Make the move that is due from chance, a rival or a demonstration."""
        self.attempt.advance()
        self._note_line()

    def answer(self, choice: str) -> None:
        self.attempt.answer(choice)
        self._note(wrong=choice if self.attempt.verdict == "failed" else None)

    def take_back(self) -> None:
        self.attempt.take_back()
        self._note()

    def hint(self, words: Catalogue) -> Work[str]:
        self._hints_given += 1
        self._note(hints=1)
        return self.attempt.hint(self._hints_given - 1, words)

    def _note_line(self) -> None:
        failed = self.attempt.verdict == "failed"
        self._note(wrong=", ".join(self.attempt.record.moves) if failed else None)

    def _note(self, hints: int = 0, wrong: str | None = None) -> None:
        verdict = self.attempt.verdict
        moves = self.attempt.record.moves if verdict == "open" else []
        self.progress.note(self.attempt.step.id, moves, verdict == "passed", hints, wrong)
