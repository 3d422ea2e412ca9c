"""`tk.tree_game` and `tk.table_game`. They write Gambit's format, and read that."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from toolkit.adapters.adapted_game import as_exact
from toolkit.adapters.textbook.game import TextbookGame
from toolkit.adapters.textbook.tokens import BadLine
from toolkit.adapters.textbook.tree import DEEPEST, MOST_NODES
from toolkit.inputs.errors import InvalidInput, inside, shown, unknown_name
from toolkit.inputs.limits import check_amount
from toolkit.model.game import Game
from toolkit.model.seats import CHANCE


def tree_game(tree: Any, players: Sequence[str] = (), title: str = "") -> Game[Any]:
    """Make a game of a decision tree. Each player plays for their own payoff.

    A choice is `(player, {move: what follows})`. A draw is `(tk.CHANCE, {move: (odds, what
    follows)})`. A leaf has a payoff for each player, in the order of `players`, or else in the
    order in which they first appear. Choices that a player cannot tell apart get one name, as in
    `("Caller", "sees a raise", {...})`.

    >>> import toolkit as tk
    >>> baker = ("Baker", {"fight": (-3, -1), "share": (2, 1)})
    >>> game = tk.tree_game(("Newcomer", {"stay out": (0, 2), "open": baker}))
    >>> tk.solve(game.new().play("open")).best
    ['share']
    """
    writer = _TreeWriter(_names("players", players))
    writer.write(tree, ())
    names = writer.players + [""] * (writer.payoffs - len(writer.players))
    lines = [f"EFG 2 R {_quoted(title)} {_listed(names)}", *writer.lines]
    return _read(lines, ["players", *writer.places])


def table_game(
    payoffs: Any,
    rows: Sequence[str] = (),
    columns: Sequence[str] = (),
    players: Sequence[str] = ("Row", "Column"),
    title: str = "",
) -> Game[Any]:
    """Make a game of a table, in which two players choose at once.

    `payoffs` is a list of rows. Each cell is a pair, with the row player's payoff first. Or each
    is one number, which the column player pays to the row player. `rows` and `columns` name the
    choices; in a square table, `rows` alone names both.

    >>> import toolkit as tk
    >>> game = tk.table_game([[(3, 3), (0, 5)], [(5, 0), (1, 1)]], ["quiet", "tell"])
    >>> tk.solve(game.new()).best
    ['tell']
    """
    table = [_items("payoffs", row) for row in _items("payoffs", payoffs)]
    if len({len(row) for row in table}) != 1 or not table[0]:
        raise InvalidInput("payoffs: expected rows that are all equally long, and not empty")
    check_amount(len(table) * len(table[0]), MOST_NODES, "cells")
    rows = _names("rows", rows, len(table))
    columns = _names("columns", columns, len(table[0]), rows * (len(rows) == len(table[0])))
    lines = [f"NFG 1 R {_quoted(title)} {_listed(_names('players', players, 2))}"]
    lines.append(f"{{ {_listed(rows)} {_listed(columns)} }}")
    places, sizes = ["players", "payoffs"], set()
    for column in range(len(columns)):
        for row, cells in enumerate(table):
            places.append(f"payoffs[{row}][{column}]")
            with inside(places[-1]):
                pair = _payoffs(cells[column])
                if len(pair) not in (1, 2):
                    raise InvalidInput(f"expected a number or a pair, found {shown(cells[column])}")
                sizes.add(len(pair))
                if len(sizes) > 1:  # as (1.1) for (1, 1) would give
                    raise InvalidInput(
                        "expected pairs in all cells or in none, but this one is unlike the first: "
                        f"{shown(cells[column])} and {shown(table[0][0])}. Is a comma missing?"
                    )
            lines.append(f"{pair[0]} {pair[1] if pair[1:] else -pair[0]}")
    return _read(lines, places)


class _TreeWriter:
    """It writes a line for each node, and notes the moves that lead there."""

    def __init__(self, players: list[str]) -> None:
        self.players = players
        self.payoffs = 0  # how many a leaf has, at the most
        self.lines: list[str] = []
        self.places: list[str] = []
        self._are_players_given = bool(players)
        self._sets: dict[object, tuple[int, list[Any]]] = {}  # each one's number and moves

    def write(self, node: Any, line: tuple[str, ...]) -> None:
        self.places.append(f"after {', '.join(line[-8:])}" if line else "the first node")
        with inside(self.places[-1]):
            check_amount(len(self.places), MOST_NODES, "nodes")
            check_amount(len(line), DEEPEST, "moves in a line")
            below = self._write_one(node)
        for move, each in below.items():
            self.write(each, (*line, str(move)))

    def _write_one(self, node: Any) -> Mapping[Any, Any]:
        """Gives what follows each of its moves."""
        number = len(self.places)
        match node:
            case [int(mover), Mapping() as draws] if mover == CHANCE:
                if not all(
                    isinstance(each, tuple | list) and len(each) == 2 for each in draws.values()
                ):
                    raise InvalidInput("expected (odds, what follows) for each draw")
                odds = (f"{_quoted(move)} {_number(each[0])}" for move, each in draws.items())
                self.lines.append(f'c "" {number} "" {{ {" ".join(odds)} }} 0')
                return {move: each[1] for move, each in draws.items()}
            case [str(player), *name, Mapping() as moves] if len(name) <= 1:
                key = (player, str(name[0])) if name else number
                number, order = self._sets.setdefault(key, (number, list(moves)))
                if set(order) != set(moves):
                    raise InvalidInput(f"the first choice named {name[0]!r} has other moves")
                heading = f"{self._seat(player) + 1} {number} {_quoted(name[0] if name else '')}"
                self.lines.append(f'p "" {heading} {_listed(order)} 0')
                return {move: moves[move] for move in order}
            case Mapping() | [*_, Mapping()]:
                raise InvalidInput(
                    'expected ("Player", {move: ...}) or (tk.CHANCE, {move: (odds, ...)}), '
                    f"found {shown(node)}"
                )
            case [_, tuple() | list()]:
                raise InvalidInput(f"only the moves of tk.CHANCE have odds, found {shown(node)}")
        payoffs = _payoffs(node)
        self.payoffs = max(self.payoffs, 0 if self._are_players_given else len(payoffs))
        self.lines.append(f't "" {number} "" {{ {" ".join(map(str, payoffs))} }}')
        return {}

    def _seat(self, player: str) -> int:
        if player not in self.players:
            if self._are_players_given:
                raise InvalidInput(unknown_name("player", player, self.players))
            self.players.append(player)
        return self.players.index(player)


def _read(lines: list[str], places: list[str]) -> TextbookGame:
    try:
        return TextbookGame({}, {"text": "\n".join(lines)})
    except BadLine as bad:
        _, line, cause = bad.args
        raise InvalidInput(f"{places[line - 1]}: {cause}") from None


def _items(place: str, given: Any) -> list[Any]:
    if isinstance(given, str | Mapping) or not isinstance(given, Iterable):
        raise InvalidInput(f"{place}: expected a list, found {shown(given)}")
    return list(given)


def _names(place: str, given: Any, count: int = 0, default: Sequence[str] = ()) -> list[str]:
    names = [str(name) for name in _items(place, given)] or list(default) or [""] * count
    if count and len(names) != count:
        raise InvalidInput(f"{place}: expected {count} names, found {len(names)}")
    return names


def _payoffs(given: Any) -> list[int | Fraction]:
    is_one = isinstance(given, str) or not isinstance(given, Iterable)
    return [_number(each) for each in ([given] if is_one else given)]


def _number(given: Any) -> int | Fraction:
    try:
        return as_exact(given)
    except (TypeError, ValueError, ArithmeticError):
        raise InvalidInput(f"expected a number, found {shown(given)}") from None


def _quoted(label: object) -> str:
    return '"{}"'.format(" ".join(str(label).split()).replace("\\", "\\\\").replace('"', '\\"'))


def _listed(labels: Iterable[object]) -> str:
    return f"{{ {' '.join(map(_quoted, labels))} }}"
