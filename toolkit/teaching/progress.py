"""What a learner has done in one lesson, kept in a file so that it outlives the kernel."""

import os
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal

from toolkit.files.headers import check_format
from toolkit.files.reading import FilePath, parse_data
from toolkit.files.writing import json_bytes
from toolkit.inputs.errors import InvalidInput, inside
from toolkit.inputs.forms import Count, Flag, Form, Name
from toolkit.inputs.limits import check_extent
from toolkit.storage.stores import FolderStore, Store
from toolkit.teaching.lesson_file import Kind
from toolkit.teaching.plan import Plan

FORMAT = "boardlab-progress"
VERSION = 1
FOLDER = "boardlab-progress"


class StepProgress(Form):
    passed: Flag = False
    hints: Count = 0
    wrong: list[str] = []  # wrong lines of play and wrong answers
    moves: list[str] = []  # of an attempt that is under way

    # An export describes each step, so that a teacher needs no lesson file to read it.
    title: str = ""
    kind: Kind | Literal[""] = ""
    rules: list[Name] = []


class ProgressForm(Form):
    format: Name
    version: int
    lesson: Name
    current: Name = ""
    learner: str = ""
    game: Name = ""
    title: str = ""
    steps: dict[Name, StepProgress] = {}


class Progress:
    """Steps are kept by id, so a lesson can gain, lose and reorder steps without loss."""

    def __init__(self, lesson: str, file: FilePath | None, store: Store | None = None) -> None:
        self._file = os.fspath(file) if file else None
        self._store = store or FolderStore()
        self.problem: str | None = None  # why the last change could not be saved
        self._form = ProgressForm(format=FORMAT, version=VERSION, lesson=lesson)
        self._unsaved: list[Callable[[ProgressForm], ProgressForm]] = []
        self._form = self._read()

    @property
    def current(self) -> str:
        return self._form.current

    @property
    def learner(self) -> str:
        return self._form.learner

    def of(self, step: str) -> StepProgress:
        return self._form.steps.get(step, StepProgress())

    def refresh(self) -> None:
        """Catch up with other notebooks. A problem with the file is told at the next change."""
        if not self._unsaved:
            with suppress(InvalidInput, OSError):
                self._form = self._read()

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
            news = {"passed": old.passed or passed, "hints": old.hints + hints}
            new = old.model_copy(update={**news, "wrong": mistakes, "moves": moves})
            return form.model_copy(update={"current": step, "steps": {**form.steps, step: new}})

        self._apply(change)

    def take_in(self, data: dict[str, Any]) -> None:
        """Add exported progress to this. Taking in the same file twice adds nothing more."""
        other = self._checked(data)

        def change(form: ProgressForm) -> ProgressForm:
            steps = dict(form.steps)
            for step, theirs in other.steps.items():
                ours = steps.get(step, StepProgress())
                steps[step] = StepProgress(
                    passed=ours.passed or theirs.passed,
                    hints=max(ours.hints, theirs.hints),
                    wrong=list((Counter(ours.wrong) | Counter(theirs.wrong)).elements()),
                    moves=ours.moves or theirs.moves,
                )
            news = {"current": other.current, "learner": other.learner or form.learner}
            return form.model_copy(update={**news, "steps": steps})

        self._apply(change)

    def export(self, learner: str, plan: Plan) -> dict[str, Any]:
        """For the learner to hand in."""
        self._apply(lambda form: form.model_copy(update={"learner": learner}))
        return described(self._form, plan).model_dump(exclude_defaults=True)

    def _apply(self, change: Callable[[ProgressForm], ProgressForm]) -> None:
        self._form = change(self._form)
        if self._file:
            self._unsaved.append(change)
            self._save(self._file)

    def _save(self, file: str) -> None:
        """Apply our changes to the file as it is now, since another notebook may have it open."""
        try:
            with self._store.locked(file):
                form = self._form
                if self._store.has(file):
                    form = self._read()
                    for change in self._unsaved:
                        form = change(form)
                data = form.model_dump(exclude_defaults=True)
                with inside(file):
                    check_extent(data)  # or it could not be read again
                self._store.write(file, json_bytes(data))
        except (OSError, InvalidInput) as error:
            self.problem = str(error)
        else:
            self._form, self._unsaved, self.problem = form, [], None

    def _read(self) -> ProgressForm:
        if self._file is None or not self._store.has(self._file):
            return self._form
        try:
            with inside(self._file):
                return self._checked(parse_data(self._store.read(self._file)))
        except InvalidInput as problem:
            advice = "the file is left as it is; move it away to start afresh"
            raise InvalidInput(f"{problem} ({advice})") from None

    def _checked(self, data: dict[str, Any]) -> ProgressForm:
        form = read_progress(data)
        if form.lesson != self._form.lesson:
            raise InvalidInput(f"lesson: this is for {form.lesson!r}, not {self._form.lesson!r}")
        return form


def progress_file(lesson: str) -> str:
    """Where a store keeps a lesson's progress, unless the user names another file."""
    return f"{FOLDER}/{lesson}.json"


def read_progress(data: dict[str, Any]) -> ProgressForm:
    check_format(data, FORMAT, VERSION)
    return ProgressForm.read(data)


def described(form: ProgressForm, plan: Plan) -> ProgressForm:
    """With what the lesson says of itself and of each step, those not yet reached included."""
    steps = {
        step.id: form.steps.get(step.id, StepProgress()).model_copy(
            update={"title": step.title, "kind": step.kind, "rules": list(step.rules)}
        )
        for step in plan.steps
    }
    dropped = {step: done for step, done in form.steps.items() if step not in steps}
    about = {"game": plan.steps[0].state.game.name, "title": plan.texts.own["lesson.title"]}
    return form.model_copy(update={**about, "steps": steps | dropped})
