"""`tk.Classroom`."""

from typing import Any

from ipywidgets import VBox

from toolkit.hosts.notebook.board import Board
from toolkit.hosts.notebook.cells import close_when_rerun, notebook_name
from toolkit.hosts.notebook.explorer import Explorer
from toolkit.hosts.notebook.lesson import Lesson
from toolkit.hosts.notebook.practice import Practice
from toolkit.hosts.notebook.results import Results
from toolkit.hosts.notebook.widget import BoardlabWidget, ScreenWidget
from toolkit.screens.classroom.board import ClassBoardScreen
from toolkit.screens.classroom.results import ResultsScreen
from toolkit.screens.classroom.screen import ClassroomScreen
from toolkit.screens.editor.setup import SetupScreen
from toolkit.screens.explorer.screen import ExplorerScreen
from toolkit.screens.lesson.practice import PracticeScreen
from toolkit.screens.lesson.screen import LessonScreen
from toolkit.screens.screen import Screen
from toolkit.storage.stores import FolderStore
from toolkit.web.assets import script, styles


class Lobby(ScreenWidget):
    _esm = script("lobby.js")
    _css = styles("lobby.css")


class Setup(ScreenWidget):
    _esm = script("setup.js")
    _css = styles()


WIDGETS: dict[type[Screen], type[ScreenWidget]] = {
    LessonScreen: Lesson,
    PracticeScreen: Practice,
    ClassBoardScreen: Board,
    ExplorerScreen: Explorer,
    SetupScreen: Setup,
    ResultsScreen: Results,
}


class Classroom(BoardlabWidget, VBox):  # type: ignore[misc]
    """All that `boardlab present` shows, in a notebook. It opens on a game if one is named.

    >>> import toolkit as tk
    >>> room = tk.Classroom("khiva")
    >>> room.lang = "ja"
    """

    screen: ClassroomScreen

    def __init__(self, game: str | None = None, *, lang: str = "en", **traits: Any) -> None:
        origin = f"{notebook_name()} classroom"
        self._carry(ClassroomScreen(game, FolderStore(), origin, lang, ()), traits)

    def _carry(self, screen: ClassroomScreen, traits: dict[str, Any]) -> None:
        super().__init__(screen, **traits)
        self.add_class("bl-classroom")
        self._activities: dict[Screen, ScreenWidget] = {}
        self._lobby = Lobby(screen)
        screen.show = self._show
        self._show()
        close_when_rerun(self)

    def _show(self) -> None:
        """Each activity keeps its widget for as long as the classroom keeps its screen."""
        widgets, activity = self._activities, self.screen.shown_activity
        if activity and activity not in widgets:
            widgets[activity] = WIDGETS[type(activity)].carrying(activity)
        self.children = (self._lobby, widgets[activity]) if activity else (self._lobby,)
        for replaced in widgets.keys() - self.screen.opened.values():
            widgets.pop(replaced).close()
        self._lobby.show()
        self.follow_screen()

    def close(self) -> None:
        """Take it and all its activities off the page and out of the kernel."""
        if hasattr(self, "_lobby"):
            for widget in (self._lobby, *self._activities.values()):
                widget.close()
        super().close()
