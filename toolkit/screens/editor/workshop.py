"""A workshop: build freely, and watch the score."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from toolkit.catalog.registry import load
from toolkit.files.reading import FilePath, read_data
from toolkit.files.writing import json_bytes, write_whole
from toolkit.inputs.errors import InvalidInput, inside
from toolkit.model.editor import HasWorkshop
from toolkit.model.errors import ImpossiblePosition
from toolkit.model.game import Game
from toolkit.records.record import Record
from toolkit.screens.editor.screen import BenchWidget
from toolkit.screens.reruns import next_origin
from toolkit.storage.stores import FolderStore
from toolkit.web.assets import script, styles


class Workshop(BenchWidget):
    """For a game, or a game's name, that has one. It may start from a position or its file.

    What is built is kept and offered again, as a board's game is, unless `keep` is False.
    """

    _esm = script("workshop.js")
    _css = styles()
    _kinds = ("workshop",)

    def __init__(
        self,
        game: Game[Any] | str,
        position: Mapping[str, Any] | FilePath | None = None,
        *,
        lang: str = "en",
        keep: bool = True,
    ) -> None:
        game = game if isinstance(game, Game) else load(game)
        if not isinstance(game, HasWorkshop):
            raise InvalidInput(f"{game.name} has no workshop")
        bench = game.workshop()
        if position is None or isinstance(position, Mapping):
            start = bench.new() if position is None else bench.position(position)
        else:
            data = read_data(position)
            with inside(position):
                start = bench.position(data)
        super().__init__(game, start, lang)
        if keep:
            self._keep_in(FolderStore(), next_origin())
        self._show()

    @property
    def position(self) -> dict[str, Any]:
        """What has been built, as P1's part of a position. The game accepts it if it is legal."""
        return self._record.state.to_position()

    def score_sheet(self) -> dict[str, int]:
        return self._record.state.score_sheet(0)

    def svg(self) -> str:
        return self._record.state.svg(self._lang)

    def save(self, path: FilePath) -> None:
        """As a picture if the name ends in `.svg`, and otherwise as a position."""
        write_whole(path, self._content(Path(path).suffix.lower()))

    def _legality(self) -> tuple[bool, str]:
        try:
            self._game.position(self.position)
        except InvalidInput as problem:
            cause = problem.text(self._lang) if isinstance(problem, ImpossiblePosition) else problem
            return False, self._words("board:illegal-position", cause=str(cause).rstrip(".。"))
        return True, self._words("board:legal-position")

    def _content(self, suffix: str) -> bytes:
        return self.svg().encode() if suffix == ".svg" else json_bytes(self.position)

    def _load(self, data: dict[str, Any], file: str) -> None:
        self._replace(self._game, Record(self._record.state.game.position(data)))
        self._tell("done", self._words("board:loaded-position", file=file))
