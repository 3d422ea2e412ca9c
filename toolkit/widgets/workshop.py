"""A workshop: build freely, and watch the score."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from toolkit.core.errors import InvalidInput
from toolkit.core.files import FilePath, inside, read_data, write_json, write_whole
from toolkit.core.game import Game
from toolkit.core.history import Node
from toolkit.core.record import Record
from toolkit.core.registry import load
from toolkit.widgets.assets import script, styles
from toolkit.widgets.frame import Outlook, make_frame
from toolkit.widgets.saving import SavingWidget


class Workshop(SavingWidget):
    """For a game, or a game's name, that has one. It may start from a position or its file."""

    _esm = script("workshop.js")
    _css = styles()

    def __init__(
        self,
        game: Game[Any] | str,
        position: Mapping[str, Any] | FilePath | None = None,
        *,
        lang: str = "en",
    ) -> None:
        self._game = game if isinstance(game, Game) else load(game)
        bench = self._game.workshop()
        if bench is None:
            raise InvalidInput(f"{self._game.name} has no workshop")
        if position is None or isinstance(position, Mapping):
            start = bench.new() if position is None else bench.position(position)
        else:
            data = read_data(position)
            with inside(position):
                start = bench.position(data)
        self._record = Record(start)
        self._earlier: list[Record] = []  # what was on the bench before each Load
        super().__init__(lang)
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
        if Path(path).suffix.lower() == ".svg":
            write_whole(path, self.svg().encode())
        else:
            write_json(path, self.position)

    @property
    def _node(self) -> Node:
        return self._record._node

    def _compose(self) -> dict[str, Any]:
        frame = make_frame(self._node, Outlook(0, self._lang), True, self._playback)
        return frame | {
            "isDue": False,
            "canUndo": bool(self._node.parent or self._earlier),
            "canRedo": self._node.next is not None,
            "legality": self._legality(),
            "dialog": self._take_dialog(),
        }

    def _legality(self) -> str:
        try:
            self._game.position(self.position)
        except InvalidInput as problem:
            return self._words(
                "board:illegal-position", cause=str(problem).removeprefix("players[0]: ")
            )
        return self._words("board:legal-position")

    def _on_move(self, move: str) -> None:
        self._record.play(move)

    # Picking up a tool is a move too, but undo and redo go from one change to the next.

    def _on_undo(self) -> None:
        if self._earlier and not self._node.parent:
            self._record = self._earlier.pop()
            return
        while self._node.parent and not _is_change(self._node):
            self._record.undo()
        self._record.undo()
        self._tell("info", self._words("board:undone"))

    def _on_redo(self) -> None:
        self._record.redo()
        while self._node.next and not _is_change(self._node):
            self._record.redo()

    def _save(self, path: Path) -> None:
        self.save(path)

    def _load(self, data: dict[str, Any], file: str) -> None:
        loaded = Record(self._record.state.game.position(data))
        self._earlier.append(self._record)
        self._record = loaded
        self._tell("done", self._words("board:loaded-position", file=file))


def _is_change(node: Node) -> bool:
    return not all(event.routine for event in node.events)
