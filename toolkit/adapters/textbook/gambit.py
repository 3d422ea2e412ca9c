"""Reading Gambit's `.efg` and `.nfg` formats, as its manual describes them."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import prod

from toolkit.adapters.textbook.tokens import Tokens
from toolkit.adapters.textbook.tree import DEEPEST, MOST_NODES, Choice, Tree
from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.inputs.errors import shortened
from toolkit.inputs.limits import MOST_CHARACTERS, check_amount
from toolkit.inputs.normalise import plain
from toolkit.language.formatting import seat_name
from toolkit.model.seats import CHANCE

ROUNDED_ODDS = Fraction(1, 500)  # by which they may miss 1, as three times 0.333 does

Payoffs = tuple[Fraction, ...]


@lru_cache(maxsize=8)
def read_tree(text: str) -> Tree:
    """Raises InvalidInput, which names the line."""
    check_amount(len(text), MOST_CHARACTERS, "characters")
    return _Reader(text).tree


class _Reader:
    def __init__(self, text: str) -> None:
        self._tokens = tokens = Tokens(text)
        is_table = tokens.word("EFG or NFG, with which Gambit's files begin", "efg", "nfg") == "nfg"
        version = "1" if is_table else "2"
        tokens.word(f"the version, {version}", version)
        tokens.word("R", "r", "d")
        title = tokens.label("the title")
        names = tokens.listed("the players", lambda: tokens.label("a player's name"))
        if not 1 <= len(names) <= len(SEAT_STYLES):
            raise tokens.complaint(f"expected 1 to {len(SEAT_STYLES)} players, found {len(names)}")
        players = [shortened(name) or seat_name(seat) for seat, name in enumerate(names)]
        self.tree = Tree(title, players, is_table)
        self._nothing = (Fraction(),) * len(players)
        self._outcomes: dict[int, Payoffs] = {0: self._nothing}
        self._choices: dict[tuple[int, int], Choice] = {}
        (self._read_table if is_table else self._read_nodes)()
        if tokens.ahead:
            tokens.take("the end of the file, since the game is whole", lambda _: False)

    def _skip_label(self) -> None:
        if self._tokens.is_at_label:
            self._tokens.label("a name")

    def _add(self, choice: Choice | None, payoffs: Payoffs) -> None:
        if len(self.tree.nodes) == MOST_NODES:
            raise self._tokens.complaint(f"the game has more than {MOST_NODES:,} nodes, the limit")
        if self.tree.add(choice, payoffs).depth > DEEPEST:
            raise self._tokens.complaint(f"a line has more than {DEEPEST} moves, the limit")

    def _payoffs(self, numbers: Sequence[Fraction]) -> Payoffs:
        if len(numbers) != (players := len(self.tree.players)):
            cause = f"expected a payoff for each player, so {players}, but found {len(numbers)}"
            raise self._tokens.complaint(f"{cause}. The players are {', '.join(self.tree.players)}")
        return tuple(numbers)

    def _moves(self, labels: Sequence[str]) -> tuple[str, ...]:
        """One that has no name, or the name of an earlier one, gets its number."""
        if not labels:
            raise self._tokens.complaint("expected at least one move")
        moves: dict[str, str] = {}
        for number, label in enumerate(labels, start=1):
            move = shortened(label) if plain(label) else str(number)
            while plain(move) in moves:
                move += f" #{number}"
            moves[plain(move)] = move
        return tuple(moves.values())

    # Trees

    def _read_nodes(self) -> None:
        tokens = self._tokens
        self._skip_label()  # the comment
        while not self.tree.is_whole:
            kind = tokens.word("a node (p, c or t), since a move has none yet", "p", "c", "t")
            tokens.label("the node's name")
            choice = None if kind == "t" else self._choice(CHANCE if kind == "c" else self._seat())
            self._add(choice, self._outcome())

    def _seat(self) -> int:
        number, players = self._tokens.whole("a player's number"), len(self.tree.players)
        if not 1 <= number <= players:
            raise self._tokens.complaint(f"expected a player from 1 to {players}, found {number}")
        return number - 1

    def _choice(self, mover: int) -> Choice:
        tokens = self._tokens
        number = tokens.whole("the number of an information set")
        name = tokens.label("its name") if tokens.is_at_label else ""
        known = self._choices.get((mover, number))
        if known and mover != CHANCE and known.name and name and known.name != shortened(name):
            raise tokens.complaint(f"this information set had another name before: {known.name}")
        if known and tokens.ahead != "{":
            return known
        if mover == CHANCE:
            draws = tokens.listed("the draws", self._draw)
            moves, odds = self._moves([move for move, _ in draws]), self._odds(draws)
        else:
            moves, odds = (
                self._moves(tokens.listed("the moves", lambda: tokens.label("a move"))),
                (),
            )
        if known and (known.moves, known.odds) != (moves, odds):
            listed = shortened(", ".join(known.moves))
            raise tokens.complaint(f"this information set had other moves or odds before: {listed}")
        return self._choices.setdefault(
            (mover, number), Choice(mover, shortened(name), moves, odds)
        )

    def _draw(self) -> tuple[str, Fraction]:
        return self._tokens.label("a draw"), self._tokens.number("its probability")

    def _odds(self, draws: Sequence[tuple[str, Fraction]]) -> tuple[Fraction, ...]:
        shares = [share for _, share in draws]
        if min(shares) < 0:
            raise self._tokens.complaint("a probability cannot be below 0")
        whole = sum(shares, Fraction())
        if abs(whole - 1) > ROUNDED_ODDS:
            raise self._tokens.complaint(f"the probabilities sum to {float(whole):g}, and not to 1")
        return tuple(share / whole for share in shares)

    def _outcome(self) -> Payoffs:
        tokens = self._tokens
        number = tokens.whole("the number of an outcome, or 0 for none")
        self._skip_label()
        if number in self._outcomes and tokens.ahead != "{":
            return self._outcomes[number]
        numbers = tokens.listed(f"outcome {number}'s payoffs", lambda: tokens.number("a payoff"))
        payoffs = self._payoffs(numbers)
        if self._outcomes.setdefault(number, payoffs) != payoffs:
            cause = (
                f"outcome {number} had other payoffs before" if number else "outcome 0 pays none"
            )
            raise tokens.complaint(f"{cause}; give this one a number of its own")
        return payoffs

    # Tables

    def _read_table(self) -> None:
        """The players choose one after another, and none sees another's choice."""
        tokens, players = self._tokens, len(self.tree.players)
        strategies = tokens.listed("the strategies", self._strategies)
        if len(strategies) != players:
            raise tokens.complaint(f"expected strategies for {players}, found {len(strategies)}")
        sizes = [len(moves) for moves in strategies]
        if prod(sizes) > MOST_NODES:
            raise tokens.complaint(f"the game has more than {MOST_NODES:,} nodes, the limit")
        self._skip_label()  # the comment
        cells = self._cells(prod(sizes))

        def add(seat: int, cell: int) -> None:
            if seat == players:
                self._add(None, cells[cell])
                return
            self._add(choices[seat], self._nothing)
            for at in range(sizes[seat]):
                add(seat + 1, cell + at * prod(sizes[:seat]))  # the first player's changes fastest

        choices = [Choice(seat, "", moves) for seat, moves in enumerate(strategies)]
        add(0, 0)

    def _strategies(self) -> tuple[str, ...]:
        """Their names, or just how many they are."""
        tokens = self._tokens
        if tokens.ahead == "{":
            return self._moves(tokens.listed("the strategies", lambda: tokens.label("a strategy")))
        return self._moves([""] * min(tokens.whole("a number of strategies"), MOST_NODES + 1))

    def _cells(self, count: int) -> list[Payoffs]:
        tokens, players = self._tokens, len(self.tree.players)
        if tokens.ahead != "{":
            expected = f"a payoff (the table needs {count * players})"
            return [tuple(tokens.number(expected) for _ in range(players)) for _ in range(count)]
        outcomes = [self._nothing, *tokens.listed("the outcomes", self._named_outcome)]
        cells = []
        for _ in range(count):
            number = tokens.whole(f"the number of an outcome (the table needs {count})")
            if number >= len(outcomes):
                raise tokens.complaint(f"there is no outcome {number}")
            cells.append(outcomes[number])
        return cells

    def _named_outcome(self) -> Payoffs:
        def payoff() -> Fraction:
            self._skip_label()
            return self._tokens.number("a payoff")

        return self._payoffs(self._tokens.listed("an outcome", payoff))
