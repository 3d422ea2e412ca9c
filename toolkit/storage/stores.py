"""Stores: where a user's files are. All work that is kept, saved or loaded goes through one.

A host chooses the store. A notebook has its folder, and a visitor to the presenter or the site
has a copy of what their browser holds, so that they reach no file of the machine that serves them.
"""

import errno
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

from toolkit.files.reading import decode, read_bytes
from toolkit.files.writing import write_whole
from toolkit.inputs.errors import InvalidInput
from toolkit.inputs.forms import Form

LOCK_SECONDS = 10
MOST_LISTED = 1000


class Store(ABC):
    """Files by name. A name may hold folders, as in "boardlab-progress/mine.json"."""

    folder: str | None = None  # its name, if the user can find these files on their own disk

    @abstractmethod
    def times(self, folder: str = "") -> dict[str, float]:
        """When each file in a folder was last written. The names are without the folder."""

    @abstractmethod
    def has(self, name: str) -> bool: ...

    @abstractmethod
    def read(self, name: str) -> bytes:
        """Raises InvalidInput if it cannot be read."""

    @abstractmethod
    def write(self, name: str, content: bytes, is_new: bool = False) -> None:
        """Write it whole or not at all. If it `is_new`, a taken name raises FileExistsError."""

    @abstractmethod
    def remove(self, name: str) -> None: ...

    def locked(self, name: str) -> AbstractContextManager[None]:
        """Keep others who ask for the same name waiting, while a file is read and rewritten."""
        return nullcontext()

    def names(self, suffix: str) -> list[str]:
        """The user's own files of one kind, for a menu."""
        found = (name for name in self.times() if name.lower().endswith(suffix) and name[0] != ".")
        return sorted(found)[:MOST_LISTED]


class FolderStore(Store):
    """The working folder as it is now, since a notebook may move on. A name may be any path."""

    def __init__(self) -> None:
        self._root = Path()
        with suppress(OSError):  # the working folder may have been deleted
            self._root = Path.cwd()
        self.folder = self._root.name or str(self._root)

    def _path(self, name: str) -> Path:
        return self._root / Path(name).expanduser()

    def times(self, folder: str = "") -> dict[str, float]:
        found = {}
        with suppress(OSError):
            for path in self._path(folder).iterdir():
                with suppress(OSError):  # another notebook may just have removed it
                    found[path.name] = path.stat().st_mtime
        return found

    def has(self, name: str) -> bool:
        return self._path(name).exists()

    def read(self, name: str) -> bytes:
        return read_bytes(self._path(name))

    def write(self, name: str, content: bytes, is_new: bool = False) -> None:
        path = self._path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        if is_new:
            path.touch(exist_ok=False)  # in one step, so that two notebooks cannot both get it
        try:
            write_whole(path, content)
        except OSError:
            if is_new:
                path.unlink()
            raise

    def remove(self, name: str) -> None:
        with suppress(OSError):
            self._path(name).unlink()

    @contextmanager
    def locked(self, name: str) -> Iterator[None]:
        import filelock  # it loads asyncio, which is slow

        path = self._path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        with ExitStack() as stack:
            try:
                lock = filelock.FileLock(path.with_name(f".{path.name}.lock"), LOCK_SECONDS)
                stack.enter_context(lock)
            except filelock.Timeout:
                raise OSError(errno.EBUSY, "Another notebook is saving it", str(path)) from None
            except (OSError, NotImplementedError):
                pass  # on a disk that has no locks, it is better to save than to wait
            yield


class Entry(Form):
    text: str
    time: float


class MemoryStore(Store):
    """Text files in memory. `mirror` hears of each change, so that a copy can be kept."""

    def __init__(self) -> None:
        self.mirror: Callable[[dict[str, Any]], None] = lambda change: None
        self._entries: dict[str, Entry] = {}

    def fill(self, entries: Mapping[str, Any]) -> None:
        """Take in the browser's copy. None stands for a file that was removed."""
        for name, entry in entries.items():
            self._entries.pop(name, None)
            with suppress(InvalidInput):
                self._entries[name] = Entry.read(entry)

    def times(self, folder: str = "") -> dict[str, float]:
        paths = {name.rpartition("/"): entry for name, entry in self._entries.items()}
        return {name: entry.time for (above, _, name), entry in paths.items() if above == folder}

    def has(self, name: str) -> bool:
        return name in self._entries

    def read(self, name: str) -> bytes:
        if name not in self._entries:
            raise InvalidInput("cannot be read: choose the file from your device")
        return self._entries[name].text.encode()

    def write(self, name: str, content: bytes, is_new: bool = False) -> None:
        entry, old = Entry(text=decode(content), time=time.time()), self._entries.get(name)
        if is_new and old:
            raise FileExistsError(name)
        if old is None or old.text != entry.text:
            self.mirror({"keep": name, "entry": entry.model_dump()})  # which may raise OSError
            self._entries[name] = entry

    def remove(self, name: str) -> None:
        if self._entries.pop(name, None):
            self.mirror({"keep": name, "entry": None})
