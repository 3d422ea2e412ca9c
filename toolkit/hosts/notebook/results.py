"""`tk.Results`."""

from typing import Any

from toolkit.files.reading import FilePath
from toolkit.files.writing import write_whole
from toolkit.hosts.notebook.cells import next_origin
from toolkit.hosts.notebook.widget import ScreenWidget
from toolkit.screens.classroom.results import ResultsScreen
from toolkit.storage.stores import FolderStore
from toolkit.web.assets import script, styles


class Results(ScreenWidget):
    """A class's marks by rule, from the hand-ins in a folder and its subfolders.

    Files that you choose in the page are added, and copies are kept in `boardlab-results/`.

    >>> import toolkit as tk
    >>> tk.Results("hand-ins").save("marks.csv")  # doctest: +SKIP
    """

    _esm = script("results.js")
    _css = styles("results.css")

    screen: ResultsScreen

    def __init__(self, folder: FilePath | None = None, *, lang: str = "en", **traits: Any) -> None:
        super().__init__(ResultsScreen(folder, FolderStore(), next_origin(), lang), **traits)

    @property
    def problems(self) -> list[str]:
        """Each file that was left out, and why."""
        return list(self.screen.problems)

    def save(self, path: FilePath, lesson: str | None = None) -> None:
        """Write the results of one lesson as CSV. The default is the lesson on show."""
        write_whole(path, self.screen.csv(lesson))
