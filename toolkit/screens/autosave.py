"""The part of a screen that keeps a user's work as they go, and offers what was left unfinished."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Protocol

from toolkit.inputs.errors import InvalidInput, inside
from toolkit.records.record import Record
from toolkit.screens.position.screen import PositionScreen
from toolkit.storage.kept_work import KeptFile, KeptWork, Snapshot

MOST_COMPARED = 50  # kept files that are read when a screen opens; Load lists the rest


class Document(Protocol):
    """What is worked on: a board's game, or an editor's position."""

    kinds: tuple[str, ...]  # of the kept files that it can go on from
    edits: int  # how often a person has changed it

    @property
    def record(self) -> Record:
        """The piece of work at hand. Each gets a file of its own, so that earlier ones stay."""

    @property
    def is_untouched(self) -> bool:
        """Whether it is still as the screen opened with it."""

    def snapshot(self) -> Snapshot: ...

    def resume(self, kept: KeptFile) -> bool:
        """Go on from kept work. Whether that could be done."""

    def describe(self, kept: KeptFile) -> str:
        """A line about kept work. It tells no move, since any might be a secret."""

    def to_offer(self, own: KeptFile | None, others: Iterator[KeptFile]) -> KeptFile | None:
        """Which to offer, of this screen's latest work and all the rest, the latest first."""


class Autosave:
    """Nothing is kept until a person has changed it, so mere browsing leaves no file.

    Without `kept`, nothing is kept or offered.
    """

    def __init__(self, screen: PositionScreen, document: Document, kept: KeptWork | None) -> None:
        self._screen = screen
        self._document = document
        self._kept = kept
        self._in_use: set[Record] = set()
        self._edits_seen = 0
        self._last_kept: object = None  # the node at which the work was last kept
        self._trouble: str | None = None  # why it cannot be kept, until the user has read that
        self._has_warned = False
        self.offered: KeptFile | None = None
        screen.after_answer.append(self._keep)

    def find_offer(self) -> None:
        found = self._find()
        own = (each for each in found if self._kept and each.name.origin == self._kept.origin)
        latest = next((each for each in own if each.data), None)
        self.offered = self._document.to_offer(latest, iter(found[:MOST_COMPARED]))

    def _find(self) -> list[KeptFile]:
        game, kinds = self._screen.game.name, self._document.kinds
        return self._kept.find(game, kinds, self._document.record) if self._kept else []

    # Keeping

    def keep_from_now_on(self) -> None:
        self._in_use.add(self._document.record)
        self._last_kept = None
        self._keep()

    def _keep(self) -> None:
        document, node = self._document, self._screen.node
        if document.edits != self._edits_seen:
            self._edits_seen, self._last_kept = document.edits, None
            self._in_use.add(document.record)
        if not self._kept or document.record not in self._in_use or self._last_kept is node:
            return
        self._last_kept, before = node, (self._trouble, self.offered)
        try:
            self._kept.keep(document.record, document.snapshot())
            self._trouble = None
        except Exception as error:  # a user's own game may fail too, and play must go on
            if not self._has_warned:
                self._trouble = getattr(error, "strerror", None) or repr(error)
            self._has_warned, self._last_kept = True, None
        if self.offered and not self._kept.holds(self.offered.name):
            self.offered = None
        if (self._trouble, self.offered) != before:
            self._screen.guarded(self._screen.draw)

    # Offering

    def offers(self) -> list[dict[str, Any]]:
        """Cards beside the board, each with a text and buttons. They stay until answered."""
        words, cards = self._screen.words, []
        if (
            not self._document.is_untouched
        ):  # whoever has begun something else has turned the offer down
            self.offered = None
        if kept := self.offered:
            buttons = [{"action": "resume", "file": kept.name.file}, {"action": "decline"}]
            title = words(f"kept:{kept.name.kind}")
            cards.append({"title": title, "buttons": buttons, **self._row(kept)})
        if self._trouble:
            text = words("kept:trouble", cause=self._trouble)
            cards.append({"text": text, "buttons": [{"action": "noted"}], "isProblem": True})
        return cards

    def listing(self, most: int) -> dict[str, Any]:
        """What could be resumed, for the Load dialog."""
        found = self._find()
        return {"kept": [self._row(each) for each in found[:most]], "hasOlder": len(found) > most}

    def _row(self, kept: KeptFile) -> dict[str, Any]:
        text = self._document.describe(kept) if kept.data else self._screen.words("kept:damaged")
        return {"file": kept.name.file, "text": text, "time": kept.time}

    def _named(self, file: str) -> tuple[KeptWork, KeptFile]:
        found = next((each for each in self._find() if each.name.file == file), None)
        if not (found and self._kept):
            raise InvalidInput(self._screen.words("kept:gone"))
        return self._kept, found

    def on_resume(self, file: str) -> None:
        """The work moves to a file of this screen's own, as another may still be writing that."""
        self.offered, document = None, self._document
        kept, found = self._named(file)
        with inside(file):
            found.read()  # which says what is wrong with it
            if not document.resume(found):
                return
        self._in_use.add(document.record)
        with suppress(OSError):  # the old file then stays, and `_keep` tells the user
            kept.keep(document.record, document.snapshot())
            kept.drop(found.name)

    def delete(self, file: str) -> None:
        kept, found = self._named(file)
        kept.drop(found.name)
        if self.offered and self.offered.name == found.name:
            self.offered = None

    def on_decline(self) -> None:
        self.offered = None

    def on_noted(self) -> None:
        self._trouble = None
