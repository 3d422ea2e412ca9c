"""Replacing a file safely, on any system."""

from __future__ import annotations

import errno
import os
import shutil
import sqlite3
import sys
import time
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

LOCK_SECONDS = 10
REPLACE_PAUSES = (0.01, 0.05, 0.2, 0.5)  # in seconds


def replace_whole(path: Path, content: bytes) -> None:
    """Write a draft beside the file, and then give it the file's name."""
    if path.exists() and not path.is_file():
        path.write_bytes(content)  # a device or a pipe must not be replaced
        return
    target = Path(os.path.realpath(path))  # a link stays a link
    draft = target.with_name(f".{uuid.uuid4().hex}.draft")
    try:
        with draft.open("xb") as file:
            _copy_permissions(target, draft)  # before there is anything in it to read
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _rename(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _copy_permissions(target: Path, draft: Path) -> None:
    """As far as there is an old file, and its disk has permissions."""
    if sys.platform != "win32":  # where the only one is read-only, which stops the save anyway
        with suppress(OSError):
            os.chown(draft, -1, target.stat().st_gid)
        with suppress(OSError):
            shutil.copymode(target, draft)


def _rename(draft: Path, target: Path) -> None:
    """Windows refuses for as long as anyone, such as a virus scanner, has either file open."""
    for pause in REPLACE_PAUSES:
        try:
            draft.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    draft.replace(target)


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
