"""The class on which users write games. Every name in it is public, and stays so."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from toolkit.drawing.svg import Canvas
from toolkit.inputs.errors import InvalidInput, unknown_name

Position = TypeVar("Position", bound=Hashable)


class Saying(NamedTuple):
    """What `SimpleGame.say` makes."""

    rule: str
    sentence: str
    places: tuple[str, ...]
    values: Mapping[str, Any]


class SimpleGame(Generic[Position]):
    """A game in a few plain methods. Put `@tk.register` above your subclass.

    A *position* is all that matters at one moment: a string, a whole number or a tuple of such
    things, or a NamedTuple of them. No method changes a position, or anything else.

    Write `name`, `rules`, `all_moves`, `start`, `to_move`, `moves`, `play` and `scores`. The rest
    is optional. The class's docstring describes the game to its players.

    >>> import toolkit as tk
    >>> class Race(tk.SimpleGame):
    ...     name = "race"
    ...     rules = {"add": "Add 1 or 2.", "score.four": "Whoever reaches 4 scores 1."}
    ...     all_moves = ["1", "2"]
    ...     start = (0, 0)  # the total, and whose turn it is
    ...     def to_move(self, position):
    ...         return position[1] if position[0] < 4 else None
    ...     def moves(self, position):
    ...         return self.all_moves
    ...     def play(self, position, move):
    ...         return position[0] + int(move), 1 - position[1]
    ...     def scores(self, position):
    ...         return [int(position[0] >= 4 and seat != position[1]) for seat in (0, 1)]
    >>> Race().play(Race.start, "2")
    (2, 1)

    Once it is registered, `tk.load("race")` gives the game, for a board or the solver.
    """

    name: ClassVar[str]  # for tk.load, as in "my-game"
    title: ClassVar[str] = ""  # by default made from the name
    players: ClassVar[int] = 2
    # Whether each seat plays for its own score, which may be a fraction, and not for its lead.
    has_payoffs: ClassVar[bool] = False
    # A sentence for each id. The first is about moving, and one's id begins with "score.".
    rules: ClassVar[Mapping[str, str]]
    all_moves: ClassVar[Sequence[str]]  # whatever could be legal at some time, chance's moves too
    start: Position
    data_folder: ClassVar[str | Path | None] = None  # for translations, a lesson and puzzles

    def to_move(self, position: Position, /) -> int | None:
        """Who is to move: a seat from 0, `tk.CHANCE`, or None when the game is over."""
        raise NotImplementedError

    def moves(self, position: Position, /) -> Sequence[str]:
        """The legal moves. It is asked only when a seat is to move."""
        raise NotImplementedError

    def play(self, position: Position, move: str, /) -> Position:
        """The position after a move, which is sure to be legal."""
        raise NotImplementedError

    def scores(self, position: Position, /) -> Sequence[int | Fraction]:
        """Each seat's score or payoff, as if the game ended now."""
        raise NotImplementedError

    # Words

    def say(self, rule: str, sentence: str = "", /, *places: str, **values: Any) -> Saying:
        """What a rule says, for the three methods below. By default it is the rule itself.

        `places` light up in the picture. With a data folder, `sentence` may name a message
        there, which gets the `values`.

        >>> def prompt(self, position):
        ...     return self.say("take", "Take from the heap.", "heap")
        """
        if rule not in self.rules:
            raise InvalidInput(f"say: {unknown_name('rule', rule, self.rules)}")
        return Saying(rule, sentence, places, values)

    def refusal(self, position: Position, move: str, /) -> Saying | None:
        """Why one of `all_moves` is not legal now. None blames the first rule.

        >>> def refusal(self, position, move):
        ...     return self.say("move.free", f"{move} is taken.", move)
        """
        return None

    def explain(self, position: Position, move: str, /) -> Iterable[Saying]:
        """What a legal move does. With secrets, a preview shows at most the first saying.

        >>> def explain(self, position, move):
        ...     return [self.say("add", f"The total grows by {move}.")]
        """
        return ()

    def prompt(self, position: Position, /) -> Saying | None:
        """What is to be done now. None says whose move it is.

        >>> def prompt(self, position):
        ...     return self.say("add", "Add 1 or 2.")
        """
        return None

    # Showing and reading positions

    def text(self, position: Position, /) -> str:
        """The board as plain text.

        >>> SimpleGame().text((("X", ""), ("", "O")))
        'X -\\n- O'
        """
        if isinstance(position, tuple) and hasattr(position, "_fields"):
            fields = zip(position._fields, position, strict=True)
            return "\n".join(f"{name}: {_plain(value)}" for name, value in fields)
        return _plain(position)

    def draw(self, position: Position, canvas: Canvas, /) -> None:
        """The board as SVG. Without this, it is the text with a button for each move.

        >>> def draw(self, position, canvas):
        ...     with canvas.place("heap", move="take 1"):
        ...         canvas.add('<circle class="bl-halo" cx="320" cy="240" r="50"/>')
        """
        raise NotImplementedError

    def check(self, position: Position, /) -> None:
        """Raise `tk.InvalidInput` for an impossible position that was read from a file or dict.

        Without this, a small game takes just those positions that play can reach.

        >>> def check(self, position):
        ...     if position.stones < 0:
        ...         raise tk.InvalidInput("stones: expected 0 or more")
        """

    # Chance

    def odds(self, position: Position, /) -> Mapping[str, Fraction | int]:
        """Chance's moves and how likely each is: as fractions, or as counts of cards or faces.

        >>> def odds(self, position):
        ...     return {"red": 3, "blue": 1}
        """
        raise NotImplementedError

    # Secrets need all three

    def view(self, position: Position, seat: int | None, /) -> Position:
        """The position with all blanked out that a seat (None: a spectator) does not know.

        `to_move`, `scores`, `prompt`, `text` and `draw` get views too, and `moves` the mover's.

        >>> def view(self, position, seat):
        ...     return position if seat == 0 else position._replace(coin="?")
        """
        return position

    def sample(self, view: Position, seat: int | None, rng: Random, /) -> Position:
        """A position that gives this view, with the blanks filled in by `rng`.

        >>> def sample(self, view, seat, rng):
        ...     return view if seat == 0 else view._replace(coin=rng.choice("HT"))
        """
        return view

    def seen_by(self, position: Position, /) -> Sequence[int] | None:
        """The seats that see the next move, be it a choice or a draw. None is everyone.

        >>> def seen_by(self, position):
        ...     return [0] if self.to_move(position) == tk.CHANCE else None
        """
        return None


def writes(game: SimpleGame[Any], method: str) -> bool:
    """Whether the author has written a method, rather than left it as it is above."""
    return getattr(type(game), method) is not getattr(SimpleGame, method)


def _plain(value: object) -> str:
    if not isinstance(value, tuple):
        return "-" if value is None or value == "" else str(value)
    between = "\n" if any(isinstance(part, tuple) for part in value) else " "
    return between.join(map(_plain, value)) or "-"
