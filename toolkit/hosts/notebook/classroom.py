"""The classroom: pick a game, and then its lesson, puzzles, board, explorer or set-up."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ipywidgets import VBox

from toolkit.files.reading import FilePath
from toolkit.screens.classroom.screen import Lobby
from toolkit.screens.reruns import close_when_rerun
from toolkit.screens.screen import PageWidget
from toolkit.screens.shelves import DeviceShelf, FolderShelf, Shelf


class Classroom(VBox):  # type: ignore[misc]
    """All that `boardlab present` shows, in a notebook. It opens on a game if one is named."""

    def __init__(self, game: str | None = None, *, lang: str = "en") -> None:
        super().__init__()
        self.add_class("bl-classroom")
        self._lobby = Lobby(game, lang, self._make_shelf(), self._put_on_stage)
        self._put_on_stage(None)
        close_when_rerun(self)

    _make_shelf: Callable[[], Shelf] = FolderShelf

    def _put_on_stage(self, activity: PageWidget | None) -> None:
        self.children = (self._lobby, activity) if activity else (self._lobby,)

    def close(self) -> None:
        """Take it and all its activities off the page and out of the kernel."""
        if hasattr(self, "_lobby"):
            self._lobby.close()
        if self.comm:
            self.layout.close()
        super().close()


class Presenter(Classroom):
    """It fills the window, and its visitor reaches no file but the given lessons."""

    _make_shelf = DeviceShelf

    def __init__(self, game: str | None, lang: str, lessons: Sequence[FilePath]) -> None:
        super().__init__(game, lang=lang)
        self.add_class("bl-presenting")
        self._lobby.offer(lessons)
