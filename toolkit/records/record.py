"""A game's history, with variations and comments."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Protocol, Self, cast
from weakref import WeakSet

from toolkit.files.reading import FilePath, read_data
from toolkit.files.writing import write_json
from toolkit.inputs.errors import InvalidInput, inside
from toolkit.language.players import checked_names
from toolkit.model.game import State
from toolkit.records.node import Node
from toolkit.records.record_file import (
    BrokenRecord,
    RecordForm,
    VoteForm,
    history_from_data,
    history_to_data,
)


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

    _names: tuple[str, ...] = ()

    def __init__(self, state: State) -> None:
        if not isinstance(state, State):
            raise InvalidInput(
                f"expected a state, such as game.new(); found {type(state).__name__}"
            )
        self.root = self.node = Node(state)
        self.seats: list[str] = []  # "person" or a bot's name for each, once a board has had it
        self.vote: VoteForm | None = None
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
        self.node.comment, self.node.commenter = text, None
        self._arrive(self.node)

    @property
    def names(self) -> Sequence[str]:
        """The players' names by seat, with "" for none. Assign a list to it to change them."""
        return self._names

    @names.setter
    def names(self, names: Sequence[str]) -> None:
        self._names = checked_names(names, self.start.game.players)
        self._arrive(self.node)

    def play(self, move: str) -> State:
        """Make a move and return the new state. An IllegalMove changes nothing.

        >>> import toolkit as tk
        >>> record = tk.Record(tk.load("tic-tac-toe").new())
        >>> record.play("b2").to_move
        1
        """
        return self._arrive(self.node.play(move))

    def undo(self) -> State:
        """Go back one move, if there is one. The move stays in the record.

        >>> import toolkit as tk
        >>> record = tk.Record(tk.load("tic-tac-toe").new())
        >>> _ = record.play("b2")
        >>> record.undo() == record.start
        True
        """
        return self._arrive(self.node.parent or self.node)

    def redo(self) -> State:
        """Go forward one move, if there is one, along the line last visited.

        >>> import toolkit as tk
        >>> record = tk.Record(tk.load("tic-tac-toe").new())
        >>> _ = record.play("b2"), record.undo(), record.redo()
        >>> record.moves
        ['b2']
        """
        return self._arrive(self.node.next or self.node)

    def goto(self, moves: Iterable[str]) -> State:
        """Go to the place that these moves reach from the start. They must be in the record.

        >>> import toolkit as tk
        >>> record = tk.Record(tk.load("tic-tac-toe").new())
        >>> _ = record.play("b2"), record.play("a1"), record.goto(["b2"])
        >>> record.moves
        ['b2']
        """
        node = self.root
        for number, move in enumerate(moves, start=1):
            child = node.children.get(node.state.checked(move))
            if child is None:
                raise InvalidInput(f"move {number}: {move!r} is not in the record")
            node = child
        self.visit(node)
        return self.state

    def lines(self) -> Iterator[list[str]]:
        """Every line from the start to its last move, the main line first.

        >>> import toolkit as tk
        >>> record = tk.Record(tk.load("tic-tac-toe").new())
        >>> _ = record.play("a1"), record.undo(), record.play("b2")
        >>> list(record.lines())
        [['a1'], ['b2']]
        """
        return (node.moves() for node in self.root.walk() if not node.children)

    def save(self, path: FilePath) -> None:
        """Write the record as JSON. If that fails, an older file of the name is left whole.

        >>> import tempfile, toolkit as tk
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     tk.Record(tk.load("khiva").new()).save(f"{folder}/game.json")
        ...     tk.Record.load(f"{folder}/game.json")
        <Record of khiva, at move 0>
        """
        write_json(path, self.to_data())

    def to_data(self) -> dict[str, Any]:
        return history_to_data(self.root, self.node, self.seats, self.names, self.vote)

    @classmethod
    def load(cls, path: FilePath, *, partial: bool = False) -> Self:
        """Read a saved record, checking every move. Raises InvalidInput with place and cause.

        With `partial`, a record with an illegal move opens as the game up to that move.

        >>> import toolkit as tk
        >>> tk.Record.load("game.json", partial=True).moves  # doctest: +SKIP
        ['a1', 'b2']
        """
        data = read_data(path)
        try:
            with inside(path):
                return cls.from_data(data)
        except BrokenRecord as broken:
            if partial:
                return cast(Self, broken.record)
            call = f"tk.Record.load({os.fspath(path)!r}, partial=True)"
            advice = f"To open the game up to that move, use {call}."
            raise BrokenRecord(f"{broken}. {advice}", broken.record) from None

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        return history_from_data(data, cls._at)

    @classmethod
    def _at(cls, form: RecordForm, node: Node) -> Self:
        record = cls(node.state)
        record.root, record.seats, record.vote = node.path()[0], [*form.seats], form.vote
        record.names = form.names
        record.visit(node)
        return record

    def visit(self, node: Node) -> None:
        for step in node.path():
            if step.parent:
                step.parent.next = step
        self._arrive(node)

    def _arrive(self, node: Node) -> State:
        self.node = node
        for watcher in list(self.watchers or ()):  # an empty WeakSet is slow to list
            watcher.record_changed(self)
        return node.state

    def __getstate__(self) -> tuple[Any, ...]:
        """The nodes go in a flat list, since `copy` and `pickle` follow links by recursion."""
        rows = [
            (node.depth, node.move, node.comment, bool(node.parent and node.parent.next is node))
            for node in self.root.walk()
        ]
        others = vars(self) | dict.fromkeys(["root", "node", "watchers"])
        return self.start, rows, self.moves, others

    def __setstate__(self, saved: tuple[Any, ...]) -> None:
        start, rows, moves, others = saved
        path = [Node(start)]
        for depth, move, comment, is_next in rows:
            if depth:
                path[depth:] = [path[depth - 1].reach([move])]
            if is_next:
                path[-2].next = path[-1]
            path[-1].comment = comment
        vars(self).update(others, root=path[0], node=path[0].reach(moves), watchers=WeakSet())

    def __repr__(self) -> str:
        return f"<Record of {self.state.game.name}, at move {self.node.depth}>"
