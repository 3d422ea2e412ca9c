"""A language that is chosen in a widget's menu stays with its cell, when that is run again."""

import hashlib
from contextlib import suppress

from toolkit.files.reading import decode
from toolkit.hosts.notebook.cells import cell_name
from toolkit.inputs.errors import InvalidInput
from toolkit.screens.screen import Screen
from toolkit.storage.stores import FolderStore

FOLDER = ".boardlab-languages"


class ChosenLanguage:
    """The cell's own `lang` is part of the file's name, so a change to that wins."""

    def __init__(self, screen: Screen) -> None:
        cell, self._screen, self._store = cell_name(), screen, FolderStore()
        name = hashlib.sha256(ascii([cell, screen.lang]).encode()).hexdigest()[:12]
        self._file = cell and f"{FOLDER}/{name}"
        if self._file:
            with suppress(InvalidInput):
                screen.lang = decode(self._store.read(self._file))

    def keep(self) -> None:
        if self._file:
            with suppress(OSError):
                self._store.write(self._file, self._screen.lang.encode())
