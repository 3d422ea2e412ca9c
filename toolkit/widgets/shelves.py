"""Where a widget keeps its user's files: in the kernel's working folder, or on their device."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from toolkit.core.errors import InvalidInput
from toolkit.core.files import read_bytes, write_whole

MOST_FILES_LISTED = 200

Download = Callable[[str, bytes], None]


class FolderShelf:
    """The folder of the notebook. A name may also be a path."""

    @property
    def folder(self) -> str | None:
        return Path.cwd().name

    def names(self, suffix: str) -> list[str]:
        return sorted(path.name for path in Path().glob(f"[!.]*{suffix}"))[:MOST_FILES_LISTED]

    def has(self, name: str) -> bool:
        return Path(name).expanduser().exists()

    def read(self, name: str) -> bytes:
        return read_bytes(Path(name).expanduser())

    def write(self, name: str, content: bytes, download: Download) -> None:
        path = Path(name).expanduser()
        if not path.parent.is_dir():
            raise FileNotFoundError(0, f"there is no folder {path.parent}")
        write_whole(path, content)


class DeviceShelf:
    """For a visitor to the presenter, who must not reach the files of the machine that serves it.

    What they save is downloaded, and remembered for as long as their page is open.
    """

    folder = None

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def names(self, suffix: str) -> list[str]:
        return sorted(name for name in self.files if name.endswith(suffix))

    def has(self, name: str) -> bool:
        return name in self.files

    def read(self, name: str) -> bytes:
        if name not in self.files:
            raise InvalidInput("cannot be read: choose the file from your device")
        return self.files[name]

    def write(self, name: str, content: bytes, download: Download) -> None:
        self.files[name] = content
        download(name, content)


Shelf = FolderShelf | DeviceShelf


def with_suffix(typed: str, suffix: str) -> str:
    name = typed.strip()
    if not name:
        raise InvalidInput("give the file a name")
    return name if name.lower().endswith(suffix) else name + suffix
