"""Two players' simultaneous choices as a payoff table, with its equilibrium."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple, TypeVar

from toolkit.inputs.errors import InvalidInput
from toolkit.language.formatting import exactly, shares_of
from toolkit.language.messages import Messages, messages_for
from toolkit.model.game import State, check_state
from toolkit.model.secrets import is_secret_choice
from toolkit.search.depth_first import WIDEST_ROUND
from toolkit.search.equilibria.stages import Stage
from toolkit.search.equilibria.strategies import plan_of
from toolkit.search.equilibria.tables import all_equilibria, can_list
from toolkit.search.open_hand import solve_round
from toolkit.search.values import Number, Values, without_tie_break
from toolkit.search.work import Work, finish

MOST_NODES = 2_000_000
MOST_TOLD = 6  # equilibria, in words

Cell = TypeVar("Cell")
Choice = tuple[str, ...]  # all the moves that a player makes before the other's are shown


class Mixes(NamedTuple):
    """One equilibrium of a table: how often each choice is made, and what each player gets."""

    row_mix: dict[str, float]
    column_mix: dict[str, float]
    values: tuple[Number, Number]


@dataclass(frozen=True, repr=False)
class Payoffs:
    """A payoff table and its equilibria, from `tk.payoffs`.

    `table` has what the row player gets for each of the `rows` and `columns`, and `column_table`
    what the other gets. `row_mix` and `column_mix` say how often to make each choice in one
    equilibrium, and `value` is what that gives the row player. `equilibria` lists them all.
    `dominated_rows` and `dominated_columns` name a better choice for each.

    >>> import toolkit as tk
    >>> meeting = tk.table_game([[(2, 1), (0, 0)], [(0, 0), (1, 2)]], ["opera", "match"])
    >>> [each.values for each in tk.payoffs(meeting.new()).equilibria][-1]
    (Fraction(2, 3), Fraction(2, 3))
    """

    seats: tuple[int, int]  # who chooses the row, and who the column
    rows: list[str]
    columns: list[str]
    table: list[list[Number]]
    column_table: list[list[Number]]
    row_mix: dict[str, float]
    column_mix: dict[str, float]
    value: float
    equilibria: list[Mixes]
    lists_all: bool  # a large table has only one in `equilibria`
    dominated_rows: dict[str, str]  # each, and a choice that is never worse and sometimes better
    dominated_columns: dict[str, str]
    game: str
    is_to_the_end: bool  # of the game, and not only of this turn

    @property
    def is_constant_sum(self) -> bool:
        """Whether what one player gains the other loses."""
        cells = zip(sum(self.table, []), sum(self.column_table, []), strict=True)  # noqa: RUF017
        return len({round(float(one + other), 9) for one, other in cells}) == 1

    def title(self, words: Messages) -> str:
        kind = "title" if self.is_constant_sum else "title-both"
        when = "game" if self.is_to_the_end else "turn"
        return words(f"payoffs:{kind}", seat=self.seats[0], when=when)

    def text(self, lang: str = "en") -> str:
        """The equilibria in words."""
        words = messages_for(self.game, lang)
        if self.is_constant_sum:
            value = words("payoffs:value", seat=self.seats[0], value=exactly(round(self.value, 3)))
            return " ".join([*self._mixes("mix", (self.row_mix, self.column_mix), words), value])
        count = len(self.equilibria)
        sentences = [words("payoffs:count" if self.lists_all else "payoffs:one", count=count)]
        for number, (*mixes, values) in enumerate(self.equilibria[:MOST_TOLD], start=1):
            sentences += [f"({number})"] * (count > 1) + self._mixes("chooses", mixes, words)
            sentences.append(words("payoffs:values", values=list(map(exactly, values))))
        pairs = combinations(self.equilibria, 2)
        if any(a.row_mix == b.row_mix or a.column_mix == b.column_mix for a, b in pairs):
            sentences.append(words("payoffs:blends"))
        return " ".join(sentences)

    def _mixes(self, key: str, mixes: Sequence[dict[str, float]], words: Messages) -> list[str]:
        return [
            words(f"payoffs:{key}", seat=seat, shares=shares_of(mix))
            for seat, mix in zip(self.seats, mixes, strict=True)
        ]

    def __repr__(self) -> str:
        return self.text()


def payoffs(state: State) -> Payoffs:
    """Make the payoff table of two players' simultaneous choices, and solve it.

    Both must be still to choose, and both hands are shown. A cell looks to the end of a small
    game, or else of this turn. Choices that begin with the same move and always score alike share
    a row or a column. The result is a `Payoffs`, which `tk.plot_payoffs` draws.

    >>> import toolkit as tk
    >>> hands = tk.table_game([[0, -1, 1], [1, 0, -1], [-1, 1, 0]], ["rock", "paper", "scissors"])
    >>> round(tk.payoffs(hands.new()).row_mix["rock"], 3)
    0.333
    """
    check_state(state)
    return finish(tabulate(state))


def is_simultaneous(state: State) -> bool:
    """Whether one of two players is to choose in secret, and then the other without seeing that."""
    if state.game.players != 2 or not is_secret_choice(state):
        return False
    rival, views = 1 - (state.to_move or 0), set()
    for move in state.moves():
        after, passed = state.play(move), {state}
        while after.to_move == state.to_move and is_secret_choice(after) and after not in passed:
            passed.add(after)
            after = after.play(after.moves()[0])
        views.add(after.view(rival) if after.to_move == rival else None)
    return len(views) == 1 and None not in views


def tabulate(state: State) -> Work[Payoffs]:
    wrong = InvalidInput("a payoff table needs two players who are about to choose at once")
    if not is_simultaneous(state):
        raise wrong
    solved = yield from solve_round(state, MOST_NODES)
    if solved is None:
        raise InvalidInput(
            f"this table has more than {WIDEST_ROUND:,} cells, or {MOST_NODES:,} positions in all"
        )
    seat, induction = state.to_move or 0, solved.play.induction
    stage, rival = induction.stages[state], 1 - seat
    cells = {(end.sequences[seat], end.sequences[rival]): end.state for end in stage.exits}
    firsts, seconds = (sorted(set(each)) for each in zip(*cells, strict=True))
    if len(cells) != len(firsts) * len(seconds):
        raise wrong
    worth = [[induction.values[cells[row, column]] for column in seconds] for row in firsts]

    rows = _joined(stage, seat, firsts, worth)
    columns = _joined(stage, rival, seconds, _transposed(worth))
    row_mix, column_mix = (
        {name: float(sum(plan[ends[at]] for at in alike)) for name, alike in lines.items()}
        for lines, ends, plan in (
            (rows, firsts, plan_of(induction.profiles[state][seat])),
            (columns, seconds, plan_of(induction.profiles[state][rival])),
        )
    )
    gains, answers = (
        [[worth[row[0]][column[0]][each] for column in columns.values()] for row in rows.values()]
        for each in (seat, rival)
    )
    values = [without_tie_break(each) for each in solved.play.values_at(state)]
    equilibria = [Mixes(row_mix, column_mix, (values[seat], values[rival]))]
    lists_all = can_list(len(rows), len(columns))
    return Payoffs(
        seats=(seat, rival),
        rows=list(rows),
        columns=list(columns),
        table=_for_showing(gains),
        column_table=_for_showing(answers),
        row_mix=row_mix,
        column_mix=column_mix,
        value=float(values[seat]),
        equilibria=_all_mixes([*rows], [*columns], gains, answers) if lists_all else equilibria,
        lists_all=lists_all,
        dominated_rows=_dominated(dict(zip(rows, gains, strict=True))),
        dominated_columns=_dominated(dict(zip(columns, _transposed(answers), strict=True))),
        game=state.game.name,
        is_to_the_end=solved.how.basis == "proved",
    )


def _joined(
    stage: Stage, seat: int, sequences: list[int], lines: list[list[Values]]
) -> dict[str, list[int]]:
    """Name each choice, by its first move alone if what follows that makes no difference.

    Gives the places of the choices that each name stands for.
    """
    moves: dict[int, Choice] = {0: ()}
    for each in stage.sets[seat].values():
        for move, sequence in zip(each.moves, each.sequences, strict=True):
            moves[sequence] = (*moves[each.parent], move)
    choices, named = [moves[sequence] for sequence in sequences], {}
    for at, choice in enumerate(choices):
        alike = [other for other, begun in enumerate(choices) if begun[0] == choice[0]]
        is_one = all(lines[other] == lines[at] for other in alike)
        named[choice[0] if is_one else ", ".join(choice)] = alike if is_one else [at]
    return named


def _all_mixes(
    rows: list[str], columns: list[str], gains: list[list[Number]], answers: list[list[Number]]
) -> list[Mixes]:
    tables = [[[Fraction(each) for each in row] for row in table] for table in (gains, answers)]
    found = []
    for down, across in all_equilibria(*tables):
        one, other = (
            without_tie_break(
                sum(p * q * table[r][c] for r, p in enumerate(down) for c, q in enumerate(across))
            )
            for table in tables
        )
        row_mix = dict(zip(rows, map(float, down), strict=True))
        found.append(
            Mixes(row_mix, dict(zip(columns, map(float, across), strict=True)), (one, other))
        )
    return found


def _for_showing(table: list[list[Number]]) -> list[list[Number]]:
    return [[without_tie_break(each) + Fraction() for each in row] for row in table]


def _dominated(lines: dict[str, list[Number]]) -> dict[str, str]:
    found = {}
    for name, line in lines.items():
        better = [
            other
            for other, gains in lines.items()
            if gains != line and all(gain >= own for gain, own in zip(gains, line, strict=True))
        ]
        if better:
            found[name] = max(better, key=lambda other: sum(lines[other]))
    return found


def _transposed(table: Sequence[Sequence[Cell]]) -> list[list[Cell]]:
    return [list(column) for column in zip(*table, strict=True)]
