"""Where a widget keeps its user's files: in the kernel's working folder, or on their device."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from toolkit.files.reading import decode, read_bytes
from toolkit.files.writing import write_whole
from toolkit.inputs.errors import InvalidInput
from toolkit.screens.reruns import notebook_name
from toolkit.storage.stores import FolderStore, TabStore
from toolkit.teaching.lesson_file import FORMAT

MOST_FILES_LISTED = 200
_LESSONS = "lessons/"  # what their names start with in a tab's store

Download = Callable[[str, bytes], None]


class FolderShelf:
    """The folder of the notebook. A name may also be a path."""

    @property
    def folder(self) -> str | None:
        return Path.cwd().name

    @property
    def store(self) -> FolderStore:
        return FolderStore()

    @property
    def origin(self) -> str:
        """What tells a classroom's kept work from that of other notebooks."""
        return f"{notebook_name()} classroom"

    def names(self, suffix: str) -> list[str]:
        return sorted(path.name for path in Path().glob(f"[!.]*{suffix}"))[:MOST_FILES_LISTED]

    def has(self, name: str) -> bool:
        return Path(name).expanduser().exists()

    def read(self, name: str) -> bytes:
        return read_bytes(Path(name).expanduser())

    def write(self, name: str, content: bytes, download: Download, is_new: bool = False) -> None:
        """If it `is_new`, a file of that name raises FileExistsError."""
        path = Path(name).expanduser()
        if not path.parent.is_dir():
            raise FileNotFoundError(0, f"there is no folder {path.parent}")
        if is_new:
            path.touch(exist_ok=False)  # in one step, so that two notebooks cannot both get it
        try:
            write_whole(path, content)
        except OSError:
            if is_new:
                path.unlink()
            raise


class DeviceShelf:
    """For a visitor to the presenter, who must not reach the files of the machine that serves it.

    What they save is downloaded, and remembered for as long as their page is open. Lesson
    files outlast a reload too, so that steps can still be added to them.
    """

    folder = None
    origin = "presenter"

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.store = TabStore()

    def add(self, name: str, content: bytes) -> None:
        self.files[name] = content
        if name.lower().endswith((".toml", ".ftl")) or FORMAT.encode() in content:
            with suppress(InvalidInput):  # whoever opens it will be told that it is not text
                self.store.write(_LESSONS + name, decode(content).encode())

    def restore(self, entries: Mapping[str, object]) -> None:
        self.store.fill(entries)
        for name in self.store.times():
            if name.startswith(_LESSONS):
                self.files[name.removeprefix(_LESSONS)] = self.store.read(name)

    def names(self, suffix: str) -> list[str]:
        return sorted(name for name in self.files if name.endswith(suffix))

    def has(self, name: str) -> bool:
        return name in self.files

    def read(self, name: str) -> bytes:
        if name not in self.files:
            raise InvalidInput("cannot be read: choose the file from your device")
        return self.files[name]

    def write(self, name: str, content: bytes, download: Download, is_new: bool = False) -> None:
        if is_new and self.has(name):
            raise FileExistsError(name)
        self.add(name, content)
        download(name, content)


Shelf = FolderShelf | DeviceShelf


def with_suffix(typed: str, suffix: str) -> str:
    name = typed.strip()
    if not name:
        raise InvalidInput("give the file a name")
    return name if name.lower().endswith(suffix) else name + suffix
