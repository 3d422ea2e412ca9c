"""The part of a board that marks and lists a game's lines. It names no move: any may be secret."""

from typing import Any

from toolkit.records.node import Node
from toolkit.screens.board.table import Table
from toolkit.screens.position.screen import PositionScreen


class Variations:
    def __init__(self, screen: PositionScreen, table: Table) -> None:
        self._screen = screen
        self._table = table
        self._ends: list[Node] = []  # of the lines that were last listed

    def marks(self) -> list[tuple[int, str]]:
        """For the slider: the moves of this line that have a comment, or others in their place."""
        marks = []
        for node in self._table.record.node.line():
            marks += [(node.depth, "comment")] * bool(node.comment)
            if len(node.children) > bool(node.next):
                marks.append(((node.next or node).depth, "variation"))
        return marks

    def on_next_mark(self) -> None:
        """After the last comes the first."""
        record = self._table.record
        if numbers := [number for number, _ in self.marks()]:
            number = next((each for each in numbers if each > record.node.depth), numbers[0])
            record.visit(record.node.line()[number])
            self._table.is_paused = True

    def on_open_lines(self) -> None:
        record, rows = self._table.record, []
        here, self._ends = record.node.line()[-1], []
        # On the way to each node:
        forks, comments = {record.root: 0}, {record.root: int(bool(record.root.comment))}
        for node in record.root.walk():
            for index, child in enumerate(node.children.values()):
                forks[child] = child.depth if index else forks[node]
                comments[child] = comments[node] + bool(child.comment)
            if not node.children:
                self._ends.append(node)
                rows.append(self._row(node, forks[node], comments[node]) | {"isHere": node is here})
        self._screen.dialog = {"name": "lines", "lines": rows}

    def _row(self, end: Node, fork: int, comments: int) -> dict[str, Any]:
        words = self._screen.words
        parts = [
            words("line:from", number=str(fork)) if fork else words("line:first"),
            words("line:finished" if end.state.to_move is None else "line:ends", at=str(end.depth)),
            words("line:comments", count=comments) if comments else "",
        ]
        return {"text": " · ".join(filter(None, parts))}

    def on_line(self, index: int) -> None:
        table, end = self._table, self._ends[index]
        if end.path()[0] is table.record.root:
            table.record.visit(end)
            table.is_paused = True
            self._screen.tell("done", self._screen.words("line:arrived"))
