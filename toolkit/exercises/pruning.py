"""Checks of alpha-beta, and of an order of moves for it."""

import math
from collections.abc import Callable, Sequence
from functools import reduce
from itertools import product

from toolkit.exercises.answers import Answer, Wrong, text_of
from toolkit.exercises.values import about_value, margin, slips_in_search, solved
from toolkit.inputs.errors import InvalidInput
from toolkit.language.formatting import seat_name
from toolkit.model.game import State
from toolkit.search.heuristics import Heuristics
from toolkit.search.values import Number

Line = tuple[str, ...]

WINDOWS = [(-math.inf, math.inf), (0, math.inf), (-math.inf, 0), (-1, 1)]
MOST_PLAYS = 100_000
LONGEST_GUESS = 2  # moves that an order may look ahead: enough to see a threat
SAVING = 2  # an order must make the search so many times smaller
EARLY_CUT = "That could matter. Cut only when alpha >= beta, and hand them down in that order."
NO_TABLE = (
    "Does it remember answers? For this task, search afresh each time. An answer after a cut is "
    "only a bound, and the cells below count what a whole search visits."
)


class _Watched(State):
    """A state that notes every line that is played from it."""

    def __init__(self, state: State, played: list[Line], line: Line = ()) -> None:
        super().__init__(state.game, state.facts)
        self._played, self._line = played, line

    def play(self, move: str) -> State:
        if len(self._played) > MOST_PLAYS:
            raise Wrong(
                f"It has played {MOST_PLAYS:,} moves from here, and shows no sign of ending."
            )
        self._played.append(line := (*self._line, move))
        return _Watched(super().play(move), self._played, line)


class _Pruned:
    """The lines that alpha-beta plays, and for each at which it cuts, why."""

    def __init__(self, order: Callable[[State], list[str]] = State.moves) -> None:
        self._order = order
        self.played: list[Line] = []
        self.cuts: dict[Line, str] = {}

    def search(self, state: State, alpha: Number, beta: Number, line: Line = ()) -> Number:
        if state.to_move is None:
            return margin(state)
        for move in self._order(state):
            self.played.append((*line, move))
            value = self.search(state.play(move), alpha, beta, (*line, move))
            alpha, beta = (alpha, min(beta, value)) if state.to_move else (max(alpha, value), beta)
            if alpha >= beta:
                bounds = f"alpha is {text_of(alpha)} and beta is {text_of(beta)}"
                self.cuts[line] = f"once {seat_name(state.to_move)} has tried {move!r}, {bounds}"
                break
        return beta if state.to_move else alpha


def check_alpha_beta(answer: Answer, starts: Sequence[State]) -> str:
    values = solved(starts, margin)
    if any(state.odds() for state in values):
        raise InvalidInput("this check needs positions with no draws")
    for (state, value), (alpha, beta) in product(values.items(), WINDOWS):
        played: list[Line] = []
        found = answer.number(state, state=_Watched(state, played), alpha=alpha, beta=beta)
        if not (found <= alpha >= value or found >= beta <= value):
            why = f"That is the value by minimax. {about_value(state, values)}"
            if not alpha < value < beta:
                bound = f"up to {alpha}" if value <= alpha else f"from {beta} up"
                why += f"\nThe value lies outside the window, so any answer {bound} would do."
            elif any((move,) not in played for move in state.moves()):
                why += "\nYou left a move out. A cut must not change a value inside the window."
            answer.expect(found, value, why, slips_in_search(state, values))
        if flaw := _flaw_in(played, state, alpha, beta):
            raise Wrong(f"{answer.call} has the right value, but {flaw}")
    return f"It is right on all {len(values):,} positions, and makes every cut."


def _flaw_in(played: list[Line], state: State, alpha: Number, beta: Number) -> str:
    """Why these are not just the lines that alpha-beta plays, if they are not.

    Fewer are refused too. A table of answers would hide missing cuts and wrong bounds here.
    """
    if len(played) > len(set(played)):
        return "plays some moves twice.\nPlay each once, in the order of state.moves()."
    (right := _Pruned()).search(state, alpha, beta)
    if set(played) == set(right.played):
        return ""
    tried: dict[Line, list[str]] = {}
    for line in played:
        tried.setdefault(line[:-1], []).append(line[-1])
    if any(own != reduce(State.play, at, state).moves()[: len(own)] for at, own in tried.items()):
        return "tries the moves in an order of its own.\nFor this task, keep that of state.moves()."
    if needless := next((line for line in played if line not in right.played), None):
        where = f"After {', '.join(needless[:-1])}" if needless[:-1] else "Here"
        return (
            f"played {len(played)} moves, and needs only {len(right.played)}.\n"
            f"{where}, {right.cuts[needless[:-1]]}. So {needless[-1]!r} cannot matter, and need "
            "not be played, not even to make a list of states."
        )
    missed = next(line for line in right.played if line not in played)
    return f"never played {', '.join(missed)}.\n{EARLY_CUT if missed[:-1] in tried else NO_TABLE}"


def check_order(answer: Answer, starts: Sequence[State]) -> str:
    def moves(state: State) -> list[str]:
        played: list[Line] = []
        found = answer(state, state=_Watched(state, played))
        if (depth := max(map(len, played), default=0)) > LONGEST_GUESS:
            raise Wrong(
                f"{answer.call} looks {depth} moves ahead. That is a search of its own, which "
                f"costs more than it saves. A quick guess looks at most {LONGEST_GUESS} ahead."
            )
        try:
            return Heuristics(order=lambda _: found).moves(state)
        except InvalidInput as flaw:
            cause = str(flaw).removeprefix("order: ")
            raise Wrong(f"{answer.call} must list each legal move once: {cause}.") from None

    values = solved(starts, margin)
    firsts = {state: moves(state)[0] for state in values if state.moves()}
    usual, own = _Pruned(), _Pruned(moves)
    for search, start in product((usual, own), starts):
        search.search(start, -math.inf, math.inf)
    counts = f"Alpha-beta plays {len(own.played):,} moves in your order, "
    counts += f"and {len(usual.played):,} in the usual one."
    if len(own.played) * SAVING <= len(usual.played):
        return counts
    advice = f"{counts} The aim is {len(usual.played) // SAVING:,}."
    answer.point_to(None)
    for state, first in firsts.items():
        if values[state.play(first)] != values[state]:
            best = next(m for m in state.moves() if values[state.play(m)] == values[state])
            answer.point_to(state, state)
            advice += "\nIt cuts most if the best move comes first. "
            advice += f"Here that is {best!r}, but you begin with {first!r}."
            break
    raise Wrong(advice)
