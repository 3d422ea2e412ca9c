"""What the workshop and the set-up share: building freely, with undo, saving and loading."""

import re
from collections.abc import Iterator
from typing import Any

from toolkit.files.writing import json_bytes
from toolkit.model.game import Game, State
from toolkit.records.node import Node
from toolkit.records.record import Record
from toolkit.screens.autosave import Autosave
from toolkit.screens.dialogs import LoadDialog, SaveDialog
from toolkit.screens.position.frame import make_frame
from toolkit.screens.position.screen import PositionScreen
from toolkit.screens.position.telling import Viewpoint
from toolkit.screens.screen import Frame
from toolkit.storage.kept_work import KeptFile, KeptWork, Snapshot
from toolkit.storage.stores import Store

_STEPPER = re.compile(r" [+-]\d+$")  # as in "gems +1", which is meant to be clicked many times


class EditorScreen(PositionScreen):
    """`draft` is a state of a game for one, whose moves put the pieces of `target` anywhere.

    It is its own `Document`. Without an `origin`, nothing is kept.
    """

    kinds: tuple[str, ...]

    def __init__(
        self, target: Game[Any], draft: State, store: Store, origin: str | None, lang: str
    ) -> None:
        super().__init__(lang)
        self.target = target
        self.record = Record(draft)
        self.edits = 0
        self._earlier: list[tuple[Game[Any], Record]] = []  # what was here before each `replace`
        self.autosave = Autosave(self, self, KeptWork(store, origin) if origin else None)
        self.save_dialog = SaveDialog(self, store, self.content)
        load_dialog = LoadDialog(self, store, self.load, self.autosave)
        self.parts += [self.autosave, self.save_dialog, load_dialog]
        self.autosave.find_offer()

    # What each editor writes for itself

    def legality(self) -> tuple[bool, str]:
        """Whether a game could start from what has been built, and that in words."""
        raise NotImplementedError

    def load(self, data: dict[str, Any], file: str) -> None:
        raise NotImplementedError

    # Building

    @property
    def node(self) -> Node:
        return self.record.node

    @property
    def position(self) -> dict[str, Any]:
        return self.record.state.to_position()

    def content(self, suffix: str) -> bytes:
        if suffix == ".svg":
            return self.record.state.svg(self.lang).encode()
        return json_bytes(self.position)

    def compose_position(self) -> Frame:
        viewpoint = Viewpoint(0, self.lang, is_narrow=self.is_narrow)
        frame = make_frame(self.node, viewpoint, True, self.playback)
        is_legal, legality = self.legality()
        return frame | {
            "isDue": False,
            "canUndo": bool(self.node.parent or self._earlier),
            "canRedo": self.node.next is not None,
            "isLegal": is_legal,
            "legality": legality,
            "offers": self.autosave.offers(),
            "repeats": [move for move in frame["previews"] if _STEPPER.search(move)],
        }

    def replace(self, target: Game[Any], draft: State) -> None:
        self._earlier.append((self.target, self.record))
        self.target, self.record = target, Record(draft)

    def on_move(self, move: str) -> None:
        self.record.play(move)
        self.edits += _is_change(self.node)

    # Keeping and resuming

    @property
    def is_untouched(self) -> bool:
        return not (self.edits or self._earlier)

    def snapshot(self) -> Snapshot:
        return Snapshot(self.target.name, self.kinds[0], "person", self.position)

    def to_offer(self, own: KeptFile | None, others: Iterator[KeptFile]) -> KeptFile | None:
        return own

    def describe(self, kept: KeptFile) -> str:
        return ""

    def resume(self, kept: KeptFile) -> bool:
        self.load(kept.data, kept.name.file)
        self.tell("done", self.words("kept:resumed-position"))
        return True

    # Picking up a tool is a move too, but undo and redo go from one change to the next.

    def on_undo(self) -> None:
        if self._earlier and not self.node.parent:
            self.target, self.record = self._earlier.pop()
            return
        while self.node.parent and not _is_change(self.node):
            self.record.undo()
        self.record.undo()
        self.tell("info", self.words("board:undone"))

    def on_redo(self) -> None:
        self.record.redo()
        while self.node.next and not _is_change(self.node):
            self.record.redo()

    def on_clicker(self, by: int) -> None:
        (self.on_undo if by < 0 else self.on_redo)()


def _is_change(node: Node) -> bool:
    return not all(event.routine for event in node.events)
