"""The ways on from a position that an explorer lists: single moves or whole turns, best first."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from toolkit.model.events import Event
from toolkit.trees.positions import Positions, ends_a_turn


class Way(NamedTuple):
    end: int  # a node of `Positions`
    moves: tuple[str, ...] = ()
    odds: Fraction | None = None  # of its draws, if it has any
    regret: float = 0  # what its choices give away, each for its own mover
    lines: int = 1  # how many lines of play reach the same end
    opening: tuple[str, ...] = ()  # its moves until a draw, or somebody else's move
    name: Event | None = None  # of the group of turns that it stands for


def single_moves(positions: Positions, node: int) -> list[Way]:
    odds, regrets = positions.state(node).odds(), positions.regrets(node)
    return [
        Way(child, (move,), odds.get(move), regrets[move], opening=(move,))
        for move, child in positions.after(node).items()
    ]


def whole_turns(positions: Positions, node: int) -> list[Way]:
    """One way to each end of the turn: of those that reach it, the one played best."""
    ends: dict[int, Way] = {}
    for moves, state, _, name, paths in positions.groups(node):
        regret = positions.regret(node, moves) or 0
        _keep_best(ends, Way(positions.node(state), moves, None, regret, paths, moves, name))
    if ends:
        return list(ends.values())
    layer, mover = {node: Way(node)}, positions.state(node).to_move
    passed: set[int] = set()
    length = 0
    while layer:
        passed.update(layer)
        length += 1
        if length > len(passed):
            break  # what is left goes round in a circle inside the turn
        following: dict[int, Way] = {}
        for begun in layer.values():
            is_own = begun.opening == begun.moves and positions.state(begun.end).to_move == mover
            for step in single_moves(positions, begun.end):
                stops = ends_a_turn(positions.state(step.end)) or not positions.after(step.end)
                _keep_best(ends if stops else following, _extended(begun, step, is_own))
        layer = following
    return list(ends.values())


def best_first(ways: list[Way]) -> list[Way]:
    """Of draws, the likeliest first. An opening's other outcomes come after all the openings."""
    ranked = sorted(ways, key=lambda way: (way.regret, -(way.odds or 1)))
    seen: Counter[tuple[str, ...]] = Counter()
    rounds = []
    for way in ranked:
        rounds.append(min(seen[way.opening], 1))
        seen[way.opening] += 1
    return [way for _, way in sorted(zip(rounds, ranked, strict=True), key=lambda pair: pair[0])]


def _extended(begun: Way, step: Way, is_own: bool) -> Way:
    odds = begun.odds if step.odds is None else step.odds * (begun.odds or 1)
    moves = begun.moves + step.moves
    opening = moves if is_own else begun.opening
    return Way(step.end, moves, odds, begun.regret + step.regret, begun.lines, opening)


def _keep_best(ways: dict[int, Way], way: Way) -> None:
    if other := ways.get(way.end):
        way = min(other, way, key=lambda each: each.regret)._replace(lines=other.lines + way.lines)
    ways[way.end] = way
