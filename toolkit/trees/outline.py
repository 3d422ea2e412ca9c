"""Which part of a game's tree an explorer has unfolded.

A place in the tree is a `Node` of a record, so it knows its moves from the start. Its position
is a node of `Positions`, which all the lines that lead there share.
"""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from toolkit.records.node import Node
from toolkit.search.work import Work
from toolkit.trees.positions import Positions, ends_a_turn
from toolkit.trees.ways import Way, best_first, single_moves, whole_turns

FEW = 6
FOLD_GROWTH = 4  # so that a thousand moves are four clicks away


class Twig(NamedTuple):
    """One thing that is drawn. A fold stands for the ways that are not shown."""

    kind: Literal["node", "fold", "twin"]
    parent: int | None  # its index in the same list
    node: Node  # of a fold, the node that it belongs to
    way: Way
    is_open: bool = False
    folded: int | None = None  # how many ways a fold holds; None if they are not listed yet


@dataclass
class _Listing:
    shown: list[Way] = field(default_factory=list)
    folded: int | None = None


class Outline:
    def __init__(self, positions: Positions, by: str) -> None:
        self.positions = positions
        self.by = by
        self._listings: dict[int, _Listing] = {}
        self._open: dict[Node, int] = {}  # each, and its position
        self._begun: dict[Node, Way] = {}  # the turn that the selected node is in the middle of

    def position(self, node: Node) -> int:
        return self.positions.node(node.state)

    def ways(self, node: Node) -> list[Way]:
        find = single_moves if self.by == "move" else whole_turns
        return find(self.positions, self.position(node))

    def weigh(self, node: Node, is_deep: bool = False) -> Work[None]:
        expand = self.positions.expand if self.by == "move" else self.positions.expand_turn
        yield from expand(self.position(node), is_deep)

    def open(self, node: Node, ranks: bool = True) -> Work[None]:
        """Show its first few ways. Unless it `ranks` them, their order gives nothing away."""
        if node.state.to_move is None:
            return
        listing = self._listings.get(self.position(node))
        if listing is None or listing.folded is None:
            yield from self.unfold(node, ranks)
        self._open[node] = self.position(node)

    def unfold(self, node: Node, ranks: bool = True) -> Work[None]:
        yield from self.weigh(node)
        listing = self._listings.setdefault(self.position(node), _Listing())
        ways, shown = self.ways(node), set(map(self._key, listing.shown))
        waiting = [
            way for way in (best_first(ways) if ranks else ways) if self._key(way) not in shown
        ]
        count = FEW if listing.folded is None else FOLD_GROWTH * len(shown)
        if len(waiting) <= count + 1:  # a fold takes a row too
            count = len(waiting)
        listing.shown += waiting[:count]
        listing.folded = len(waiting) - count

    def is_open(self, node: Node, merge: bool) -> bool:
        return node in self._open or (merge and self.position(node) in self._open.values())

    def close(self, node: Node) -> None:
        """Its ways are listed afresh when it is next opened, unless it is open elsewhere."""
        position = self._open.pop(node, None)
        if position is not None and position not in self._open.values():
            del self._listings[position]

    def close_everywhere(self, node: Node) -> None:
        position = self.position(node)
        for twin in [each for each, its in self._open.items() if its == position]:
            self.close(twin)

    def close_below(self, node: Node) -> None:
        for each in node.walk():
            self.close(each)

    def reveal(self, root: Node, node: Node) -> None:
        """Open the path to a node, with the very moves that lead there. It takes no search."""
        self._begun.clear()
        start, steps = root, list[Node]()
        for step in node.path()[root.depth + 1 :]:
            steps.append(step)
            is_whole = self.by == "move" or ends_a_turn(step.state) or step in self._open
            if is_whole or step is node:
                self._pin(start, steps, is_whole)
                start, steps = step, []

    def twigs(self, root: Node, selected: Node, merge: bool) -> list[Twig]:
        """Parents before children. With `merge`, a position that is met again is a twin."""
        open_positions = set(self._open.values()) if merge else set()
        # The line to the selected node is the one that is drawn in full.
        line = set(selected.path()[root.depth :])
        claimed = {self.position(node) for node in line} if merge else set()
        found: list[Twig] = []
        waiting = [Twig("node", None, root, Way(self.position(root)))]
        while waiting:
            twig = waiting.pop()
            node, position = twig.node, twig.way.end
            if twig.kind == "node" and merge:
                if position in claimed and node not in line:
                    twig = twig._replace(kind="twin")
                claimed.add(position)
            if twig.kind == "node" and (node in self._open or position in open_positions):
                twig = twig._replace(is_open=True)
                waiting += reversed(self._children(node, position, len(found)))
            found.append(twig)
        return found

    def _children(self, node: Node, position: int, index: int) -> list[Twig]:
        listing = self._listings[position]
        ways = [*listing.shown, *filter(None, [self._begun.get(node)])]
        children = [Twig("node", index, node.reach(way.moves), way) for way in ways]
        if listing.folded != 0:
            children.append(Twig("fold", index, node, Way(position), folded=listing.folded))
        return children

    def _pin(self, start: Node, steps: list[Node], is_whole: bool) -> None:
        listing = self._listings.setdefault(self.position(start), _Listing())
        self._open[start] = self.position(start)
        befores = [start, *steps[:-1]]
        draws = [
            before.state.odds().get(step.move) for before, step in zip(befores, steps, strict=True)
        ]
        odds = [each for each in draws if each is not None]
        moves = tuple(step.move for step in steps)
        way = Way(
            self.position(steps[-1]), moves, math.prod(odds[1:], start=odds[0]) if odds else None
        )
        keys = list(map(self._key, listing.shown))
        if self._key(way) in keys:
            at = keys.index(self._key(way))
            listing.shown[at] = way._replace(
                lines=listing.shown[at].lines, name=listing.shown[at].name
            )
        elif not is_whole:
            self._begun[start] = way
        else:
            listing.shown.append(way)
            if self.by == "move" and len(listing.shown) == len(start.state.moves()):
                listing.folded = 0
            elif listing.folded and (self.by == "move" or ends_a_turn(steps[-1].state)):
                listing.folded -= 1

    def _key(self, way: Way) -> object:
        """Turns that end alike are one way. Single moves are always told apart."""
        return way.moves if self.by == "move" else way.end
