"""The tree of moves inside a record. Nothing here recurses, because games can be long."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property

from toolkit.model.events import Event, Narrator, Scene
from toolkit.model.game import State


class Node:
    """A state, and the move that led to it. Its first child continues its line."""

    def __init__(self, state: State, parent: Node | None = None, move: str = "") -> None:
        self.state = state
        self.parent = parent
        self.move = move
        self.depth: int = parent.depth + 1 if parent else 0
        self.comment = ""
        self.commenter: int | None = None  # the seat that typed it on a board; no file has this
        self.children: dict[str, Node] = {}
        self.next: Node | None = None  # the child last visited, where redo goes

    def play(self, move: str) -> Node:
        move = self.state.checked(move)
        self.next = self.reach([move])
        return self.next

    def reach(self, moves: Iterable[str]) -> Node:
        """The node after these legal moves. Unlike `play`, it leaves redo as it is."""
        node = self
        for move in moves:
            if move not in node.children:
                node.children[move] = Node(node.state.play(move), node, move)
            node = node.children[move]
        return node

    def find(self, state: State) -> Node | None:
        """The nearest node with this state. One that is only a move away is added."""
        if state.game != self.state.game:
            return None
        line = sorted(self.line(), key=lambda node: abs(node.depth - self.depth))
        if found := next((node for node in line if node.state == state), None):
            return found
        for node in filter(None, (self, self.parent)):
            for move in node.state.moves():
                if node.state.play(move) == state:
                    return node.reach([move])
        return next((node for node in self.path()[0].walk() if node.state == state), None)

    @cached_property
    def _narration(self) -> Narrator:
        tell = Narrator(self.state.game.name)
        if self.parent:
            self.state.game.play(self.parent.state.facts, self.move, tell)
        return tell

    @property
    def events(self) -> list[Event]:
        """What the move did, secrets included."""
        return self._narration.events

    @property
    def scenes(self) -> list[Scene]:
        return self._narration.scenes

    def move_is_known_to(self, seat: int | None) -> bool:
        """A move is as secret as the first thing that it does."""
        return not self.events or self.events[0].is_known_to(seat)

    def comment_for(self, seat: int | None) -> str | None:
        """None if it is secret. It is as secret as its move, but not from whoever typed it."""
        is_own = seat is not None and seat == self.commenter
        return self.comment if not self.comment or is_own or self.move_is_known_to(seat) else None

    def turn(self) -> list[Node]:
        """The moves so far of the turn that this node is in, or has just ended."""
        nodes = [self]
        while (parent := nodes[-1].parent) and not parent.state.at_turn_start:
            nodes.append(parent)
        return nodes[::-1]

    def path(self) -> list[Node]:
        """The nodes from the root to this one."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def line(self) -> list[Node]:
        """The path to this node, and on from it as far as redo would go."""
        nodes = self.path()
        while following := nodes[-1].next:
            nodes.append(following)
        return nodes

    def events_so_far(self) -> list[Event]:
        """Those of every move from the start to here."""
        return [event for node in self.path() for event in node.events]

    def moves(self) -> list[str]:
        return [node.move for node in self.path()[1:]]

    def walk(self) -> Iterator[Node]:
        """This node and all below it, each line to its end before its variations."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting.extend(reversed(node.children.values()))
