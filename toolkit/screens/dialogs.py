"""The Save and Load dialogs, as parts of a screen. A request that fails leaves its dialog open."""

from collections.abc import Callable
from itertools import count
from pathlib import PurePath
from typing import Any

from toolkit.files.reading import parse_data, suffix_of
from toolkit.inputs.errors import InvalidInput, inside
from toolkit.screens.autosave import Autosave
from toolkit.screens.position.screen import PositionScreen
from toolkit.storage.stores import Store

KEPT_AT_FIRST = 40


class SaveDialog:
    """`content` gives what a file with some suffix would hold."""

    def __init__(
        self, screen: PositionScreen, store: Store, content: Callable[[str], bytes]
    ) -> None:
        self._screen = screen
        self._store = store
        self._content = content
        self._suggested = ""  # the name that the dialog opened with

    def on_open_save(self, suffix: str = ".json") -> None:
        file = self._suggested = self._free_name(suffix)
        folder = self._store.folder
        self._screen.dialog = {"name": "save", "file": file, "folder": folder, "suffix": suffix}

    def on_save(self, file: str, suffix: str = ".json", replace: bool = False) -> None:
        name, screen = with_suffix(file, suffix), self._screen
        try:
            is_written = self.write(name, self._content(suffix), is_new=not replace)
        except FileExistsError:
            if name != self._suggested:
                screen.tell("confirm", screen.words("board:exists", file=name))
                return
            # Another notebook has taken it since, and the user never meant to replace that.
            self._suggested = ""
            self.on_save(self._free_name(suffix), suffix)
            return
        if is_written:
            self._suggested = ""
            key = "board:saved" if self._store.folder else "board:downloaded"
            screen.tell("done", screen.words(key, file=name))

    def write(self, name: str, content: bytes, is_new: bool = False) -> bool:
        """Write a file for the user, or tell them why that cannot be done. Whether it was done."""
        store, screen, above = self._store, self._screen, PurePath(name).parent
        try:
            if store.folder and not store.has(f"{above}/."):
                raise FileNotFoundError(0, f"there is no folder {above}")
            store.write(name, content, is_new)
        except FileExistsError:
            raise
        except OSError as error:
            screen.tell("problem", screen.words("board:unsaved", cause=error.strerror))
            return False
        if not store.folder:
            screen.download(name, content)
        return True

    def _free_name(self, suffix: str) -> str:
        names = (f"{self._screen.game.name}-{number}{suffix}" for number in count(1))
        return next(name for name in names if not self._store.has(name))


class LoadDialog:
    """`load` gets a file's data and name. `autosave` has what was kept unasked."""

    def __init__(
        self,
        screen: PositionScreen,
        store: Store,
        load: Callable[[dict[str, Any], str], None],
        autosave: Autosave | None = None,
    ) -> None:
        self._screen = screen
        self._store = store
        self._load = load
        self._autosave = autosave
        self._most = KEPT_AT_FIRST

    def on_open_load(self, older: bool = False) -> None:
        self._most *= 4 if older else 1
        files, folder = self._store.names(".json"), self._store.folder
        listing = self._autosave.listing(self._most) if self._autosave else {}
        self._screen.dialog = {"name": "load", "files": files, "folder": folder, **listing}

    def on_delete(self, file: str) -> None:
        """Kept work, or the browser's copy of a saved file. A folder's files are the user's."""
        if self._store.folder is None and file in self._store.names(".json"):
            self._store.remove(file)
        elif self._autosave:
            self._autosave.delete(file)
        self.on_open_load()

    def on_load(self, file: str, contents: list[bytes] | None = None) -> None:
        """Load a file from the store, or one whose content the browser has sent."""
        if not (contents or self._store.has(file)):
            file = with_suffix(file, ".json")
        with inside(file):
            self._load(parse_file(file, contents[0] if contents else self._store.read(file)), file)


def parse_file(name: str, content: bytes) -> dict[str, Any]:
    return parse_data(content, is_toml=suffix_of(name) == ".toml")


def with_suffix(typed: str, suffix: str) -> str:
    name = typed.strip()
    if not name:
        raise InvalidInput("give the file a name")
    return name if name.lower().endswith(suffix) else name + suffix
