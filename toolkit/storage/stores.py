"""Where work is kept unasked: in a folder beside the notebook, or in a visitor's browser tab."""

from __future__ import annotations

import errno
import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from toolkit.files.reading import read_bytes
from toolkit.files.writing import (
    write_whole,
)
from toolkit.inputs.errors import InvalidInput
from toolkit.inputs.forms import Form

FOLDER = "boardlab-games"


class FolderStore:
    """The folder is made when the first thing is kept."""

    def __init__(self) -> None:
        self._folder = Path(FOLDER)
        with suppress(OSError):  # the working folder may have been deleted
            self._folder = self._folder.resolve()  # and it may change later

    def times(self) -> dict[str, float]:
        """When each file was last written."""
        found = {}
        with suppress(OSError):
            for path in self._folder.iterdir():
                with suppress(OSError):  # another notebook may just have removed it
                    found[path.name] = path.stat().st_mtime
        return found

    def read(self, name: str) -> bytes:
        return read_bytes(self._folder / name)

    def write(self, name: str, content: bytes) -> None:
        self._folder.mkdir(exist_ok=True)
        write_whole(self._folder / name, content)

    def remove(self, name: str) -> None:
        with suppress(OSError):
            (self._folder / name).unlink()


class Entry(Form):
    text: str
    time: float


class TabStore:
    """A copy of what one browser tab holds. `mirror` tells the tab of each change.

    Nothing is on the serving machine, so no visitor can be given another's work.
    """

    def __init__(self) -> None:
        self.mirror: Callable[[dict[str, Any]], None] = lambda change: None
        self._entries: dict[str, Entry] = {}

    def fill(self, entries: Mapping[str, Any]) -> None:
        """Take in what the tab held before it was reloaded."""
        for name, entry in entries.items():
            with suppress(InvalidInput):
                self._entries[name] = Entry.read(entry)

    def times(self) -> dict[str, float]:
        return {name: entry.time for name, entry in self._entries.items()}

    def read(self, name: str) -> bytes:
        if name not in self._entries:
            raise InvalidInput("cannot be read: it is no longer kept")
        return self._entries[name].text.encode()

    def write(self, name: str, content: bytes) -> None:
        entry, old = Entry(text=content.decode(), time=time.time()), self._entries.get(name)
        if old is None or old.text != entry.text:
            self._entries[name] = entry
            self.mirror({"keep": name, "entry": entry.model_dump()})

    def remove(self, name: str) -> None:
        if self._entries.pop(name, None):
            self.mirror({"keep": name, "entry": None})


Store = FolderStore | TabStore

LOCK_SECONDS = 10


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other threads and processes that ask for the same file waiting.

    An empty SQLite database serves as the lock, since that works on every system and is let go
    when its process is killed. On a disk that has no locks, nobody waits.
    """
    lock = path.with_name(f".{path.name}.lock")
    with ExitStack() as stack:
        try:
            database = stack.enter_context(closing(sqlite3.connect(lock, timeout=LOCK_SECONDS)))
            database.execute("BEGIN IMMEDIATE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise OSError(errno.EBUSY, "Another notebook is saving it", str(path)) from None
        yield
