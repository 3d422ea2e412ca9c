"""The edges that the explorer offers at a node: its whole turns, and the best ones first."""

from collections.abc import Iterable

from toolkit.search.turns import Edge, walk_turn
from toolkit.search.values import Number
from toolkit.trees.analysis import AnalysedTree


def whole_turns(tree: AnalysedTree, start: int) -> list[Edge[int]]:
    """One edge to each end of the turn: of the listed lines that reach it, the one played best."""

    def is_end(line: Edge[int]) -> bool:
        return tree.is_turn_end(line) or not tree.moves(line.end)

    def better(one: Edge[int], other: Edge[int]) -> Edge[int]:
        best = min(one, other, key=lambda line: tree.regret(start, line.moves) or 0)
        return best._replace(lines=one.lines + other.lines)

    turns = list(tree.grouped_turns.get(start, ()))
    if not turns:
        passed = {start}
        for line, is_whole in walk_turn(start, lambda at: tree.moves(at).values(), is_end, better):
            if len(line.moves) > len(passed):
                break  # what is left goes round in a circle inside the turn
            if is_whole:
                turns.append(line)
            else:
                passed.add(line.end)
    by_end: dict[int, Edge[int]] = {}
    for turn in turns:
        by_end[turn.end] = better(by_end[turn.end], turn) if turn.end in by_end else turn
    return list(by_end.values())


def best_first(tree: AnalysedTree, start: int, edges: Iterable[Edge[int]]) -> list[Edge[int]]:
    """Of draws, the likeliest first. A choice's other outcomes come after all the choices."""
    policy = tree.policy(start)

    def rank(edge: Edge[int]) -> tuple[Number, ...]:
        return tree.regret(start, edge.moves) or 0, -policy.get(edge.moves[0], 0), -edge.weight

    ranked = sorted(edges, key=rank)
    firsts: dict[tuple[str, ...], Edge[int]] = {}
    others = []
    for edge in ranked:
        if firsts.setdefault(_own_moves(tree, start, edge), edge) is not edge:
            others.append(edge)
    return [*firsts.values(), *others]


def _own_moves(tree: AnalysedTree, start: int, edge: Edge[int]) -> tuple[str, ...]:
    """Its moves until somebody else is to move. A grouped turn stops there by itself."""
    node, mover = start, tree.state(start).to_move
    for count, move in enumerate(() if edge.name else edge.moves[:-1], start=1):
        node = tree.moves(node)[move].end
        if tree.state(node).to_move != mover:
            return edge.moves[:count]
    return edge.moves
