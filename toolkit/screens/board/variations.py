"""The part of a board that lists a game's lines. It names no move, since any might be a secret."""

from typing import Any

from toolkit.records.node import Node
from toolkit.screens.board.table import Table
from toolkit.screens.position.screen import PositionScreen


class Variations:
    def __init__(self, screen: PositionScreen, table: Table) -> None:
        self._screen = screen
        self._table = table
        self._ends: list[Node] = []  # of the lines that were last listed

    @property
    def exist(self) -> bool:
        return any(len(node.children) > bool(node.next) for node in self._table.record.node.line())

    def on_open_lines(self) -> None:
        record, rows = self._table.record, []
        here, self._ends = record.node.line()[-1], []
        forks, comments = {record.root: 0}, {record.root: 0}  # on the way to each node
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
