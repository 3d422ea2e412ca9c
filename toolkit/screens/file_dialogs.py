"""The Save and Load dialogs of a widget. A request that fails leaves its dialog open."""

from __future__ import annotations

from itertools import count
from typing import Any

from toolkit.files.reading import parse_data
from toolkit.inputs.errors import inside
from toolkit.screens.position.screen import TableWidget
from toolkit.screens.shelves import FolderShelf, Shelf, with_suffix


class SavingWidget(TableWidget):
    _shelf: Shelf = FolderShelf()
    _dialog: dict[str, Any] | None = None
    _suggested = ""  # the name that the Save dialog opened with

    def _use(self, shelf: Shelf) -> None:
        """A classroom gives each of its activities its own shelf."""
        self._shelf = shelf

    def _content(self, suffix: str) -> bytes:
        """What a file of that kind would hold."""
        raise NotImplementedError

    def _load(self, data: dict[str, Any], file: str) -> None:
        raise NotImplementedError

    def _take_dialog(self) -> dict[str, Any] | None:
        """The dialog that the page should open now. It is sent once."""
        dialog, self._dialog = self._dialog, None
        return dialog

    def _free_name(self, suffix: str) -> str:
        names = (f"{self._node.state.game.name}-{number}{suffix}" for number in count(1))
        return next(name for name in names if not self._shelf.has(name))

    def _on_open_save(self, suffix: str = ".json") -> None:
        file = self._suggested = self._free_name(suffix)
        folder = self._shelf.folder
        self._dialog = {"name": "save", "file": file, "folder": folder, "suffix": suffix}

    def _on_open_load(self) -> None:
        shelf = self._shelf
        self._dialog = {"name": "load", "files": shelf.names(".json"), "folder": shelf.folder}

    def _on_save(self, file: str, suffix: str = ".json", replace: bool = False) -> None:
        name = with_suffix(file, suffix)
        try:
            is_written = self._write(name, self._content(suffix), is_new=not replace)
        except FileExistsError:
            if name != self._suggested:
                self._tell("confirm", self._words("board:exists", file=name))
                return
            # Another notebook has taken it since, and the user never meant to replace that.
            self._suggested = ""
            self._on_save(self._free_name(suffix), suffix)
            return
        if is_written:
            self._suggested = ""
            self._tell("done", self._words("board:saved", file=name))

    def _write(self, name: str, content: bytes, is_new: bool = False) -> bool:
        try:
            self._shelf.write(name, content, self._download, is_new)
        except FileExistsError:
            raise
        except OSError as error:
            self._tell("problem", self._words("board:unsaved", cause=error.strerror))
            return False
        return True

    def _on_load(self, file: str, contents: list[bytes] | None = None) -> None:
        """Load a file from the shelf, or one whose content the browser has sent."""
        if not (contents or self._shelf.has(file)):
            file = with_suffix(file, ".json")
        with inside(file):
            content = contents[0] if contents else self._shelf.read(file)
            self._load(parse_data(content, is_toml=file.lower().endswith(".toml")), file)
