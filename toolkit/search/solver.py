"""What a position is worth with best play, and how sure that is."""

import math
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import count

from toolkit.inputs.arguments import check_by, check_count, check_seconds
from toolkit.language.messages import messages_for
from toolkit.model.game import State, check_state
from toolkit.model.seats import CHANCE
from toolkit.model.secrets import hides_something
from toolkit.search.budget import Budget, BudgetSpent, deepen
from toolkit.search.depth_first import Search
from toolkit.search.work import Work, finish

DEFAULT_MAX_NODES = 200_000


@dataclass(frozen=True, repr=False)
class Solution:
    """What `tk.solve` has found. A margin is a seat's own final score minus its best rival's.

    `values` has each seat's expected margin, and `value` that of `seat`, who is to move.
    `best` lists every best move, and `move_values` has each move's value. `exact` says whether
    all this is proved; if not, `cut_off_at`, `open_hand` or `repeats` says why.

    >>> import toolkit as tk
    >>> solution = tk.solve(tk.load("tic-tac-toe").new(), depth=2)
    >>> solution.exact, solution.cut_off_at
    (False, 2)
    """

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
        """The expected margin of `seat`."""
        return self.values[self.seat]

    @property
    def exact(self) -> bool:
        """Whether the values are proved, for the game as it is really played."""
        return self.cut_off_at is None and not self.open_hand and not self.repeats

    def text(self, lang: str = "en") -> str:
        """Give the value, the best moves and how sure they are, in words.

        >>> import toolkit as tk
        >>> "b2" in tk.solve(tk.load("tic-tac-toe").new().play("a1")).text("ja")
        True
        """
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
        sentences += [words(f"solution:{key}", depth=depth) for key in doubts if doubts[key]]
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
    """Work out what a state is worth with best play, and which moves are best.

    It looks `depth` moves ahead, or with `by="turn"` whole turns; None is to the end. The budget
    is `seconds`, `max_nodes` or both, and otherwise 200,000 nodes. If that is too little, the
    answer is that of the deepest search that finished, and says so. One move deep always does.

    The result is a `Solution`, with `value`, `values`, `best`, `move_values` and `exact`.

    >>> import toolkit as tk
    >>> solution = tk.solve(tk.load("tic-tac-toe").new().play("a1"))
    >>> solution.best, solution.value, solution.exact
    (['b2'], Fraction(0, 1), True)
    """
    check_state(state)
    check_by(by)
    check_count("depth", depth, least=0)
    check_count("max_nodes", max_nodes, least=1)
    check_seconds(seconds)
    nodes = max_nodes or (math.inf if seconds else DEFAULT_MAX_NODES)
    start, time_allowed = time.monotonic(), seconds or math.inf

    # Half the budget goes on the whole question, and the rest on ever deeper parts of it.
    half = Budget(nodes / 2, start + time_allowed / 2)
    with suppress(BudgetSpent):
        return finish(_solve_to(depth, state, by, half))
    shallow = finish(_solve_to(0 if depth == 0 else 1, state, "move", Budget(spent=half.spent)))
    if shallow.cut_off_at is None:
        return shallow
    rest = Budget(nodes, start + time_allowed, spent=shallow.nodes)
    first = 1 if by == "turn" else 2
    deepening = deepen(
        lambda reach: _solve_to(reach, state, by, rest),
        count(first) if depth is None else range(first, depth + 1),
        is_enough=lambda solution: solution.cut_off_at is None,
    )
    return replace(finish(deepening) or shallow, nodes=rest.spent)


def _solve_to(depth: int | None, state: State, by: str, budget: Budget) -> Work[Solution]:
    search = Search(by == "turn", budget)
    values, by_move = yield from search.solve(state, depth)
    mover, game = state.to_move, state.game
    seat = 0 if mover is None or mover == CHANCE else mover
    move_values = {move: Fraction(each[seat]) for move, each in by_move.items()}
    best = [move for move, value in move_values.items() if value == values[seat]]
    two_player_method = "expectimax" if search.met_chance else "alpha-beta"
    return Solution(
        seat=seat,
        values=[Fraction(value) for value in values],
        move_values=move_values,
        best=best if mover == seat else [],
        method=two_player_method if game.players == 2 else "max-n",
        nodes=budget.spent,
        by=by,
        cut_off_at=depth if search.met_horizon else None,
        open_hand=search.met_secret or hides_something(state),
        repeats=search.met_cycle,
    )
