"""Which part of the game tree an explorer has unfolded.

What is drawn is a record's `Node`, which knows its moves from the start. Its *position* is a node
of the game tree, which all the lines that lead there share.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Literal, NamedTuple

from toolkit.model.abilities import HasForecast
from toolkit.model.seats import CHANCE
from toolkit.records.node import Node
from toolkit.search.turns import Edge, edge_of, hands_over
from toolkit.search.work import Work
from toolkit.trees.analysis import AnalysedTree

FEW = 6
FOLD_GROWTH = 4  # so that a thousand moves are four clicks away


class Item(NamedTuple):
    """One thing that is drawn: a node, its twin if it is met again, or a fold of further edges."""

    kind: Literal["node", "fold", "twin"]
    parent: int | None  # its index in the same list
    node: Node  # of a fold, the node that it belongs to
    edge: Edge[int]  # that leads to its position
    labels: dict[str, str]  # by language, for a chart to fill. It lasts while its siblings do.
    folded: int | None = None  # how many edges a fold holds; None if they are not listed yet
    is_pending: bool = False  # it is drawn while the search for its value goes on
    is_open: bool = False


def ends_a_run(node: Node) -> bool:
    """Whether a whole turn ends there. Luck and a rival's choices are opened beyond it."""
    return node.parent is None or hands_over(node.parent.state, node.state)


class Unfolding:
    """An edge is one "move" or a whole "turn". `is_told` says where values may be given away."""

    def __init__(self, tree: AnalysedTree, by: str, is_told: Callable[[int], bool]) -> None:
        self.tree = tree
        self.by = by
        self._is_told = is_told
        self._open: dict[Node, int] = {}  # each, and its position
        self._shown: dict[int, dict[object, Edge[int]]] = {}  # at each open position, by `_key`
        self._listed: dict[int, list[Edge[int]]] = {}  # all its edges, once they are known
        self._alike: dict[int, dict[object, list[Edge[int]]]] = {}  # those that each stands for
        self._begun: dict[Node, Edge[int]] = {}  # the turn that the selected node is inside
        # Each open node's children, by its position. Most are the same from frame to frame.
        self._children_at: dict[int, dict[Node, list[Item]]] = defaultdict(dict)
        self.opening: Node | None = None  # drawn as open, while its edges are being judged

    @property
    def open_nodes(self) -> list[Node]:
        return list(self._open)

    def position(self, node: Node) -> int:
        return self.tree.node(node.state)

    def edges(self, node: Node) -> Work[list[Edge[int]]]:
        """List and judge all of them. The best come first, unless that would give values away."""
        position = self.position(node)
        yield from self.expand(node)
        edges = self.tree.edges(position, self.by)
        return self.tree.best_first(position, edges) if self._is_told(position) else [*edges]

    def pair_for(self, position: int, edge: Edge[int] | None) -> tuple[Edge[int], Edge[int]] | None:
        """An edge after the best one or, if it is a best one, before the next that is worse."""
        tree, value = self.tree, partial(self.tree.value_to_mover, position)
        if (best := tree.best_edge(position, self.by)) is None:
            return None
        if edge and value(edge) < value(best):
            return best, edge
        best = edge or best
        others = [each for each in tree.edges(position, self.by) if each.moves != best.moves]
        worse = [each for each in others if value(each) < value(best)]
        return (best, max(worse or others, key=value)) if others else None

    def expand(self, node: Node, is_deep: bool = False) -> Work[None]:
        expand = self.tree.expand if self.by == "move" else self.tree.expand_turn
        return expand(self.position(node), is_deep)

    def open(self, node: Node) -> Work[None]:
        """Show its first few edges."""
        if node.state.to_move is not None:
            if self.position(node) not in self._listed:
                self.opening = node
                yield from self.show_more(node)
                self.opening = None
            self._open[node] = self.position(node)
            self._show_best_above(node)

    def _show_best_above(self, node: Node) -> None:
        """A look below a node changes its value, so an edge in a fold may now be the best."""
        for position in (self._open[each] for each in node.path()[:-1] if each in self._open):
            best = self.tree.best_edge(position, self.by)
            if best and position in self._listed and self._is_told(position):
                value, shown = partial(self.tree.value_to_mover, position), self._shown[position]
                if all(value(each) < value(best) for each in shown.values()):
                    shown[self._key(best)] = best
                self._children_at.pop(position, None)

    def show_more(self, node: Node) -> Work[None]:
        edges, position = (yield from self.edges(node)), self.position(node)
        shown, is_first = self._shown.setdefault(position, {}), position not in self._listed
        self._listed[position] = edges
        self._children_at.pop(position, None)
        if is_first:
            edges = self._one_of_each(position, edges)
        waiting = [edge for edge in edges if self._key(edge) not in shown]
        count = FEW if is_first else FOLD_GROWTH * len(shown)
        if len(waiting) <= count + 1:  # a fold takes a row too
            count = len(waiting)
        shown |= {self._key(edge): edge for edge in waiting[:count]}

    def _one_of_each(self, position: int, edges: list[Edge[int]]) -> list[Edge[int]]:
        """Of moves that make no difference, the first stands for the rest, which are folded."""
        tree, groups = self.tree, dict[object, list[Edge[int]]]()
        start = tree.state(position)
        if len(edges) <= FEW + 1 or start.to_move == CHANCE or not self._is_told(position):
            return edges
        for edge in edges:
            # With no forecast, equal values are the rule, and say little.
            effect = tree.value_to_mover(position, edge), *tree.state(edge.end).scores()
            key = effect if isinstance(start.game, HasForecast) else edge.end
            groups.setdefault(key, []).append(edge)
        self._alike[position] = {self._key(first): rest for first, *rest in groups.values()}
        return [group[0] for group in groups.values()]

    def alike(self, position: int, edge: Edge[int]) -> list[Edge[int]]:
        """The folded edges that an edge stands for."""
        group = self._alike.get(position, {}).get(self._key(edge), ())
        folded = [each for each in group if self._key(each) not in self._shown[position]]
        value = partial(self.tree.value_to_mover, position)
        return [each for each in folded if value(each) == value(edge)]

    def _folded(self, position: int) -> int | None:
        shown, state = self._shown[position], self.tree.state(position)
        if position in self._listed:
            return sum(self._key(edge) not in shown for edge in self._listed[position])
        is_single = self.by == "move" or state.to_move == CHANCE
        return 0 if is_single and len(shown) == len(state.moves()) else None

    def rank_again(self, node: Node) -> Work[None]:
        """After its values have changed. What was shown stays, and the new best join it."""
        edges, position = (yield from self.edges(node)), self.position(node)
        old = self._shown.get(position, {})
        wanted = {*old, *map(self._key, self._one_of_each(position, edges)[:FEW])}
        ranked = {self._key(edge): edge for edge in edges if self._key(edge) in wanted}
        self._shown[position], self._listed[position] = ranked | old, edges
        self._children_at.pop(position, None)
        self._open[node] = position
        self._show_best_above(node)

    def toggle(self, node: Node, merge: bool) -> Work[None]:
        """Open or close a node. With `merge`, it is open if its position is open anywhere."""
        position = self.position(node)
        alike = [each for each, its in self._open.items() if its == position]
        to_close = [each for each in alike if merge or each is node]
        if not to_close:
            yield from self.open(node)
        for each in to_close:
            self.close(each)

    def close(self, node: Node) -> None:
        """Its edges are listed afresh when it is next opened, unless it is open elsewhere."""
        position = self._open.pop(node, None)
        if position is not None and position not in self._open.values():
            del self._shown[position]
            self._listed.pop(position, None)
            self._alike.pop(position, None)
            self._children_at.pop(position, None)

    def reveal(self, root: Node, node: Node) -> None:
        """Open the path to a node, with the very moves that lead there. It takes no search."""
        for begun in self._begun:
            self._children_at.pop(self.position(begun), None)
        self._begun.clear()
        start = before = root
        edge = Edge(self.position(root))
        for step in node.path()[root.depth + 1 :]:
            odds = before.state.odds().get(step.move)
            edge, before = edge.then(edge_of(step.move, self.position(step), odds)), step
            is_whole = self.by == "move" or ends_a_run(step) or step in self._open
            if is_whole or step is node:
                self._show(start, edge, is_whole)
                start, edge = step, Edge(edge.end)

    def items(self, root: Node, selected: Node, merge: bool) -> list[Item]:
        """Parents before children. With `merge`, a position that is met again is a twin."""
        open_positions = set(self._open.values()) if merge else set()
        # The line to the selected node is the one that is drawn in full.
        line = set(selected.path()[root.depth :])
        claimed = {self.position(node) for node in line} if merge else set()
        found: list[Item] = []
        # Each open item's index, and those of its children that are still to come.
        start = Item("node", None, root, Edge(self.position(root)), {})
        waiting: list[tuple[int | None, Iterator[Item]]] = [(None, iter([start]))]
        while waiting:
            parent, children = waiting[-1]
            for kind, _, node, edge, labels, folded, is_pending, _ in children:
                if merge and kind == "node":
                    kind = "twin" if edge.end in claimed and node not in line else kind
                    claimed.add(edge.end)
                is_open = kind == "node" and (
                    node in self._open or edge.end in open_positions or node is self.opening
                )
                found.append(Item(kind, parent, node, edge, labels, folded, is_pending, is_open))
                if is_open:
                    waiting.append((len(found) - 1, iter(self._children(node, edge.end))))
                    break
            else:
                waiting.pop()
        return found

    def _children(self, node: Node, position: int) -> list[Item]:
        if node is self.opening:
            return self._pending_children(node, position)
        known = self._children_at[position]
        if node not in known:
            edges = self._shown[position].values()
            known[node] = self._items_below(node, position, edges, self._folded(position))
        return known[node]

    def _pending_children(self, node: Node, position: int) -> list[Item]:
        """The first few moves, in the rules' order. Even listing whole turns is long work."""
        is_single = self.by == "move" or node.state.to_move == CHANCE
        moves = self.tree.edges_from(position) if is_single else []
        first = moves if len(moves) <= FEW + 1 else moves[:FEW]
        shown = {self._key(edge): edge for edge in first} | self._shown.get(position, {})
        folded = len(moves) - len(shown) if is_single else None
        return self._items_below(node, position, shown.values(), folded)

    def _items_below(
        self, node: Node, position: int, edges: Iterable[Edge[int]], folded: int | None
    ) -> list[Item]:
        """Their parent's index is left to be filled in."""
        is_pending = node is self.opening
        items = [
            Item("node", None, node.reach(edge.moves), edge, {}, is_pending=is_pending)
            for edge in (*edges, *filter(None, [self._begun.get(node)]))
        ]
        return items + [Item("fold", None, node, Edge(position), {}, folded)] * (folded != 0)

    def _show(self, start: Node, edge: Edge[int], is_whole: bool) -> None:
        """Take an edge out of the fold, or put it in the place of one that ends alike."""
        position = self._open[start] = self.position(start)
        shown, key = self._shown.setdefault(position, {}), self._key(edge)
        if key in shown:
            edge = edge._replace(lines=shown[key].lines, name=shown[key].name)
        if shown.get(key) != edge:
            self._children_at.pop(position, None)
        if is_whole or key in shown:
            shown[key] = edge
        else:
            self._begun[start] = edge

    def _key(self, edge: Edge[int]) -> object:
        """Turns that end alike are one edge. Single moves are always told apart."""
        return edge.moves if self.by == "move" or edge.has_draw else edge.end
