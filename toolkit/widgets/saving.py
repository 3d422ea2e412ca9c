"""The Save and Load dialogs of a widget. A request that fails leaves its dialog open."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from toolkit.core.errors import InvalidInput
from toolkit.core.files import inside, parse_data, read_data
from toolkit.widgets.table import TableWidget

MOST_FILES_LISTED = 200


class SavingWidget(TableWidget):
    _dialog: dict[str, Any] | None = None

    def _save(self, path: Path) -> None:
        raise NotImplementedError

    def _load(self, data: dict[str, Any], file: str) -> None:
        raise NotImplementedError

    def _take_dialog(self) -> dict[str, Any] | None:
        """The dialog that the page should open now. It is sent once."""
        dialog, self._dialog = self._dialog, None
        return dialog

    def _on_open_save(self, suffix: str = ".json") -> None:
        name, number = self._node.state.game.name, 1
        while Path(f"{name}-{number}{suffix}").exists():
            number += 1
        file, folder = f"{name}-{number}{suffix}", Path.cwd().name
        self._dialog = {"name": "save", "file": file, "folder": folder, "suffix": suffix}

    def _on_open_load(self) -> None:
        files = sorted(path.name for path in Path().glob("[!.]*.json"))
        self._dialog = {"name": "load", "files": files[:MOST_FILES_LISTED]}

    def _on_save(self, file: str, suffix: str = ".json", replace: bool = False) -> None:
        path = _with_suffix(file, suffix)
        try:
            if path.exists() and not replace:
                self._tell("confirm", self._words("board:exists", file=str(path)))
                return
            self._save(path)
        except OSError as error:
            cause = error.strerror if path.parent.is_dir() else f"there is no folder {path.parent}"
            self._tell("problem", self._words("board:unsaved", cause=cause))
        else:
            self._tell("done", self._words("board:saved", file=str(path)))

    def _on_load(self, file: str, content: bytes | None = None) -> None:
        """Load a file of the kernel's, or one whose content the browser has sent."""
        if content is None:
            data = read_data(file if Path(file).is_file() else _with_suffix(file, ".json"))
        with inside(file):
            self._load(data if content is None else parse_data(content), file)


def _with_suffix(typed: str, suffix: str) -> Path:
    name = typed.strip()
    if not name:
        raise InvalidInput("give the file a name")
    return Path(name if name.lower().endswith(suffix) else name + suffix).expanduser()
