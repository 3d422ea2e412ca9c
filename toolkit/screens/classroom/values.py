"""The part of a classroom's board that shows the value of each move."""

from typing import Any

from toolkit.records.node import Node
from toolkit.screens.board.screen import BoardScreen
from toolkit.screens.classroom.vote import rating
from toolkit.screens.task import Task
from toolkit.search.open_hand import rate_moves
from toolkit.search.verdicts import Verdict
from toolkit.search.work import Work

MOST_RATED = 5


class MoveValues:
    def __init__(self, board: BoardScreen) -> None:
        self._board = board
        self.is_on = False
        self.wants_open_hands = False
        self._rated: tuple[Node, bool] | None = None  # the node, and whether hands were open
        self._verdicts: dict[str, Verdict] = {}

    @property
    def is_open_hand(self) -> bool:
        """Such values would tell of any secret that is not on show."""
        return self.wants_open_hands and self._board.table.privacy.sees_all

    def rows(self) -> list[dict[str, Any]] | None:
        """The best moves, once they are known. Asking for them starts the search."""
        board = self._board
        if not (self.is_on and board.coach.may_advise):
            return None
        wanted = board.node, self.is_open_hand
        if self._rated != wanted and not board.task:
            board.begin(Task(self._rate(*wanted), "task:searching", when_stopped=self._turn_off))
        if self._rated != wanted:
            return None
        best = list(self._verdicts)[:MOST_RATED]
        return [rating(board.state, move, self._verdicts, board.words) for move in best]

    def _rate(self, node: Node, is_open_hand: bool) -> Work[None]:
        self._verdicts = yield from rate_moves(node.state, is_open_hand)
        self._rated = node, is_open_hand

    def _turn_off(self) -> None:
        self.is_on = False
