"""A game tree with payoffs at its leaves."""

from dataclasses import dataclass, field
from fractions import Fraction

MOST_NODES = 20_000
DEEPEST = 200  # moves


@dataclass(eq=False)
class Choice:
    """An information set: what the mover may do at any of its nodes."""

    mover: int  # a seat, or CHANCE
    name: str
    moves: tuple[str, ...]
    odds: tuple[Fraction, ...] = ()  # if chance moves
    nodes: list[int] = field(default_factory=list)


@dataclass
class Node:
    choice: Choice | None  # None at a leaf
    payoffs: tuple[Fraction, ...]  # all that has been paid on the way here
    parent: int | None = None
    move: str = ""  # that leads here
    odds: Fraction = Fraction(1)  # of all the draws on the way here
    depth: int = 0
    children: dict[str, int] = field(default_factory=dict)


@dataclass
class Tree:
    """A node's number is its place in `nodes`, where it comes just before all that is below it."""

    title: str
    players: list[str]
    is_table: bool = False
    nodes: list[Node] = field(default_factory=list)
    _unfinished: list[int] = field(default_factory=list)  # those that still lack children

    @property
    def is_whole(self) -> bool:
        return bool(self.nodes) and not self._unfinished

    def add(self, choice: Choice | None, payoffs: tuple[Fraction, ...]) -> Node:
        """Put a node at the end of the first move that has none yet."""
        node, number = Node(choice, payoffs), len(self.nodes)
        if self.nodes:
            node.parent = self._unfinished[-1]
            above = self.nodes[node.parent]
            assert above.choice
            at = len(above.children)
            node.move, node.depth = above.choice.moves[at], above.depth + 1
            node.odds = above.odds * (above.choice.odds[at] if above.choice.odds else 1)
            node.payoffs = tuple(map(Fraction.__add__, payoffs, above.payoffs))
            above.children[node.move] = number
            if len(above.children) == len(above.choice.moves):
                self._unfinished.pop()
        self.nodes.append(node)
        if choice:
            self._unfinished.append(number)
            choice.nodes += [number] * (node.odds > 0)
        return node

    def path(self, number: int) -> list[int]:
        """The nodes from the root to this one."""
        path = [number]
        while (parent := self.nodes[path[-1]].parent) is not None:
            path.append(parent)
        return path[::-1]

    def moves_to(self, number: int) -> list[str]:
        return [self.nodes[each].move for each in self.path(number)[1:]]
