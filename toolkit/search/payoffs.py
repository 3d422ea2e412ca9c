"""Two players' simultaneous choices as a payoff table, with its equilibrium."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from operator import ge

from toolkit.inputs.errors import InvalidInput
from toolkit.language.formatting import signed
from toolkit.language.messages import messages_for
from toolkit.model.game import State, check_state
from toolkit.model.seats import CHANCE
from toolkit.model.secrets import is_hidden_move
from toolkit.search.budget import Budget, BudgetSpent
from toolkit.search.depth_first import Call, Search
from toolkit.search.turns import Edge, walk_turn
from toolkit.search.verdicts import is_deal
from toolkit.search.work import Work, finish

MOST_NODES = 2_000_000

Choice = tuple[str, ...]  # all the moves that a player makes before the other's are shown


@dataclass(frozen=True, repr=False)
class Payoffs:
    """A payoff table and its equilibrium, from `tk.payoffs`.

    `table` has the row player's expected margin at the end of the turn, for each of the `rows`
    and `columns`. `row_mix` and `column_mix` say how often to make each choice, and `value` is
    what that gives. `dominated_rows` and `dominated_columns` name a better choice for each.

    >>> import toolkit as tk
    >>> game = tk.load("khiva", components={"carpets": [1], "tea": [2] * 6})  # small, so quick
    >>> table = tk.payoffs(game.new(seed=3))
    >>> table.row_mix["play white 3"], table.value
    (1.0, -1.0)
    """

    seats: tuple[int, int]  # who chooses the row, and who the column
    rows: list[str]
    columns: list[str]
    table: list[list[Fraction]]
    row_mix: dict[str, float]  # how often to make each choice, in one equilibrium
    column_mix: dict[str, float]
    value: float  # of that equilibrium, and of any other
    dominated_rows: dict[str, str]  # each, and a choice that is never worse and sometimes better
    dominated_columns: dict[str, str]

    def text(self, lang: str = "en") -> str:
        """Give the equilibrium in words: how often each player makes each choice, and its value."""
        words = messages_for("core", lang)
        sentences = []
        for seat, mix in zip(self.seats, (self.row_mix, self.column_mix), strict=True):
            shares = [f"{choice} ({share:.0%})" for choice, share in mix.items() if share]
            sentences.append(words("payoffs:mix", seat=seat, shares=shares))
        value = words("payoffs:value", seat=self.seats[0], value=signed(self.value))
        return " ".join([*sentences, value])

    def __repr__(self) -> str:
        return self.text()


def payoffs(state: State) -> Payoffs:
    """Make the payoff table of a turn in which two players choose at once, and solve it.

    Both must be still to choose, and both hands are shown. After the choices, each plays their
    best and draws count by their odds. Choices that begin with the same move and always score
    alike share a row or a column. The result is a `Payoffs`, which `tk.plot_payoffs` draws.

    >>> import toolkit as tk
    >>> game = tk.load("khiva", components={"carpets": [1], "tea": [2] * 6})  # small, so quick
    >>> table = tk.payoffs(game.new(seed=3))
    >>> table.seats, len(table.rows), len(table.columns)
    ((0, 1), 5, 5)
    """
    check_state(state)
    return finish(tabulate(state))


def is_simultaneous(state: State) -> bool:
    """Whether one of two players is to choose in secret, and then the other."""
    if state.game.players != 2 or not _is_secret_choice(state):
        return False
    _, waiting = next(_choices(state))
    return _is_secret_choice(waiting) and not waiting.at_turn_start


def tabulate(state: State) -> Work[Payoffs]:
    if not is_simultaneous(state):
        raise InvalidInput(
            "a payoff table needs two players who are about to choose at once, in secret"
        )
    seat = state.to_move
    assert seat is not None
    search = Search(by_turn=True, budget=Budget(MOST_NODES), stops_at=is_deal)
    firsts = list(_choices(state))
    rows: dict[Choice, list[Fraction]] = {}
    for mine, waiting in firsts:
        answers = dict(_choices(waiting))
        rows[mine] = []
        for after in answers.values():
            try:
                values = yield from search.work(Call(after, 0 if after.at_turn_start else 1))
            except BudgetSpent:
                raise InvalidInput(f"this turn has more than {MOST_NODES:,} positions") from None
            rows[mine].append(Fraction(values[seat]))
            yield (len(rows) - 1) / len(firsts)

    named_rows = _joined(rows)
    named_columns = _joined(dict(zip(answers, _transposed(list(named_rows.values())), strict=True)))
    table = _transposed(list(named_columns.values()))
    return _solved((seat, 1 - seat), list(named_rows), list(named_columns), table)


def _solved(
    seats: tuple[int, int], rows: list[str], columns: list[str], table: list[list[Fraction]]
) -> Payoffs:
    import nashpy  # it loads SciPy, which is slow
    import numpy as np

    losses = [[-value for value in column] for column in _transposed(table)]
    poor_rows = _dominated(dict(zip(rows, table, strict=True)))
    poor_columns = _dominated(dict(zip(columns, losses, strict=True)))
    # Some equilibria use a dominated choice, which would puzzle a learner. There is always one
    # that does not.
    good_rows = [at for at, row in enumerate(rows) if row not in poor_rows]
    good_columns = [at for at, column in enumerate(columns) if column not in poor_columns]
    matrix = np.array(table, dtype=float)
    row_mix, column_mix = np.zeros(len(rows)), np.zeros(len(columns))
    smaller = nashpy.Game(matrix[good_rows][:, good_columns])
    row_mix[good_rows], column_mix[good_columns] = smaller.linear_program()
    return Payoffs(
        seats,
        rows,
        columns,
        table,
        row_mix=dict(zip(rows, abs(row_mix.round(9)).tolist(), strict=True)),
        column_mix=dict(zip(columns, abs(column_mix.round(9)).tolist(), strict=True)),
        value=float(row_mix @ matrix @ column_mix),
        dominated_rows=poor_rows,
        dominated_columns=poor_columns,
    )


def _is_secret_choice(state: State) -> bool:
    return state.to_move != CHANCE and is_hidden_move(state)


def _choices(start: State) -> Iterator[tuple[Choice, State]]:
    """Each way in which the mover can make their secret moves, and the state after it."""

    def moves_from(state: State) -> Iterator[Edge[State]]:
        for move in state.moves():
            seen = tuple(event for event in state.explain(move) if event.reveals)
            yield Edge(state.play(move), (move,), seen=seen)

    def is_end(line: Edge[State]) -> bool:
        goes_on = line.end.to_move == start.to_move and _is_secret_choice(line.end)
        return bool(line.seen) or line.end.at_turn_start or not goes_on

    walk = walk_turn(start, moves_from, is_end)
    return ((line.moves, line.end) for line, is_whole in walk if is_whole)


def _joined(rows: dict[Choice, list[Fraction]]) -> dict[str, list[Fraction]]:
    """Name a choice by its first move alone, if what follows that makes no difference."""
    named = {}
    for choice, row in rows.items():
        is_alike = all(other == row for begun, other in rows.items() if begun[0] == choice[0])
        named[choice[0] if is_alike else ", ".join(choice)] = row
    return named


def _dominated(rows: dict[str, list[Fraction]]) -> dict[str, str]:
    found = {}
    for name, own in rows.items():
        better = [other for other, row in rows.items() if row != own and all(map(ge, row, own))]
        if better:
            found[name] = max(better, key=lambda other: sum(rows[other]))
    return found


def _transposed(table: Sequence[Sequence[Fraction]]) -> list[list[Fraction]]:
    return [list(column) for column in zip(*table, strict=True)]
