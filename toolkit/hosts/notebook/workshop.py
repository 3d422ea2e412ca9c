"""`tk.Workshop`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from toolkit.catalog.registry import load
from toolkit.files.reading import FilePath
from toolkit.files.writing import write_whole
from toolkit.hosts.notebook.cells import next_origin
from toolkit.hosts.notebook.widget import ScreenWidget
from toolkit.model.game import Game
from toolkit.screens.editor.workshop import WorkshopScreen
from toolkit.storage.stores import FolderStore
from toolkit.web.assets import script, styles


class Workshop(ScreenWidget):
    """Build freely and watch the score, in a game that has a workshop.

    It may start from a position or its file. What is built is kept and offered again, as a
    board's game is, unless `keep` is False.

    >>> import toolkit as tk
    >>> sum(tk.Workshop("karesansui", keep=False).score_sheet().values())
    0
    """

    _esm = script("workshop.js")
    _css = styles()

    screen: WorkshopScreen

    def __init__(
        self,
        game: Game[Any] | str,
        position: Mapping[str, Any] | FilePath | None = None,
        *,
        lang: str = "en",
        keep: bool = True,
        **traits: Any,
    ) -> None:
        game = game if isinstance(game, Game) else load(game)
        origin = next_origin() if keep else None
        super().__init__(WorkshopScreen(game, position, FolderStore(), origin, lang), **traits)

    @property
    def position(self) -> dict[str, Any]:
        """What has been built, as P1's part of a position. The game accepts it if it is legal."""
        return self.screen.position

    def score_sheet(self) -> dict[str, int]:
        """The points of what has been built, by rule id."""
        return self.screen.record.state.score_sheet(0)

    def svg(self) -> str:
        """What has been built, as a picture."""
        return self.screen.content(".svg").decode()

    def save(self, path: FilePath) -> None:
        """Save a picture if the name ends in `.svg`, and otherwise a position."""
        write_whole(path, self.screen.content(Path(path).suffix.lower()))
