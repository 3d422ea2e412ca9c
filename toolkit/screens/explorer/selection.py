"""What a user has chosen in an explorer: the root, the node, the seat and the switches."""

from toolkit.model.seats import CHANCE
from toolkit.records.node import Node
from toolkit.screens.explorer.unfolding import Item, Unfolding
from toolkit.search.work import Work
from toolkit.trees.analysis import AnalysedTree, ends_a_turn
from toolkit.trees.ranking import best_first

LONGEST_LINE = 500  # moves. A line is one row of the tree, and a row is sent whole.


class Selection:
    def __init__(self, node: Node, by: str, merge: bool, hides_values: bool) -> None:
        self.root = self.selected = node
        self.by = by
        self.merge = merge
        mover = node.state.to_move
        self.seat = 0 if mover is None or mover == CHANCE else mover  # whose values are shown
        self.algorithm = "alpha-beta"  # in the tabs that show a search
        self.tree = AnalysedTree()
        self.hide_values(hides_values)

    def hide_values(self, hides: bool) -> None:
        """The tree is folded up, since the order of its moves would give their values away."""
        self.hides_values = hides
        self._guessed: set[int] = set()
        self._unfoldings = {by: Unfolding(self.tree, by, self.is_told) for by in ("move", "turn")}

    @property
    def unfolding(self) -> Unfolding:
        return self._unfoldings[self.by]

    def is_told(self, position: int) -> bool:
        return not self.hides_values or position in self._guessed

    def is_told_at(self, node: Node) -> bool:
        return self.is_told(self.unfolding.position(node))

    def items(self) -> list[Item]:
        self.unfolding.reveal(self.root, self.selected)
        items = self.unfolding.items(self.root, self.selected, self.merge)
        if not any(item.node is self.selected for item in items):
            # A line that passes one position twice can leave it in two ways that share a row.
            self.root = self.selected
            return self.items()
        return items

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
            self.unfolding.reveal(node, way_down[-1])  # so that it stays in sight
            self.root = node
        elif node.depth > self.root.depth + LONGEST_LINE:
            self.root = node
        self.selected = node

    def toggle(self) -> Work[None]:
        return self.unfolding.toggle(self.selected, self.merge)

    def open_ahead(self) -> Work[None]:
        """Open the selected node or, in the middle of a whole turn, the start of that."""
        node = self.selected
        is_whole = self.by == "move" or ends_a_turn(node.state) or node is self.root
        yield from self.unfolding.open(node if is_whole else self.trail()[-2])

    def reconsider(self, work: Work[None]) -> Work[None]:
        """Do work that judges the selected node's moves anew, and then rank them anew."""
        yield from work
        for unfolding in self._unfoldings.values():
            for node in self.selected.walk():
                unfolding.close(node)
        yield from self.unfolding.open(self.selected)

    def guess(self, parent: Node) -> Work[tuple[tuple[str, ...], float]]:
        """Tell the values of a parent's edges. Gives the best, and what the selected one loses."""
        edges, position = (yield from self.unfolding.edges(parent)), self.unfolding.position(parent)
        best = best_first(self.tree, position, edges)[0].moves
        self._guessed.add(position)
        self.unfolding.reveal(self.root, parent.reach(best))
        return best, self.tree.regret(position, self.selected.moves()[parent.depth :]) or 0
