"""What each seat knows at every node of a tree.

A tree says that only where a seat is to move. Elsewhere our ruling is that a seat sees a move,
unless one of its later information sets shows that it cannot have.
"""

from collections import defaultdict
from collections.abc import Hashable
from itertools import zip_longest

from toolkit.adapters.textbook.tree import Tree
from toolkit.model.seats import CHANCE


class Knowledge:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._seats = range(len(tree.players))
        self._sets = list(dict.fromkeys(node.choice for node in tree.nodes if node.choice))
        self.is_open = self._open_nodes()
        self._unseen = [self._unseen_by(seat) for seat in self._seats]
        self._alike: dict[int | None, list[tuple[int, ...]]] = {}

    def seen_by(self, number: int) -> list[int] | None:
        """The seats that see the move at a node. None is everyone."""
        seats = [seat for seat in self._seats if number not in self._unseen[seat]]
        return seats if len(seats) < len(self._seats) else None

    def alike(self, number: int, seat: int | None) -> tuple[int, ...]:
        """The nodes that a seat, or a spectator, cannot tell from this one."""
        if seat not in self._alike:
            self._alike[seat] = self._partition(seat)
        return self._alike[seat][number]

    def _open_nodes(self) -> list[bool]:
        """Those that begin a subgame: no information set has nodes both below it and elsewhere."""
        nodes = self._tree.nodes
        last = list(range(len(nodes)))  # the last node below each
        spans = [(number, number) for number in last]  # of the sets that are below each
        is_open = [True] * len(nodes)
        for number, node in reversed(list(enumerate(nodes))):
            if node.choice:
                own = node.choice.nodes if node.choice.mover != CHANCE and node.odds else [number]
                below = [(own[0], own[-1]), *(spans[child] for child in node.children.values())]
                first, final = min(each[0] for each in below), max(each[1] for each in below)
                spans[number], last[number] = (first, final), last[max(node.children.values())]
                is_open[number] = len(own) == 1 and number <= first and final <= last[number]
        return is_open

    def _unseen_by(self, seat: int) -> set[int]:
        """The nodes whose moves a seat does not see."""
        nodes, unseen = self._tree.nodes, set()
        tied_to: dict[int, list[set[int]]] = defaultdict(list)
        for choice in self._sets:
            if choice.mover != seat or len(choice.nodes) < 2:
                continue
            for layer in zip_longest(*(self._tree.path(each)[1:] for each in choice.nodes)):
                starts = {nodes[each].parent or 0 for each in layer if each}
                if len({each and nodes[each].move for each in layer}) > 1:
                    unseen |= starts
                for start in starts:
                    tied_to[start].append(starts)
        # To see a move on the way to one node of a set, but not to another, would tell them apart.
        waiting = list(unseen)
        while waiting:
            for starts in tied_to.pop(waiting.pop(), ()):
                waiting += starts - unseen
                unseen |= starts
                starts.clear()
        return {each for each in unseen if (own := nodes[each].choice) and own.mover != seat}

    def _partition(self, seat: int | None) -> list[tuple[int, ...]]:
        unseen = set().union(*self._unseen) if seat is None else self._unseen[seat]
        memories: dict[Hashable, int] = {}  # a number for each thing that the seat may remember
        memory_at: list[int] = []
        for number, node in enumerate(self._tree.nodes):
            memory: Hashable
            if self.is_open[number] or node.choice is None or not node.odds:
                memory = number
            elif node.choice.mover == seat:
                memory = node.choice
            else:
                before = None if node.parent is None else memory_at[node.parent]
                memory = before, node.choice.mover, None if node.parent in unseen else node.move
            memory_at.append(memories.setdefault(memory, len(memories)))
        groups: dict[int, list[int]] = defaultdict(list)
        for number, each in enumerate(memory_at):
            groups[each].append(number)
        cells = {each: tuple(numbers) for each, numbers in groups.items()}
        return [cells[each] for each in memory_at]
