"""What a learner has done in one lesson, kept in a file so that it outlives the kernel."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from toolkit.files.reading import parse_data
from toolkit.files.writing import json_bytes
from toolkit.inputs.errors import InvalidInput, inside
from toolkit.storage.stores import Store
from toolkit.teaching.progress_file import (
    LessonProgress,
    StepProgress,
    fitted,
    progress_data,
    read_progress,
    without_work,
)

Change = Callable[[LessonProgress], LessonProgress]


class Progress:
    """`outline` has the lesson's steps as they are now, and the name of a learner who is new."""

    def __init__(self, outline: LessonProgress, file: str, store: Store) -> None:
        self.problem: str | None = None  # why the last change could not be saved
        self.form = self.outline = without_work(outline)
        self.file = file
        self._store = store
        self._unsaved: list[Change] = []
        self._written: tuple[bytes, LessonProgress] | None = None  # which need not be read again
        self.form = self._read()

    @property
    def current(self) -> str:
        return self.form.current

    def of(self, step: str) -> StepProgress:
        return self.form.steps[step]

    def refresh(self) -> None:
        """Catch up with other notebooks. A problem with the file is told at the next change."""
        if not self._unsaved:
            with suppress(InvalidInput, OSError):
                self.form = self._read()

    def note(
        self,
        step: str,
        moves: list[str],
        passed: bool = False,
        hints: int = 0,
        wrong: Sequence[str] = (),
        slips: Sequence[str] = (),
    ) -> None:
        """Make `step` the current one, and add to what is known of it. A pass settles its mark."""

        def change(form: LessonProgress) -> LessonProgress:
            old = form.steps[step]
            news = {
                "passed": passed,
                "hints": old.hints + hints,
                "wrong": [*old.wrong, *wrong],
                "slips": list(dict.fromkeys([*old.slips, *slips])),
            }
            new = old.model_copy(update={"moves": moves} | ({} if old.passed else news))
            return form.with_(current=step, steps=form.steps | {step: new})

        self.apply(change)

    def apply(self, change: Change) -> None:
        def timed(form: LessonProgress) -> LessonProgress:
            form = fitted(change(form), self.outline)
            # Later work must count as later, even on a device whose clock is behind.
            return form.with_(time=round(max(time.time(), form.time + 0.01), 2))

        self.form = timed(self.form)
        self._unsaved.append(timed)
        self._save()

    def _save(self) -> None:
        """Apply our changes to the file as it is now, since another notebook may have it open."""
        try:
            with self._store.locked(self.file):
                form = self.form
                if self._store.has(self.file):
                    form = self._read()
                    for change in self._unsaved:
                        form = change(form)
                with inside(self.file):
                    self._store.write(self.file, content := json_bytes(progress_data(form)))
                self._written = content, form
        except (OSError, InvalidInput) as error:
            self.problem = str(error)
        else:
            self.form, self._unsaved, self.problem = form, [], None

    def _read(self) -> LessonProgress:
        if not self._store.has(self.file):
            return self.form
        try:
            with inside(self.file):
                content = self._store.read(self.file)
                if self._written and self._written[0] == content:
                    return self._written[1]
                return fitted(self._only_lesson(content), self.outline)
        except InvalidInput as problem:
            advice = "the file is left as it is; move it away to start afresh"
            raise InvalidInput(f"{problem} ({advice})") from None

    def _only_lesson(self, content: bytes) -> LessonProgress:
        (form, *others), lesson = read_progress(parse_data(content)), self.outline.lesson
        if others:
            raise InvalidInput("others: this is a hand-in, so open it under “Hand in”")
        if form.lesson != lesson:
            raise InvalidInput(f"lesson: this is for {form.lesson!r}, not {lesson!r}")
        return form
