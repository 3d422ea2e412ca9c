"""A pupil in a live class. Their progress is on the teacher's disk before they are told of it."""

import re
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import Any

from pydantic import BaseModel

from toolkit.files.reading import parse_data, read_bytes
from toolkit.files.writing import write_whole
from toolkit.storage.stores import MemoryStore
from toolkit.teaching.learners import FOLDER, Learner, Learners
from toolkit.teaching.progress_file import LessonProgress, is_same_lesson, read_progress


class Enrolment(BaseModel):
    id: str
    name: str
    key: str  # the secret by which their device comes back


class Pupil(Learner):
    """`marks` is the class's folder of them, in which each pupil has one."""

    def __init__(self, enrolment: Enrolment, marks: Path, on_work: Callable[[], None]) -> None:
        super().__init__(store := MemoryStore())
        self.enrolment, self.id, self.name = enrolment, enrolment.id, enrolment.name
        self.learners = Learners(store)
        self.learners.choose(self)
        self._folder = marks / "-".join([*re.findall(r"\w+", self.name), self.id])
        self._on_work = on_work
        self._work: dict[str, LessonProgress] = {}  # by file, once it has been read
        for path in self._folder.glob("*.json"):
            store.write(f"{FOLDER}/{path.name}", read_bytes(path))
        store.mirror = self._keep

    def identity(self) -> tuple[str, str]:
        return self.name, self.id

    def _keep(self, change: dict[str, Any]) -> None:
        name = PurePosixPath(change["keep"]).name
        self._folder.mkdir(parents=True, exist_ok=True)
        write_whole(self._folder / name, change["entry"]["text"].encode())
        self._work.pop(name, None)
        self._on_work()

    def work_in(self, outline: LessonProgress) -> LessonProgress:
        """Quicker than `progress`, since the teacher's page asks it of everyone, and often."""
        for name in self._store.times(FOLDER).keys() - self._work.keys():
            self._work[name] = read_progress(parse_data(self._store.read(f"{FOLDER}/{name}")))[0]
        return next((f for f in self._work.values() if is_same_lesson(f, outline)), outline)
