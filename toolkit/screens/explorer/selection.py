"""A user's place in an explorer's tree: the root, the selected node, and which values are told."""

from __future__ import annotations

from toolkit.records.node import Node
from toolkit.search.work import Work
from toolkit.trees.outline import Outline, Twig
from toolkit.trees.positions import Positions, ends_a_turn
from toolkit.trees.ways import best_first

LONGEST_LINE = 500  # moves. A line is one row of the tree, and a row is sent whole.


class Selection:
    def __init__(self, node: Node, by: str, merge: bool, hides_values: bool) -> None:
        self.root = self.selected = node
        self.by = by
        self.merge = merge
        self.positions = Positions()
        self.hide_values(hides_values)

    def hide_values(self, hides: bool) -> None:
        """The tree is folded up, since the order of its moves would give their values away."""
        self.hides_values = hides
        self._guessed: set[int] = set()
        self._outlines = {by: Outline(self.positions, by) for by in ("move", "turn")}

    @property
    def outline(self) -> Outline:
        return self._outlines[self.by]

    def is_told(self, position: int) -> bool:
        return not self.hides_values or position in self._guessed

    def is_told_at(self, node: Node) -> bool:
        return self.is_told(self.outline.position(node))

    def twigs(self) -> list[Twig]:
        self.outline.reveal(self.root, self.selected)
        twigs = self.outline.twigs(self.root, self.selected, self.merge)
        if not any(twig.node is self.selected for twig in twigs):
            # A line that passes one position twice can leave it in two ways that share a row.
            self.root = self.selected
            return self.twigs()
        return twigs

    def trail(self) -> list[Node]:
        """From the start to the selected node, by moves or by turns."""
        return [
            node
            for node in self.selected.path()
            if self.by == "move"
            or ends_a_turn(node.state)
            or node in (self.root, self.selected)
            or node.parent is None
        ]

    def select(self, node: Node) -> None:
        if self.root not in node.path():
            way_down = self.selected.path()[: node.depth + LONGEST_LINE + 1]
            self.outline.reveal(node, way_down[-1])  # so that it stays in sight
            self.root = node
        elif node.depth > self.root.depth + LONGEST_LINE:
            self.root = node
        self.selected = node

    def open(self, node: Node) -> Work[None]:
        yield from self.outline.open(node, self.is_told_at(node))

    def unfold(self, node: Node) -> Work[None]:
        yield from self.outline.unfold(node, self.is_told_at(node))

    def toggle(self) -> Work[None]:
        """Open or close the selected node."""
        if not self.outline.is_open(self.selected, self.merge):
            yield from self.open(self.selected)
        elif self.merge:
            self.outline.close_everywhere(self.selected)
        else:
            self.outline.close(self.selected)

    def open_ahead(self) -> Work[None]:
        """Open the selected node or, in the middle of a whole turn, the start of that."""
        node = self.selected
        is_whole = self.by == "move" or ends_a_turn(node.state) or node is self.root
        yield from self.open(node if is_whole else self.trail()[-2])

    def reconsider(self, work: Work[None]) -> Work[None]:
        """Do work that judges the selected node's moves anew, and then rank them anew."""
        yield from work
        for outline in self._outlines.values():
            outline.close_below(self.selected)
        yield from self.open(self.selected)

    def guess(self, parent: Node) -> Work[tuple[tuple[str, ...], float]]:
        """Tell the values of a parent's ways. Gives the best, and what the selected one loses."""
        yield from self.outline.weigh(parent)
        position, best = self.outline.position(parent), best_first(self.outline.ways(parent))[0]
        self._guessed.add(position)
        self.outline.reveal(self.root, parent.reach(best.moves))
        return best.moves, self.positions.regret(
            position, self.selected.moves()[parent.depth :]
        ) or 0
