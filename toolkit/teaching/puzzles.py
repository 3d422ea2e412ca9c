"""Puzzles, in which the solver is the judge. Everyone sees every secret."""

import math
from fractions import Fraction
from typing import NamedTuple

from toolkit.inputs.errors import InvalidInput
from toolkit.model.game import State
from toolkit.model.seats import CHANCE
from toolkit.records.node import Node
from toolkit.search.budget import Budget, BudgetSpent
from toolkit.search.depth_first import Search
from toolkit.search.sources import scored
from toolkit.search.values import Values
from toolkit.search.work import Work, finish

NODES = 40_000  # so that a learner's move is judged within a few seconds
MOST_REMEMBERED = 1024


class Unsolved(InvalidInput):
    """The solver cannot prove a puzzle's values."""


_solved: dict[tuple[State, int | None], dict[str, Values]] = {}


def _move_values(state: State, depth: int | None, nodes: float) -> Work[dict[str, Values]]:
    if (state, depth) in _solved:
        return _solved[state, depth]
    search = Search(by_turn=True, budget=Budget(nodes), judge=scored)
    try:
        _, by_move = yield from search.solve(state, depth)
    except BudgetSpent:
        raise Unsolved(
            f"the solver cannot prove it within {nodes:,} positions; "
            "start nearer the end, or give a smaller `depth`"
        ) from None
    if search.met_cycle:
        raise Unsolved("play can go round in a circle, so nothing is proved; give a `depth`")
    if len(_solved) == MOST_REMEMBERED:
        _solved.clear()
    _solved[state, depth] = by_move
    return by_move


def turns_played(node: Node) -> int:
    return sum(visited.state.at_turn_start for visited in node.path()[1:])


class Judge(NamedTuple):
    """It looks `depth` turns ahead from the puzzle's start, or with None to the end of the game."""

    depth: int | None

    def values(self, node: Node) -> dict[str, Fraction]:
        """What each move is worth to the player who is to make it."""
        return finish(self.solving(node))

    def solving(self, node: Node) -> Work[dict[str, Fraction]]:
        seat, by_move = node.state.to_move or 0, (yield from self.values_for_all(node))
        return {move: Fraction(values[seat]) for move, values in by_move.items()}

    def values_for_all(self, node: Node) -> Work[dict[str, Values]]:
        left = None if self.depth is None else self.depth - turns_played(node)
        # What follows a start that was proved is of much the same size, or smaller.
        return _move_values(node.state, left, math.inf if node.parent else NODES)

    def best_moves(self, node: Node) -> list[str]:
        if node.parent and len(node.state.moves()) == 1:
            return node.state.moves()
        values = self.values(node)
        return [move for move, value in values.items() if value == max(values.values())]

    def is_at_horizon(self, node: Node) -> bool:
        return node.state.to_move is None or turns_played(node) == self.depth

    def next_move(self, node: Node) -> str:
        """A best move, or the likeliest draw."""
        odds = node.state.odds()
        is_drawn = node.state.to_move == CHANCE
        return max(odds, key=odds.__getitem__) if is_drawn else self.best_moves(node)[0]

    def best_line(self, node: Node) -> list[Node]:
        """From a node to the horizon. The record is untouched."""
        return finish(self.finding_line(node))

    def finding_line(self, node: Node) -> Work[list[Node]]:
        line = []
        while not self.is_at_horizon(node):
            if node.state.to_move != CHANCE and len(node.state.moves()) > 1:
                yield from self.solving(node)
            move = self.next_move(node)
            node = Node(node.state.play(move), node, move)
            line.append(node)
        return line

    def odds_of_guessing(self, start: Node, turns: int) -> Fraction:
        """How likely random moves are to pass, along the best line. At 1, no move is wrong."""
        self.values(start)
        odds = Fraction(1)
        for node in [start, *self.best_line(start)][:-1]:
            if node.state.to_move == start.state.to_move and turns_played(node) < turns:
                odds *= Fraction(len(self.best_moves(node)), len(node.state.moves()))
        return odds
