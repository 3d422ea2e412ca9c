"""A widget that keeps its user's work as they go, and offers what was left unfinished."""

from __future__ import annotations

from collections.abc import Hashable
from contextlib import suppress
from typing import Any, ClassVar, NamedTuple

from toolkit.inputs.errors import InvalidInput, inside
from toolkit.screens.file_dialogs import SavingWidget
from toolkit.screens.shelves import Shelf
from toolkit.storage.kept_work import Found, Keeper
from toolkit.storage.stores import Store


class Keepsake(NamedTuple):
    """The arguments of `Keeper.keep`."""

    work: Hashable
    game: str
    kind: str
    seats: str
    data: dict[str, Any]


class KeepingWidget(SavingWidget):
    """Nothing is kept until a person has changed something, so a mere widget leaves no file."""

    _kinds: ClassVar[tuple[str, ...]]  # of the kept files that it can go on from

    _keeper: Keeper | None = None
    _offered: Found | None = None
    _is_in_use = False
    _last_kept: object = None  # the node at which the work was last kept
    _trouble: str | None = None  # why it cannot be kept, until the user has read that
    _has_warned = False

    def _keepsake(self) -> Keepsake:
        """The work as it is now."""
        raise NotImplementedError

    def _resume(self, found: Found) -> bool:
        """Go on from kept work. Whether that could be done."""
        raise NotImplementedError

    def _describe(self, found: Found) -> str:
        raise NotImplementedError

    def _to_offer(self, found: list[Found]) -> Found | None:
        """The latest that this cell's widget kept."""
        origin = self._keeper and self._keeper.origin
        return next((each for each in found if each.kept.origin == origin), None)

    def _keep_in(self, store: Store, origin: str) -> None:
        self._keeper = Keeper(store, origin)
        self._offered = self._to_offer(self._find())

    def _use(self, shelf: Shelf) -> None:
        super()._use(shelf)
        self._keep_in(shelf.store, shelf.origin)

    def _find(self) -> list[Found]:
        game = self._node.state.game.name
        return list(self._keeper.find(game, self._kinds)) if self._keeper else []

    # Keeping

    def _touch(self) -> None:
        """A person has changed the work, and so has turned down the offer."""
        self._is_in_use, self._offered, self._last_kept = True, None, None

    def _answer(self) -> None:
        super()._answer()
        self._keep()  # only now, so that the click does not wait for the disk

    def _keep(self) -> None:
        if not (self._keeper and self._is_in_use) or self._last_kept is self._node:
            return
        self._last_kept, before = self._node, (self._trouble, self._offered)
        try:
            self._keeper.keep(*self._keepsake())
            self._trouble = None
        except Exception as error:  # a user's own game may fail too, and play must go on
            if not self._has_warned:
                self._trouble = getattr(error, "strerror", None) or repr(error)
            self._has_warned, self._last_kept = True, None
        if self._offered and not self._keeper.holds(self._offered.kept):
            self._offered = None
        if (self._trouble, self._offered) != before:
            super()._answer()

    # Offering

    def _offers(self) -> list[dict[str, Any]]:
        """Cards beside the board, each with a text and buttons. They stay until answered."""
        words, cards = self._words, []
        if self._offered:
            buttons = [{"action": "resume", "file": self._offered.kept.file}, {"action": "decline"}]
            title = words(f"kept:{self._offered.kept.kind}")
            cards.append({"title": title, "buttons": buttons, **self._row(self._offered)})
        if self._trouble:
            text = words("kept:trouble", cause=self._trouble)
            cards.append({"text": text, "buttons": [{"action": "noted"}], "isProblem": True})
        return cards

    def _row(self, found: Found) -> dict[str, Any]:
        """It tells no move, since any might be a secret."""
        return {"file": found.kept.file, "text": self._describe(found), "time": found.time}

    def _on_open_load(self) -> None:
        super()._on_open_load()
        if self._dialog:
            self._dialog["kept"] = [self._row(each) for each in self._find()]

    def _on_resume(self, file: str) -> None:
        """The work moves to a file of this widget's own, as another may still be writing that."""
        self._offered = None
        found = next((each for each in self._find() if each.kept.file == file), None)
        if not (found and self._keeper):
            raise InvalidInput(self._words("kept:gone"))
        with inside(file):
            if not self._resume(found):
                return
        self._touch()
        with suppress(OSError):  # the old file then stays, and `_keep` tells the user
            self._keeper.keep(*self._keepsake())
            self._keeper.drop(found.kept)

    def _on_decline(self) -> None:
        self._offered = None

    def _on_noted(self) -> None:
        self._trouble = None
