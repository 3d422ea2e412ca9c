"""What the workshop and the set-up share: building freely, with undo, saving and loading."""

from __future__ import annotations

import re
from typing import Any

from toolkit.model.game import Game, State
from toolkit.records.node import Node
from toolkit.records.record import Record
from toolkit.screens.autosave import KeepingWidget, Keepsake
from toolkit.screens.position.frame import Viewpoint, make_frame
from toolkit.storage.kept_work import Found

_STEPPER = re.compile(r" [+-]\d+$")  # as in "gems +1", which is meant to be clicked many times


class BenchWidget(KeepingWidget):
    """`draft` is a state of a game for one, whose moves put the pieces of `game` anywhere."""

    def __init__(self, game: Game[Any], draft: State, lang: str) -> None:
        self._game = game
        self._record = Record(draft)
        self._earlier: list[tuple[Game[Any], Record]] = []  # what was here before each `_replace`
        super().__init__(lang)

    def _legality(self) -> tuple[bool, str]:
        """Whether a game could start from what has been built, and that in words."""
        raise NotImplementedError

    @property
    def _node(self) -> Node:
        return self._record.node

    def _compose(self) -> dict[str, Any]:
        frame = make_frame(self._node, Viewpoint(0, self._lang), True, self._playback)
        is_legal, legality = self._legality()
        return frame | {
            "isDue": False,
            "canUndo": bool(self._node.parent or self._earlier),
            "canRedo": self._node.next is not None,
            "isLegal": is_legal,
            "legality": legality,
            "dialog": self._take_dialog(),
            "offers": self._offers(),
            "repeats": [move for move in frame["previews"] if _STEPPER.search(move)],
        }

    def _replace(self, game: Game[Any], record: Record) -> None:
        self._earlier.append((self._game, self._record))
        self._game, self._record = game, record
        self._touch()

    def _on_move(self, move: str) -> None:
        self._record.play(move)
        if _is_change(self._node):
            self._touch()

    def _keepsake(self) -> Keepsake:
        position = self._record.state.to_position()
        return Keepsake(None, self._game.name, self._kinds[0], "person", position)

    def _describe(self, found: Found) -> str:
        return ""

    def _resume(self, found: Found) -> bool:
        self._load(found.data, found.kept.file)
        self._tell("done", self._words("kept:resumed-position"))
        return True

    # Picking up a tool is a move too, but undo and redo go from one change to the next.

    def _on_undo(self) -> None:
        if self._earlier and not self._node.parent:
            self._game, self._record = self._earlier.pop()
            return
        while self._node.parent and not _is_change(self._node):
            self._record.undo()
        self._record.undo()
        self._tell("info", self._words("board:undone"))

    def _on_redo(self) -> None:
        self._record.redo()
        while self._node.next and not _is_change(self._node):
            self._record.redo()

    def _on_clicker(self, by: int) -> None:
        (self._on_undo if by < 0 else self._on_redo)()


def _is_change(node: Node) -> bool:
    return not all(event.routine for event in node.events)
