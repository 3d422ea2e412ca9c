"""A teacher's own lessons: those in the store, and those uploaded from the page."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from toolkit.files.reading import FilePath, read_bytes
from toolkit.inputs.errors import InvalidInput, inside
from toolkit.language.messages import languages
from toolkit.screens.dialogs import parse_file
from toolkit.storage.stores import MemoryStore, Store
from toolkit.teaching.lesson_file import FORMAT
from toolkit.teaching.plan import Plan, plan_from_data
from toolkit.teaching.translations import translation_of


class OwnLessons:
    def __init__(self, store: Store) -> None:
        self._store = store
        # An upload must not replace a file in the user's folder.
        self._uploads = MemoryStore() if store.folder else store

    def add(self, file: str, content: bytes) -> None:
        with inside(file):
            self._uploads.write(file, content)

    def add_files(self, lessons: Iterable[FilePath]) -> None:
        """Each with any translations that lie beside it."""
        for lesson in map(Path, lessons):
            beside = [translation_of(lesson, lang) for lang in languages()]
            for path in filter(Path.is_file, [lesson, *beside]):
                self.add(path.name, read_bytes(path))

    def menu(self, game: str | None) -> list[dict[str, str]]:
        found = []
        for file in dict.fromkeys(self._store.names(".toml") + self._uploads.names("")):
            with suppress(InvalidInput):  # a folder may hold any other file
                data = parse_file(file, self.read(file))
                if data.get("format") == FORMAT and game in (None, data.get("game")):
                    found.append({"file": file, "title": str(data.get("title", file))})
        return found

    def read(self, file: str) -> bytes:
        return self._store_of(file).read(file)

    def plan(self, file: str) -> Plan:
        store = self._store_of(file)
        with inside(file):
            plan = plan_from_data(parse_file(file, store.read(file)))
        for lang in languages():
            if store.has(name := str(translation_of(Path(file), lang))):
                with inside(name):
                    plan.texts.add(lang, store.read(name))
        return plan

    def _store_of(self, file: str) -> Store:
        return self._uploads if self._uploads.has(file) else self._store
