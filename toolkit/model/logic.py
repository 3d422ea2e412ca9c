"""What each game has to write. `abilities.py` has what it may add.

A game keeps each moment of play as its *facts*, an immutable value of its own design, and writes
its rules as methods on facts. Those methods trust their caller: users hold a `State`, which
checks every move first. The names are those of `tk.SimpleGame` and of `State`.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from toolkit.drawing.svg import Canvas
from toolkit.language.messages import Messages
from toolkit.model.events import Event, Narrator

Facts = TypeVar("Facts", bound=Hashable)


class GameLogic(ABC, Generic[Facts]):
    name: ClassVar[str]  # for `tk.load`, and of its folder in `data/`

    # Play

    @abstractmethod
    def start(self, rng: Random) -> Facts:
        """Set up a game, shuffling with `rng`."""

    @abstractmethod
    def to_move(self, facts: Facts) -> int | None:
        """A seat, CHANCE, or None when the game is over. It need not be the turn's owner."""

    @abstractmethod
    def at_turn_start(self, facts: Facts) -> bool:
        """True between turns, and when the game is over."""

    @abstractmethod
    def all_moves(self) -> Iterable[str]:
        """Every move that the notation can express, legal or not."""

    @abstractmethod
    def moves(self, facts: Facts) -> Sequence[str]:
        """The legal moves in a stable order, chance's too."""

    def odds(self, facts: Facts) -> dict[str, Fraction]:
        """How likely each legal move is. It is asked only when chance is to move."""
        return {}

    @abstractmethod
    def play(self, facts: Facts, move: str, tell: Narrator | None) -> Facts:
        """Make a legal move, and tell the narrator, if there is one, what each rule did."""

    @abstractmethod
    def refusal(self, facts: Facts, move: str, tell: Narrator) -> Event:
        """Why a well-formed move is not legal, in a game that is not over."""

    @abstractmethod
    def prompt(self, facts: Facts, tell: Narrator) -> Event:
        """What the mover has to do now, in a game that is not over."""

    def identity(self, facts: Facts) -> Hashable:
        """The part of the facts that bears on the future. States are equal if this is."""
        return facts

    # Score

    @abstractmethod
    def score_sheet(self, facts: Facts, seat: int) -> dict[str, int]:
        """A seat's points by rule id, as if the game ended now."""

    def rank(self, facts: Facts, seat: int) -> tuple[int, ...]:
        """The score, then any tie-breaks. The seats with the highest rank win.

        A game with tie-breaks says which one decided, in its own message `core.over:tie-break`.
        """
        return (sum(self.score_sheet(facts, seat).values()),)

    # Writing it down and showing it

    @abstractmethod
    def from_position(self, position: Mapping[str, Any]) -> Facts:
        """Read a position, which is plain data. Raises InvalidInput."""

    @abstractmethod
    def to_position(self, facts: Facts) -> dict[str, Any]:
        """The opposite of `from_position`."""

    @abstractmethod
    def text(self, facts: Facts, words: Messages) -> str:
        """The board as plain text."""

    @abstractmethod
    def draw(self, facts: Facts, canvas: Canvas) -> None:
        """The board as a picture, with a place to click for each move that the canvas offers."""

    def rule_figures(self) -> dict[str, Any]:
        """The values that the rules' texts quote, such as the number of cards."""
        return {}
