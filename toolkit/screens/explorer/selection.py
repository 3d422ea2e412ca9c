"""What a user has chosen in an explorer: the root, the node, the seat and the switches."""

from toolkit.coach.why import Why
from toolkit.model.abilities import is_small
from toolkit.model.game import State
from toolkit.model.seats import CHANCE
from toolkit.records.node import Node
from toolkit.screens.explorer.unfolding import Item, Unfolding, ends_a_run
from toolkit.search.heuristics import Heuristics
from toolkit.search.turns import Edge
from toolkit.search.work import Work
from toolkit.trees.analysis import AnalysedTree
from toolkit.trees.evaluated_analysis import EvaluatedTree
from toolkit.trees.secret_analysis import tree_for

LONGEST_LINE = 500  # moves. A line is one row of the tree, and a row is sent whole.


class Selection:
    def __init__(
        self, node: Node, by: str, merge: bool, hides_values: bool, open_hand: bool, own: Heuristics
    ) -> None:
        self.root = self.selected = node
        self.by = by
        self.merge = merge
        self.seat = max(0, node.state.to_move or 0)  # whose values are shown
        self.own = own.checked()._replace(searcher=self.seat)  # in every tab, so that they agree
        # In the tabs that show a search, if they offer it.
        self.algorithm = "alpha-beta" if own.evaluate or own.order else "cfr"
        self.hides_values = hides_values
        self._why: tuple[object, Why] | None = None  # the last, since each frame asks for it
        self.open_hands(open_hand)

    def open_hands(self, is_open: bool) -> None:
        """Every value changes, so the tree starts afresh."""
        start, self.open_hand = self.root.path()[0].state, is_open
        is_evaluated = self.own.evaluate is not None
        tree = EvaluatedTree(self.own) if is_evaluated else tree_for(start, is_open)
        # Whole turns among secrets are judged more roughly, which must not spoil single moves.
        by_turn = (
            tree_for(start) if start.game.has_secrets and not (is_open or is_evaluated) else tree
        )
        self._trees = {"move": tree, "turn": by_turn}
        self.hide_values(self.hides_values)

    def hide_values(self, hides: bool) -> None:
        """The tree is folded up, since the order of its moves would give their values away."""
        self.hides_values = hides
        self._guessed: set[State] = set()
        self._unfoldings = {
            by: Unfolding(tree, by, self.is_told) for by, tree in self._trees.items()
        }

    @property
    def tree(self) -> AnalysedTree:
        return self._trees[self.by]

    @property
    def unfolding(self) -> Unfolding:
        return self._unfoldings[self.by]

    def is_told(self, position: int) -> bool:
        return not self.hides_values or self.tree.state(position) in self._guessed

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
            if self.by == "move" or ends_a_run(node) or node in (self.root, self.selected)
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
        is_whole = self.by == "move" or ends_a_run(node) or node is self.root
        yield from self.unfolding.open(node if is_whole else self.trail()[-2])

    def open_around(self) -> Work[None]:
        """After a move. Its value comes from a search of the position before it."""
        if self.selected is not self.root:
            yield from self.unfolding.open(self.trail()[-2])
        yield from self.open_ahead()

    def open_again(self, nodes: list[Node]) -> Work[None]:
        """After the tree has started afresh. In a large game, each would take a search."""
        if is_small(self.root.state.game):
            for node in sorted(nodes, key=lambda each: each.depth):
                yield from self.unfolding.expand(node)
                yield from self.unfolding.open(node)
        yield from self.open_ahead()

    def reconsider(self, work: Work[None]) -> Work[None]:
        """Do work that judges the selected node's moves anew. What is unfolded stays so."""
        below, unfolding = set(self.selected.walk()), self.unfolding
        unfolded = {self.selected, *(item.node for item in self.items() if item.is_open)} & below
        yield from work
        for each in self._unfoldings.values():
            for node in below - unfolded if each is unfolding else below:
                each.close(node)
        for node in sorted(unfolded, key=lambda each: each.depth):
            yield from unfolding.rank_again(node)

    def guess(self, parent: Node) -> Work[tuple[tuple[str, ...], float]]:
        """Tell the values of a parent's edges. Gives the best, and what the selected one loses."""
        edges, position = (yield from self.unfolding.edges(parent)), self.unfolding.position(parent)
        best, value = self.tree.best_first(position, edges)[0], self.tree.value_to_mover
        own = Edge(
            self.unfolding.position(self.selected), (*self.selected.moves()[parent.depth :],)
        )
        self._guessed.add(parent.state)
        self.unfolding.reveal(self.root, parent.reach(best.moves))
        return best.moves, max(0, value(position, best) - value(position, own))

    def why(self, position: int, one: Edge[int], other: Edge[int]) -> Why:
        """The better of two edges beside the other, for whoever chooses there."""
        tree, mover = self.tree, self.tree.state(position).to_move
        seat = self.seat if mover is None or mover == CHANCE else mover
        both = [(edge.moves, tree.values_of(position, edge)) for edge in (one, other)]
        if not self._why or self._why[0] != (tree, position, seat, both):
            best, second = sorted(both, key=lambda each: -each[1][seat])
            why = Why(seat, best, second, self.open_hand or mover == CHANCE)
            self._why = (tree, position, seat, both), why
        return self._why[1]
