"""One depth-first search: minimax with alpha-beta, expectimax or max-n, as each node needs.

It is written as if it recursed, but where it would call itself it yields a `Call`, and `run`
sends the answer back. So a line can be far longer than Python's own stack.
"""

from __future__ import annotations

import math
import time
from collections.abc import Generator
from fractions import Fraction
from typing import Literal, NamedTuple

from toolkit.core.seats import CHANCE, margin
from toolkit.core.state import State

Values = tuple[int | Fraction, ...]  # each seat's expected final margin
Bound = float | Fraction


class Call(NamedTuple):
    """`alpha` and `beta` are what seat 0 and seat 1 can already force, as seat 0's margin."""

    state: State
    depth: int | None  # how much further to look; None is to the end
    alpha: Bound = -math.inf
    beta: Bound = math.inf


class Entry(NamedTuple):
    values: Values
    kind: Literal["exact", "at least", "at most"]  # a pruned search gives only a bound


class BudgetSpent(Exception):
    """Its message names the budget."""


class Search:
    def __init__(
        self, by_turn: bool, max_nodes: float = math.inf, deadline: float = math.inf
    ) -> None:
        self._by_turn = by_turn
        self._max_nodes = max_nodes
        self._deadline = deadline
        self._table: dict[tuple[State, int | None], Entry] = {}
        self._on_the_line: set[tuple[State, int | None]] = set()
        self.nodes = 0
        # What the search has met, which says how far its values can be trusted.
        self.met_horizon = False
        self.met_cycle = False
        self.met_chance = False
        self.met_secret = False

    def solve(self, state: State, depth: int | None) -> tuple[Values, dict[str, Values]]:
        """The values of a state and of each of its moves. Those are not pruned, so ties show."""
        self._visit(state)
        if state.to_move is None or depth == 0:
            return self._leaf(state), {}
        self._on_the_line.add((state, depth))
        by_move = {move: self.run(self._call(state.play(move), depth)) for move in state.moves()}
        if state.to_move == CHANCE:
            return _expected(state.odds(), by_move), by_move
        seat = state.to_move
        return max(by_move.values(), key=lambda values: values[seat]), by_move

    def run(self, call: Call) -> Values:
        stack = [self._search(call)]
        answer: Values = ()
        resume = False
        while stack:
            try:
                inner = stack[-1].send(answer) if resume else next(stack[-1])
            except StopIteration as returned:
                stack.pop()
                answer, resume = returned.value, True
            else:
                stack.append(self._search(inner))
                resume = False
        return answer

    def _search(self, call: Call) -> Generator[Call, Values, Values]:
        state, depth, alpha, beta = call
        key = (state, depth)
        if (known := self._table.get(key)) and _settles(known, alpha, beta):
            return known.values
        self._visit(state)
        if state.to_move is None or depth == 0:
            return self._leaf(state)
        if key in self._on_the_line:
            self.met_cycle = True
            return _margins(state)

        self._on_the_line.add(key)
        if state.to_move == CHANCE:
            # An average needs every part exactly, so alpha and beta start afresh below a draw.
            by_move = {}
            for move in state.moves():
                by_move[move] = yield self._call(state.play(move), depth)
            entry = Entry(_expected(state.odds(), by_move), "exact")
        else:
            entry = yield from self._choose(call, state.to_move)
        self._on_the_line.remove(key)
        self._table[key] = entry
        return entry.values

    def _choose(self, call: Call, seat: int) -> Generator[Call, Values, Entry]:
        """Of moves that are equally good for the mover, the first is taken."""
        state, depth, alpha, beta = call
        best: Values = ()
        for move in state.moves():
            values = yield self._call(state.play(move), depth, alpha, beta)
            if not best or values[seat] > best[seat]:
                best = values
            # With two players, one's gain is the other's loss. With more, nothing can be pruned.
            if len(best) == 2:
                alpha, beta = (
                    (max(alpha, best[0]), beta) if seat == 0 else (alpha, min(beta, best[0]))
                )
                if alpha >= beta:
                    break
        if best[0] <= call.alpha:
            return Entry(best, "at most")
        return Entry(best, "at least" if best[0] >= call.beta else "exact")

    def _call(self, child: State, depth: int | None, *window: Bound) -> Call:
        if depth is not None and (child.at_turn_start or not self._by_turn):
            depth -= 1
        return Call(child, depth, *window)

    def _visit(self, state: State) -> None:
        if self.nodes >= self._max_nodes:
            raise BudgetSpent("nodes")
        if time.monotonic() > self._deadline:
            raise BudgetSpent("seconds")
        self.nodes += 1
        mover = state.to_move
        if mover == CHANCE:
            self.met_chance = True
        elif mover is not None and state.game.has_secrets and not self.met_secret:
            self.met_secret = state.view(mover)._facts != state._facts

    def _leaf(self, state: State) -> Values:
        self.met_horizon |= state.to_move is not None
        return _margins(state)


def _settles(known: Entry, alpha: Bound, beta: Bound) -> bool:
    if known.kind == "exact":
        return True
    return known.values[0] >= beta if known.kind == "at least" else known.values[0] <= alpha


def _margins(state: State) -> Values:
    scores = state.scores()
    return tuple(int(margin(scores, seat)) for seat in range(len(scores)))


def _expected(odds: dict[str, Fraction], by_move: dict[str, Values]) -> Values:
    weighted = ([odds[move] * value for value in values] for move, values in by_move.items())
    return tuple(sum(seats_share) for seats_share in zip(*weighted, strict=True))
