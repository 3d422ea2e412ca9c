"""A game's history, with variations and comments."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from typing import Any, Protocol, Self
from weakref import WeakSet

from toolkit.files.reading import FilePath, read_data
from toolkit.files.writing import write_json
from toolkit.inputs.errors import InvalidInput, inside
from toolkit.model.game import State
from toolkit.records.node import Node, Row, as_rows, from_rows
from toolkit.records.record_file import ReplayStopped, history_from_data, history_to_data


class Watcher(Protocol):
    def record_changed(self, record: Record) -> None: ...


class Record:
    """A start, every line played from it, and your place among them.

    Playing a different move from an earlier point makes a variation; nothing is overwritten.
    Draws are moves too, so a record replays without any random generator.

    >>> import toolkit as tk
    >>> record = tk.Record(tk.load("tic-tac-toe").new())
    >>> _ = record.play("a1"), record.undo(), record.play("b2")
    >>> record.moves, list(record.lines())
    (['b2'], [['a1'], ['b2']])
    """

    def __init__(self, state: State) -> None:
        if not isinstance(state, State):
            raise InvalidInput(
                f"expected a state, such as game.new(); found {type(state).__name__}"
            )
        self.root = self.node = Node(state)
        self.watchers: WeakSet[Watcher] = WeakSet()  # such as the boards that show it

    @property
    def start(self) -> State:
        """The state before the first move."""
        return self.root.state

    @property
    def state(self) -> State:
        """The state at your place in the record."""
        return self.node.state

    @property
    def moves(self) -> list[str]:
        """The moves from the start to your place."""
        return self.node.moves()

    @property
    def comment(self) -> str:
        """The comment on the last move, or on the start. Assign to it to change it."""
        return self.node.comment

    @comment.setter
    def comment(self, text: str) -> None:
        if not isinstance(text, str):
            raise InvalidInput(f"comment: expected text, found {text!r}")
        self.node.comment = text
        self._arrive(self.node)

    def play(self, move: str) -> State:
        """Make a move and return the new state. An IllegalMove changes nothing."""
        return self._arrive(self.node.play(move))

    def undo(self) -> State:
        """Go back one move, if there is one. The move stays in the record."""
        return self._arrive(self.node.parent or self.node)

    def redo(self) -> State:
        """Go forward one move, if there is one, along the line last visited."""
        return self._arrive(self.node.next or self.node)

    def goto(self, moves: Iterable[str]) -> State:
        """Go to the place that these moves reach from the start. They must be in the record."""
        node = self.root
        for number, move in enumerate(moves, start=1):
            child = node.children.get(node.state.checked(move))
            if child is None:
                raise InvalidInput(f"move {number}: {move!r} is not in the record")
            node = child
        self.visit(node)
        return self.state

    def lines(self) -> Iterator[list[str]]:
        """Every line from the start to its last move, the main line first."""
        return (node.moves() for node in self.root.walk() if not node.children)

    def save(self, path: FilePath) -> None:
        """Write the record as JSON. If that fails, an older file of the name is left whole."""
        write_json(path, self.to_data())

    def to_data(self) -> dict[str, Any]:
        return history_to_data(self.root, self.node)

    @classmethod
    def load(cls, path: FilePath, *, partial: bool = False) -> Self:
        """Read a saved record, checking every move. Raises InvalidInput with place and cause.

        With `partial`, a record with an illegal move opens as the game up to that move.
        """
        data = read_data(path)
        try:
            with inside(path):
                return cls.from_data(data)
        except BrokenRecord as broken:
            if partial:
                return cls._at(broken.record.node)
            call = f"tk.Record.load({os.fspath(path)!r}, partial=True)"
            advice = f"To open the game up to that move, use {call}."
            raise BrokenRecord(f"{broken}. {advice}", broken.record) from None

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        try:
            return cls._at(history_from_data(data))
        except ReplayStopped as stopped:
            complaint, node = stopped.args
            raise BrokenRecord(complaint, cls._at(node)) from None

    @classmethod
    def _at(cls, node: Node) -> Self:
        record = cls(node.state)
        record.root = node.path()[0]
        record.visit(node)
        return record

    def visit(self, node: Node) -> None:
        for step in node.path():
            if step.parent:
                step.parent.next = step
        self._arrive(node)

    def _arrive(self, node: Node) -> State:
        self.node = node
        if self.watchers:
            for watcher in list(self.watchers):
                watcher.record_changed(self)
        return node.state

    def __reduce__(self) -> tuple[Any, ...]:
        """So that a record of any length can be copied, or sent to another process."""
        place = list(self.root.walk()).index(self.node)
        own = ("root", "node", "watchers")
        others = {name: each for name, each in vars(self).items() if name not in own}
        return self._from_rows, (self.start, as_rows(self.root), place), others

    @classmethod
    def _from_rows(cls, start: State, rows: list[Row], place: int) -> Self:
        record, nodes = cls.__new__(cls), from_rows(start, rows)
        record.root, record.node, record.watchers = nodes[0], nodes[place], WeakSet()
        return record

    def __repr__(self) -> str:
        return f"<Record of {self.state.game.name}, at move {self.node.depth}>"


class BrokenRecord(InvalidInput):
    """A saved record with an illegal move. `record` is the game up to that move."""

    def __init__(self, complaint: str, record: Record) -> None:
        super().__init__(complaint, record)
        self.record = record

    def __str__(self) -> str:
        return str(self.args[0])
