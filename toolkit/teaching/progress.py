"""What a learner has done in one lesson, kept in a file so that it outlives the kernel."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

from toolkit.core.errors import InvalidInput
from toolkit.core.files import check_format, inside, read_data, write_json
from toolkit.core.forms import Count, Flag, Form

FORMAT = "boardlab-progress"
VERSION = 1
FOLDER = "boardlab-progress"


class StepProgress(Form):
    passed: Flag = False
    hints: Count = 0
    wrong: list[str] = []  # wrong lines of play and wrong answers
    moves: list[str] = []  # of an attempt that is under way


class ProgressForm(Form):
    format: str
    version: int
    lesson: str
    current: str = ""
    steps: dict[str, StepProgress] = {}


class Progress:
    """Steps are kept by id, so a lesson can gain, lose and reorder steps without loss."""

    def __init__(self, lesson: str, path: Path | None) -> None:
        self.path = path.resolve() if path else None  # the working folder may change later
        self.problem: str | None = None  # why the last change could not be saved
        self._form = ProgressForm(format=FORMAT, version=VERSION, lesson=lesson)
        self._unsaved: list[Callable[[ProgressForm], ProgressForm]] = []
        self._form = self._read()

    @property
    def current(self) -> str:
        return self._form.current

    def of(self, step: str) -> StepProgress:
        return self._form.steps.get(step, StepProgress())

    def note(
        self,
        step: str,
        moves: list[str],
        passed: bool = False,
        hints: int = 0,
        wrong: str | None = None,
    ) -> None:
        """Make `step` the current one, and add to what is known of it."""

        def change(form: ProgressForm) -> ProgressForm:
            old = form.steps.get(step, StepProgress())
            mistakes = [*old.wrong, wrong] if wrong else old.wrong
            new = StepProgress(
                passed=old.passed or passed, hints=old.hints + hints, wrong=mistakes, moves=moves
            )
            return form.model_copy(update={"current": step, "steps": {**form.steps, step: new}})

        self._form = change(self._form)
        if self.path:
            self._unsaved.append(change)
            self._save(self.path)

    def _save(self, path: Path) -> None:
        """Apply our changes to the file as it is now, since another notebook may have it open."""
        try:
            form = self._form
            if path.exists():
                form = self._read()
                for change in self._unsaved:
                    form = change(form)
            path.parent.mkdir(parents=True, exist_ok=True)
            write_json(path, form.model_dump(exclude_defaults=True))
        except (OSError, InvalidInput) as error:
            self.problem = str(error)
        else:
            self._form, self._unsaved, self.problem = form, [], None

    def _read(self) -> ProgressForm:
        if self.path is None or not self.path.exists():
            return self._form
        data: dict[str, Any] = read_data(self.path)
        with inside(self.path):
            check_format(data, FORMAT, VERSION)
            form = ProgressForm.read(data)
            if form.lesson != self._form.lesson:
                raise InvalidInput(
                    f"lesson: this is for {form.lesson!r}, not {self._form.lesson!r}"
                )
        return form
