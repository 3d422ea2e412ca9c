"""The people who learn on one device or in one folder, each with progress files of their own.

The first one's are named like `intro.json`, and another's like `intro_3f9a1c07.json`. A second
lesson with the same id gets `intro.2.json`.
"""

import re
import uuid
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any

from toolkit.files.reading import parse_data
from toolkit.inputs.errors import InvalidInput
from toolkit.inputs.normalise import plain
from toolkit.storage.stores import Store
from toolkit.teaching.progress import Progress
from toolkit.teaching.progress_file import (
    LessonProgress,
    is_same_lesson,
    merged,
    progress_data,
    read_progress,
)

FOLDER = "boardlab-progress"
NAME = re.compile(r"(?P<lesson>[a-z0-9-]+)(\.\d+)?(?P<key>(_[0-9a-f]{8})?)\.json")


class Learner:
    """`key` ends the names of their files. With `only_file`, they have that and no other."""

    def __init__(self, store: Store, key: str = "", only_file: str | None = None) -> None:
        self.key = key
        self.only_file = only_file
        self._store = store
        self._open: dict[str, Progress] = {}  # these may hold what could not be saved

    def lessons(self) -> dict[str, LessonProgress]:
        """Their work, by file. A damaged file is told of when its lesson is opened."""
        found = {}
        for name in () if self.only_file else sorted(self._store.times(FOLDER)):
            if (parts := NAME.fullmatch(name)) and parts["key"] == self.key:
                with suppress(InvalidInput):
                    form = read_progress(parse_data(self._store.read(f"{FOLDER}/{name}")))[0]
                    if form.lesson == parts["lesson"]:
                        found[f"{FOLDER}/{name}"] = form
        for file, progress in self._open.items():
            progress.refresh()
            found[file] = progress.form
        return found

    def identity(self) -> tuple[str, str]:
        """Their name and id. Both are empty until they give a name."""
        known = [
            (bool(f.learner), f.time, f.learner, f.learner_id) for f in self.lessons().values()
        ]
        return max(known, default=(False, 0, "", ""))[2:]

    @property
    def is_blank(self) -> bool:
        return not any(form.learner or form.is_begun for form in self.lessons().values())

    def progress(self, outline: LessonProgress) -> Progress:
        """Raises InvalidInput if the lesson's file is damaged."""
        file, (name, learner_id) = self.file_for(outline), self.identity()
        if file not in self._open or self._open[file].outline.steps != outline.steps:
            own = outline.with_(learner=name, learner_id=learner_id, time=0, file="")
            self._open[file] = Progress(own, file, self._store)
        return self._open[file]

    def file_for(self, outline: LessonProgress) -> str:
        if self.only_file:
            return self.only_file
        lessons, stem = self.lessons(), f"{FOLDER}/{outline.lesson}"
        files = (f"{stem}{f'.{n}' if n > 1 else ''}{self.key}.json" for n in count(1))
        return next(f for f in files if f not in lessons or is_same_lesson(lessons[f], outline))

    def _progress_in(self, form: LessonProgress, file: str) -> Progress:
        return self._open.get(file) or Progress(form, file, self._store)

    def sign(self, name: str, learner_id: str = "") -> None:
        """Put their name on all their work. They keep their id, if they have one."""
        learner_id = self.identity()[1] or learner_id or uuid.uuid4().hex[:12]
        for file, form in self.lessons().items():
            if (form.learner, form.learner_id) != (name, learner_id) or not form.time:
                signed = partial(LessonProgress.with_, learner=name, learner_id=learner_id)
                self._progress_in(form, file).apply(signed)

    def hand_in(self, first: Progress) -> dict[str, Any]:
        """All their work, starting with the lesson that they are in."""
        first.refresh()
        lessons = self.lessons().items()
        others = [form for file, form in lessons if file != first.file and form.is_begun]
        return progress_data(first.form, *others)

    def take_in(self, lessons: list[LessonProgress]) -> None:
        """Add their own work from elsewhere."""
        name = self.identity()[0] or lessons[0].learner
        if self.only_file:
            wanted = self._open[self.only_file].form.lesson
            if not (fitting := [form for form in lessons if form.lesson == wanted]):
                raise InvalidInput(f"lesson: this is for {lessons[0].lesson!r}, not {wanted!r}")
            lessons = fitting[:1]
        if name:
            self.sign(name, lessons[0].learner_id)
        for form in lessons:
            progress = self._open.get(self.file_for(form)) or self.progress(form)
            progress.apply(partial(merged, theirs=form))
        if name:
            self.sign(name, lessons[0].learner_id)

    def remove(self) -> None:
        for file in self.lessons():
            self._store.remove(file)


class Learners:
    """With `only_file` there is one learner, whose progress in one lesson is in that file."""

    def __init__(self, store: Store, only_file: str | None = None) -> None:
        self.store = store
        self.takes_others = only_file is None
        self._known = {"": Learner(store, "", only_file)}
        self._chosen: Learner | None = None
        self._must_ask = False

    def all(self) -> list[Learner]:
        """Those who have a name or some work."""
        names = map(NAME.fullmatch, self.store.times(FOLDER) if self.takes_others else ())
        for key in sorted({parts["key"] for parts in names if parts}):
            self._known.setdefault(key, Learner(self.store, key))
        return [learner for learner in self._known.values() if not learner.is_blank]

    @property
    def current(self) -> Learner | None:
        """None while there are several, and nobody has said which of them is here."""
        if not (self._chosen or self._must_ask):
            first, *others = self.all() or [self._known[""]]
            self._chosen, self._must_ask = None if others else first, bool(others)
        return self._chosen

    def choose(self, learner: Learner) -> None:
        self._chosen = learner

    def by_key(self, key: str) -> Learner:
        if key not in self._known:
            raise InvalidInput("there is no such learner here")
        return self._known[key]

    def named(self, name: str) -> Learner | None:
        return next((one for one in self.all() if plain(one.identity()[0]) == plain(name)), None)

    def newcomer(self) -> Learner:
        """One with no name and no work. They leave no file until they have either."""
        key = "" if self._known[""].is_blank else f"_{uuid.uuid4().hex[:8]}"
        return self._known.setdefault(key, Learner(self.store, key))

    def remove_current(self) -> None:
        """Whoever is left may not be the one at the screen, so none of them is chosen."""
        if old := self._chosen:
            old.remove()
            self._known[old.key] = Learner(self.store, old.key, old.only_file)
            self._chosen = self.newcomer()
