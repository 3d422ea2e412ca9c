"""A teacher's own lessons: those in the store, and those given to the presenter or the site."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Any

from toolkit.catalog.registry import game_class
from toolkit.files.headers import check_format, format_of
from toolkit.files.reading import FilePath, decode, read_bytes, suffix_of
from toolkit.inputs.errors import InvalidInput, inside
from toolkit.inputs.names import field_of
from toolkit.language.messages import languages
from toolkit.screens.dialogs import parse_file
from toolkit.storage.stores import MemoryStore, Store
from toolkit.teaching.lesson_file import FORMAT, VERSION
from toolkit.teaching.plan import Plan, plan_from_data
from toolkit.teaching.translations import translation_of

GIVEN = "given"  # the folder of the presenter's own, so that no visitor's file has the same name
JSON_SUFFIX = ".lesson.json"  # spares us reading every record in a folder to find the lessons


class OwnLessons:
    def __init__(self, store: Store, given: Iterable[FilePath]) -> None:
        self._store = store
        self._given = MemoryStore()
        for lesson in map(Path, given):
            for path in filter(Path.is_file, [lesson, *map(Path, _translations(lesson).values())]):
                with inside(path):
                    self._given.write(f"{GIVEN}/{path.name}", read_bytes(path))

    def menu(self, game: str | None) -> tuple[list[dict[str, Any]], list[str]]:
        """The lessons, and what is wrong with each file that may have been meant for one."""
        rows, problems, times = [], [], self._store.times()
        for file in self.files():
            try:
                data = _lesson_data(file, self.read(file))
            except InvalidInput as problem:
                problems.append(f"{file}: {problem}")
                continue
            if data and game in (None, data["game"]):
                steps = field_of(data, "steps")
                row = {
                    "file": file,
                    "name": PurePosixPath(file).name,
                    "title": str(data.get("title", file)),
                    "steps": len(steps) if isinstance(steps, list) else 0,
                    "time": times.get(file),
                    "isKept": self._store.folder is None and file in times,
                }
                rows.append(row)
        return rows, problems

    def files(self) -> list[str]:
        given = (f"{GIVEN}/{name}" for name in self._given.times(GIVEN))
        lessons = [file for file in given if suffix_of(file) != ".ftl"]
        return [*lessons, *self._store.names(".toml"), *self._store.names(JSON_SUFFIX)]

    def read(self, file: str) -> bytes:
        return self._store_of(file).read(file)

    def texts(self, file: str) -> dict[str, str]:
        """A lesson and its translations, by their names."""
        names = [file, *filter(self._store_of(file).has, _translations(file).values())]
        return {name: decode(self.read(name)) for name in names}

    def plan(self, file: str) -> Plan:
        return _plan_in(self._store_of(file), file)

    def _store_of(self, file: str) -> Store:
        return self._given if self._given.has(file) else self._store

    def add(self, files: Mapping[str, bytes]) -> str:
        """Keep lessons with their translations, if they can all be read. Gives the first's name."""
        uploads, lessons = MemoryStore(), [name for name in files if suffix_of(name) != ".ftl"]
        if not lessons:
            raise InvalidInput(f"{next(iter(files))}: choose its lesson's file together with it")
        for name, content in files.items():
            with inside(name):
                uploads.write(name, content)
        plans = {file: _plan_in(uploads, file) for file in lessons}
        names = [self._keep(file, plan, uploads) for file, plan in plans.items()]
        return names[0]

    def _keep(self, file: str, plan: Plan, uploads: Store) -> str:
        """Gives its name: that of any copy here, or its own unless that would replace work."""
        content, stem = uploads.read(file), PurePosixPath(file).stem.removesuffix(".lesson")
        suffix = ".toml" if suffix_of(file) == ".toml" else JSON_SUFFIX
        names = (f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
        copies = [each for each in self.files() if self._holds(each, content)]
        if any(map(uploads.has, _translations(file).values())):  # which only the store can keep
            copies = [each for each in copies if not self._given.has(each)]
        name = next(iter(copies), None)
        if name is None:
            name = next(each for each in names if self._may_be(each, plan))
            self._store.write(name, content)
        store = self._store
        for old, new in zip(
            _translations(file).values(), _translations(name).values(), strict=True
        ):
            if uploads.has(old) and not (store.folder and store.has(new)):
                store.write(new, uploads.read(old))
        return name

    def _holds(self, file: str, content: bytes) -> bool:
        with suppress(InvalidInput):
            return decode(self.read(file)).splitlines() == decode(content).splitlines()
        return False

    def _may_be(self, name: str, plan: Plan) -> bool:
        """A browser's copy gives way to a later one with all its steps. A folder's file stays."""
        if not self._store.has(name):
            return True
        if self._store.folder:
            return False
        with suppress(InvalidInput):
            old, known = self.plan(name), {f for step in plan.steps for f in step.fingerprints}
            return old.id == plan.id and all(known & {*step.fingerprints} for step in old.steps)
        return False

    def remove(self, file: str) -> None:
        if self._store.folder is None and file in self._store.times():
            for name in (file, *_translations(file).values()):
                self._store.remove(name)


def _lesson_data(file: str, content: bytes) -> dict[str, Any] | None:
    """None for a sound file of another kind, such as component values."""
    data = parse_file(file, content)
    if format_of(data) != FORMAT and field_of(data, "steps") is None:
        return None
    check_format(data, FORMAT, VERSION)
    with inside("game"):
        return data | {"game": game_class(data.get("game", "")).name}


def _translations(lesson: FilePath) -> dict[str, str]:
    return {lang: translation_of(Path(lesson), lang).as_posix() for lang in languages()}


def _plan_in(store: Store, file: str) -> Plan:
    with inside(file):
        plan = plan_from_data(parse_file(file, store.read(file)))
    for lang, name in _translations(file).items():
        if store.has(name):
            with inside(name):
                plan.texts.add(lang, store.read(name))
    return plan
