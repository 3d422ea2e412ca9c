"""A board that opens on the review of a game."""

from __future__ import annotations

from toolkit.inputs.errors import InvalidInput
from toolkit.records.record import Record
from toolkit.screens.board.screen import Board
from toolkit.screens.reruns import close_when_rerun


class Review(Board):
    """Go over the line that a record is on, to its end. Every secret is shown."""

    def __init__(self, record: Record, *, lang: str = "en") -> None:
        if not isinstance(record, Record):
            found = type(record).__name__
            raise InvalidInput(f"expected a record, such as board.record; found {found}")
        if len(record.node.line()) == 1:
            raise InvalidInput("the record has no moves to review")
        super().__init__(record, lang=lang, see_all=True)
        self._offered = None  # it is here for this record
        close_when_rerun(self)
        self._on_review()
        self._show()
