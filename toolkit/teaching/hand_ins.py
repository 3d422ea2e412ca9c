"""The files that a class has handed in: reading them, and telling whose each one is."""

import hashlib
import json
import uuid
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from unicodedata import normalize

from toolkit.catalog.registry import game_class
from toolkit.files.reading import FilePath, parse_data, read_bytes, suffix_of
from toolkit.inputs.errors import InvalidInput, inside
from toolkit.inputs.normalise import plain
from toolkit.storage.stores import Store
from toolkit.teaching import learners
from toolkit.teaching.practice.sheets import sheets_of
from toolkit.teaching.progress_file import (
    LessonProgress,
    fitted,
    is_same_lesson,
    outline_of,
    progress_data,
    read_progress,
)
from toolkit.teaching.results import Sheet, bundled_plan

File = tuple[str, Callable[[], bytes]]  # its name, and the way to its content

FOLDER = "boardlab-results"
LESSONS_IN_A_COPY = 100  # a file each would be slow to write, and one for all too big to read


class HandIns:
    """Copies of the files that are chosen are kept in the store, for the screen named `origin`."""

    def __init__(self, store: Store, origin: str) -> None:
        self.problems: dict[str, str] = {}  # why a file was left out, by its name
        self._store = store
        self._prefix = hashlib.sha256(origin.encode(errors="replace")).hexdigest()[:8]
        self._lessons: dict[str, LessonProgress] = {}  # any learner's, by the name of their sheet
        self._latest: dict[str, dict[str, LessonProgress]] = defaultdict(dict)  # by sheet, person
        # All that each person has handed in, by file, sheet and time.
        self._all: dict[str, dict[tuple[str, str, float], LessonProgress]] = defaultdict(dict)
        self._copies: dict[str, list[LessonProgress]] = {}
        for name in sorted(store.times(FOLDER)):
            if name.startswith(self._prefix):
                self._read_copy(f"{FOLDER}/{name}")

    def sheets(self) -> dict[str, Sheet]:
        found = [sheets_of(name, [*own.values()]) for name, own in self._latest.items() if own]
        return {name: sheet for sheets in found for name, sheet in sheets.items()}

    def add(self, files: Iterable[File]) -> list[LessonProgress]:
        """Gives the work that is new."""
        added = []
        for name, content in files:
            if not is_ours_or_hidden(name):
                self.problems.pop(name, None)
                for form in self._lessons_in(name, content):
                    added += [form] * self._take(form)
        return added

    def _lessons_in(self, name: str, content: Callable[[], bytes]) -> Iterator[LessonProgress]:
        """One lesson that cannot be read does not cost the learner the others."""
        try:
            if suffix_of(name) != ".json":
                raise InvalidInput("a progress file's name ends in .json")
            forms = read_progress(parse_data(content()))
        except InvalidInput as problem:
            self.problems[name] = str(problem)
            return
        for form in forms:
            try:
                yield _described(form).with_(learner=_name_in(form, name), file=name)
            except InvalidInput as problem:
                self.problems[name] = f"the lesson {form.lesson}: {problem}"

    def _take(self, form: LessonProgress) -> bool:
        """Whether it was not here before. A learner's latest work in a lesson counts."""
        sheet, person = self._sheet_for(form), person_of(form)
        if form.time > self._latest[sheet].setdefault(person, form).time:
            self._latest[sheet][person] = form
        return self._all[person].setdefault((form.file, sheet, form.time), form) is form

    def _sheet_for(self, form: LessonProgress) -> str:
        """The lesson's id, with a number if another lesson has that too."""
        name, number = form.lesson, 1
        while not is_same_lesson(self._lessons.setdefault(name, form), form):
            number += 1
            name = f"{form.lesson}.{number}"
        if not self._lessons[name].fingerprints:
            self._lessons[name] = form
        return name

    def passed_over(self) -> Iterator[tuple[str, str, str]]:
        """How a file compares with a learner's last, if that has all its work, and their names."""
        for forms in (each for each in self._all.values() if len(each) > 1):
            files: dict[str, dict[str, LessonProgress]] = {file: {} for file, _, _ in forms}
            again = {}
            for file, sheet, time in sorted(forms):
                if sheet in files[file]:
                    again[file] = "again", file, file
                files[file][sheet] = forms[file, sheet, time]
            times = {file: {s: f.time for s, f in own.items()} for file, own in files.items()}
            last = max(files, key=lambda file: sorted(times[file].values(), reverse=True))
            for file, own in times.items():
                if file == last or any(time > times[last].get(s, -1) for s, time in own.items()):
                    continue
                again.pop(file, None)
                if own != times[last]:
                    yield "replaced", file, last
                else:
                    is_copy = all(_work(f) == _work(files[last][s]) for s, f in files[file].items())
                    yield "copy" if is_copy else "differs", file, last
            yield from again.values()

    def setbacks(self) -> Iterator[tuple[str, LessonProgress, int]]:
        """A sheet, the work that counts in it, and the higher count of passes that it replaced."""
        for sheet, found in self._latest.items():
            for person, latest in found.items():
                own = self._all[person].items()
                earlier = (f.passed for (_, s, time), f in own if s == sheet and time < latest.time)
                if (most := max(earlier, default=0)) and most > latest.passed:
                    yield sheet, latest, most

    def remove(self, person: str) -> None:
        for found in self._latest.values():
            found.pop(person, None)
        for file, forms in list(self._copies.items()):
            if len(left := [form for form in forms if person_of(form) != person]) < len(forms):
                self._write_copy(file, left)
        self._all.pop(person, None)

    def clear(self) -> None:
        for file in list(self._copies):
            self._write_copy(file, [])
        for table in (self.problems, self._all, self._lessons, self._latest):
            table.clear()

    # The copies are progress files too

    def keep(self, forms: list[LessonProgress]) -> None:
        """Raises OSError."""
        for start in range(0, len(forms), LESSONS_IN_A_COPY):
            file = f"{FOLDER}/{self._prefix}_{uuid.uuid4().hex[:12]}.json"
            self._write_copy(file, forms[start : start + LESSONS_IN_A_COPY])

    def _write_copy(self, file: str, forms: list[LessonProgress]) -> None:
        if forms:
            self._store.write(file, json.dumps(progress_data(*forms)).encode())
            self._copies[file] = forms
        else:
            self._store.remove(file)
            del self._copies[file]

    def _read_copy(self, file: str) -> None:
        self._copies[file] = []
        try:
            self._copies[file] = read_progress(parse_data(self._store.read(file)))
            for form in self._copies[file]:
                self._take(_described(form))
        except InvalidInput as problem:
            self.problems[file] = str(problem)


def person_of(form: LessonProgress) -> str:
    """The same in all of a learner's hand-ins, and in nobody else's.

    The name counts too, since someone may have put theirs on another's work. Version 1 has no id,
    so there a file stands for a person.
    """
    if form.learner_id:
        return f"{form.learner_id} {plain(form.learner)}"
    return hashlib.sha256(ascii([form.learner, form.file, _work(form)]).encode()).hexdigest()[:16]


def _work(form: LessonProgress) -> str:
    return repr([(name, step.passed, step.hints, step.wrong) for name, step in form.steps.items()])


def is_ours_or_hidden(name: str) -> bool:
    """Our own copies, or a file of the operating system or of Jupyter."""
    return any(part.startswith((".", "__MACOSX", FOLDER)) for part in PurePosixPath(name).parts)


def in_folder(folder: FilePath) -> list[File]:
    root = Path(folder).expanduser()
    if not root.is_dir():
        raise InvalidInput(f"{folder}: there is no such folder")
    paths = sorted(path for path in root.rglob("*") if not path.is_dir())
    return [(path.relative_to(root).as_posix(), partial(read_bytes, path)) for path in paths]


def _described(form: LessonProgress) -> LessonProgress:
    if not form.game:  # version 1 described the steps only in a hand-in
        if (plan := bundled_plan(form.lesson)) is None:
            raise InvalidInput("it does not list its steps' rules; use the lesson's “Hand in”")
        form = fitted(form, outline_of(plan))
    with inside("game"):
        game_class(form.game)
    return form


def _name_in(form: LessonProgress, file: str) -> str:
    """Progress that was copied from a learner's folder may have no name but the folder's."""
    path = PurePosixPath(file)
    folders = [part for part in path.parent.parts if part != learners.FOLDER]
    unnamed = folders[-1] if folders and plain(path.stem) == form.lesson else path.stem
    return normalize("NFC", form.learner or unnamed)
