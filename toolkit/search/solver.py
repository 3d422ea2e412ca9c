"""What a position is worth with best play, and how sure that is."""

from __future__ import annotations

import math
import time
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import count
from typing import Any

from toolkit.inputs.arguments import check_by, check_count, check_seconds
from toolkit.language.messages import messages_for
from toolkit.model.game import State, check_state
from toolkit.model.seats import CHANCE
from toolkit.model.secrets import hides_something
from toolkit.search.depth_first import BudgetSpent, Search

DEFAULT_MAX_NODES = 200_000


@dataclass(frozen=True, repr=False)
class Solution:
    """A margin is a seat's own final score minus its best rival's."""

    seat: int  # whose `value` and `move_values` these are: the mover's, or else seat 0's
    values: list[Fraction]  # each seat's expected margin
    move_values: dict[str, Fraction]
    best: list[str]  # every best move; none at chance or at the end
    method: str  # "alpha-beta", "expectimax" or "max-n"
    nodes: int
    by: str
    cut_off_at: int | None  # the depth at which lines were scored as if the game ended there
    open_hand: bool  # somebody's choice used knowledge that they lack
    repeats: bool  # a line came back to an earlier position, and was scored as if it ended there

    @property
    def value(self) -> Fraction:
        return self.values[self.seat]

    @property
    def exact(self) -> bool:
        """Whether the values are proved, for the game as it is really played."""
        return self.cut_off_at is None and not self.open_hand and not self.repeats

    def text(self, lang: str = "en") -> str:
        words = messages_for("core", lang)
        doubts = {
            "proved": self.exact,
            f"cut-off-{self.by}": self.cut_off_at is not None,
            "open-hand": self.open_hand,
            "repeats": self.repeats,
        }
        shown = f"{'+' if self.value > 0 else ''}{self.value}"
        sentences = [words("solution:value", seat=self.seat, value=shown)]
        if self.best:
            sentences.append(words("solution:best", moves=self.best))
        depth = self.cut_off_at or 0
        sentences += [
            words(f"solution:{key}", depth=depth) for key, holds in doubts.items() if holds
        ]
        return " ".join(sentences)

    def __repr__(self) -> str:
        return self.text()


def solve(
    state: State,
    depth: int | None = None,
    *,
    by: str = "move",
    seconds: float | None = None,
    max_nodes: int | None = None,
) -> Solution:
    """Search `depth` moves or turns deep (None: to the end), within a budget of time or nodes.

    With no budget given, it is 200,000 nodes. If the budget does not reach, the answer is that of
    the deepest search that could be finished, and it says so. One move deep is always finished.
    """
    _check_arguments(state, depth, by, seconds, max_nodes)
    nodes_allowed = max_nodes or (math.inf if seconds else DEFAULT_MAX_NODES)
    start, time_allowed = time.monotonic(), seconds or math.inf

    # Half the budget goes on the whole question, and the rest on ever deeper parts of it.
    search = Search(by == "turn", nodes_allowed / 2, start + time_allowed / 2)
    try:
        return _solution(state, search, depth, by, spent=0)
    except BudgetSpent:
        spent = search.nodes
    solution = _solution(state, Search(by_turn=False), 0 if depth == 0 else 1, "move", spent)
    for reach in count(1 if by == "turn" else 2):
        if solution.cut_off_at is None or reach > (math.inf if depth is None else depth):
            break
        search = Search(by == "turn", nodes_allowed - solution.nodes, start + time_allowed)
        try:
            solution = _solution(state, search, reach, by, solution.nodes)
        except BudgetSpent:
            return replace(solution, nodes=solution.nodes + search.nodes)
    return solution


def _solution(state: State, search: Search, depth: int | None, by: str, spent: int) -> Solution:
    values, by_move = search.solve(state, depth)
    mover, game = state.to_move, state.game
    seat = 0 if mover is None or mover == CHANCE else mover
    move_values = {move: Fraction(each[seat]) for move, each in by_move.items()}
    return Solution(
        seat=seat,
        values=[Fraction(value) for value in values],
        move_values=move_values,
        best=[
            move for move, value in move_values.items() if value == values[seat] and mover == seat
        ],
        method="max-n"
        if game.players != 2
        else "expectimax"
        if search.met_chance
        else "alpha-beta",
        nodes=spent + search.nodes,
        by=by,
        cut_off_at=depth if search.met_horizon else None,
        open_hand=search.met_secret or hides_something(state),
        repeats=search.met_cycle,
    )


def _check_arguments(state: Any, depth: Any, by: Any, seconds: Any, max_nodes: Any) -> None:
    check_state(state)
    check_by(by)
    check_count("depth", depth, least=0)
    check_count("max_nodes", max_nodes, least=1)
    check_seconds(seconds)
