"""The part of a classroom's board that plays a line of the record by itself."""

from toolkit.records.node import Node
from toolkit.screens.board.screen import BoardScreen


class Autoplay:
    def __init__(self, board: BoardScreen) -> None:
        self._board = board
        self._end: Node | None = None

    @property
    def is_on(self) -> bool:
        """It stops for good at the end of its line, or once the board has left that."""
        node = self._board.node
        if self._end and self._end not in node.line()[node.depth + 1 :]:
            self.stop()
        return self._end is not None

    def play(self, start: Node, end: Node) -> None:
        self._board.table.record.visit(end)  # so that redo leads there
        self._board.table.record.visit(start)
        self._end = end

    def stop(self) -> None:
        self._end = None

    def on_autoplay(self) -> None:
        board = self._board
        if self.is_on:
            self.stop()
            return
        line = board.table.record.node.line()
        self.play(line[0] if board.node is line[-1] else board.table.record.node, line[-1])
        board.table.is_paused, board.task = True, None
