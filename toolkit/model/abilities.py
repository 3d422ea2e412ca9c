"""What a game may add to its logic. It has an ability if it inherits from that class.

Whoever needs one asks with `isinstance`. `editor.py` has two more: `HasEditor` and `HasWorkshop`.
"""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from itertools import takewhile
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple

from toolkit.drawing.svg import Canvas
from toolkit.language.messages import Messages
from toolkit.model.events import Event
from toolkit.model.logic import Facts, GameLogic
from toolkit.model.seats import CHANCE


class HasSecrets(Generic[Facts]):
    """Some seat does not know all the facts."""

    has_secrets = True  # an adapter clears this for a game that turns out to have none

    @abstractmethod
    def view(self, facts: Facts, seat: int | None) -> Facts:
        """The facts with all blanked out that a seat (None: a spectator) does not know.

        Pictures, prompts and running scores are made from these.
        """

    @abstractmethod
    def sample(self, view: Facts, seat: int | None, rng: Random) -> Facts:
        """Fill in the blanks at random, in keeping with what the seat knows."""

    @abstractmethod
    def seen_by(self, facts: Facts) -> Sequence[int] | None:
        """The seats that see the next move, be it a choice or a draw. None is everyone."""

    def needs_secrets(self, facts: Facts) -> bool:
        """Whether the mover must look at its secrets to choose, so that others must look away."""
        return True


class HasForecast(Generic[Facts]):
    """It is too long to search to the end, so a search guesses how it will end."""

    topics: ClassVar[Mapping[str, tuple[str, ...]]]  # for each, how the names of its signs begin

    @abstractmethod
    def signs(self, facts: Facts, seat: int) -> Mapping[str, float]:
        """Figures that hint at a seat's points to come, for `search/forecast.py` to weigh."""

    @abstractmethod
    def share_left(self, facts: Facts) -> float:
        """About how much of the game is still to be played: 1 at the start, and 0 at the end."""

    def outlook(self, facts: Facts, seat: int) -> Hashable:
        """All that a seat's score and signs depend on, if a search often leaves that as it was.

        Its forecast is then worked out once for each outlook. None keeps no forecast.
        """
        return None

    def topic_of(self, sign: str) -> str:
        """The group that a sign is explained in. Its words are the message `topic:<name>`."""
        return next(topic for topic, starts in self.topics.items() if sign.startswith(starts))


class HasProspects(Generic[Facts]):
    """A turn may prepare more than it scores, which the greedy bot would not see."""

    @abstractmethod
    def prospects(self, facts: Facts, seat: int) -> float:
        """A guess at those points. It is not fitted, so that the bot stays a fixed yardstick."""


class Opening(NamedTuple):
    """Lines that begin a turn, and come to much the same."""

    name: Event
    lines: Mapping[Hashable, list[str]]  # one for each effect that they can have
    paths: int  # how many there are in all
    kind: Hashable  # in openings of one kind, in one turn, lines with one effect are worth the same


class HasWideTurns(Generic[Facts]):
    """A turn can be played in too many ways to list them all."""

    @abstractmethod
    def worth_trying(self, facts: Facts) -> Sequence[str]:
        """The legal moves that a bot should spend its time on. The solver tries them all."""

    @abstractmethod
    def openings(self, facts: Facts) -> Iterator[Opening]:
        """How the turn can begin, in groups. Empty where there is no need to group."""

    @abstractmethod
    def as_last_turn(self, facts: Facts) -> Facts | None:
        """For puzzles, where real endings are too big to solve: the game ends after this turn."""


class Played(NamedTuple, Generic[Facts]):
    """One move of a line."""

    before: Facts
    move: str
    after: Facts


class Phrase(NamedTuple):
    text: str
    moves: int = 1  # how many it covers
    goes_without_saying: bool = False  # after another phrase, as ending the turn does


class HasPhrases(Generic[Facts]):
    """Its moves can be put in plain words, which `move_words.py` joins up."""

    @abstractmethod
    def phrase(self, line: Sequence[Played[Facts]], words: Messages) -> Phrase:
        """Words for the first move of a line, and for any after it that make one deed with it.

        They tell nothing that the mover could not know beforehand, but for a draw's own result.
        """


def leading(line: Sequence[Played[Facts]], verb: str) -> list[Played[Facts]]:
    """The moves with this verb that a line starts with."""
    return list(takewhile(lambda each: each.move.partition(" ")[0] == verb, line))


class MayBeSmall:
    """It can count its positions."""

    @abstractmethod
    def is_small(self) -> bool:
        """Whether they are so few that a search should go to the end."""


class CountsPieces(Generic[Facts]):
    """Its pieces never appear or vanish, which `tk.check_game` checks after every move."""

    @abstractmethod
    def census(self, facts: Facts) -> Mapping[str, int]:
        """How many pieces of each kind there are, wherever they lie."""


class ShowsScore:
    """Pointing at a line of the score lights up what earned it."""

    @abstractmethod
    def score_places(self, seat: int, rule: str) -> list[str]:
        """The names of those places in the picture."""


class DrawsIcons:
    """Its sentences come with small pictures, and so do the draws that a teacher chooses from."""

    @abstractmethod
    def draw_icon(self, what: str, canvas: Canvas) -> None:
        """Picture a draw, or an event's value after its name, as in "card blue 3". Or do not."""

    def symbols(self, canvas: Canvas) -> dict[str, str]:
        """For a printed key: what each is called, and its art, 48 wide and centred on (0, 0)."""
        return {}


# What several callers ask of any game, with the answer for one that lacks the ability.


def seen_by(game: GameLogic[Any], facts: Any) -> Sequence[int] | None:
    return game.seen_by(facts) if isinstance(game, HasSecrets) and game.has_secrets else None


def is_secret_draw(game: GameLogic[Any], facts: Any) -> bool:
    """Whether chance is about to deal something that not every seat will see."""
    return seen_by(game, facts) is not None and game.to_move(facts) == CHANCE


def needs_secrets(game: GameLogic[Any], facts: Any) -> bool:
    return isinstance(game, HasSecrets) and game.has_secrets and game.needs_secrets(facts)


def is_small(game: GameLogic[Any]) -> bool:
    return isinstance(game, MayBeSmall) and game.is_small()


def moves_to_try(game: GameLogic[Any]) -> Callable[[Any], Sequence[str]]:
    """The method that lists a bot's moves."""
    return game.worth_trying if isinstance(game, HasWideTurns) else game.moves


def openings(game: GameLogic[Any], facts: Any) -> Iterator[Opening]:
    return game.openings(facts) if isinstance(game, HasWideTurns) else iter(())


def has_openings(game: GameLogic[Any], facts: Any) -> bool:
    return next(openings(game, facts), None) is not None


def score_places(game: GameLogic[Any], seat: int, rule: str) -> list[str]:
    return game.score_places(seat, rule) if isinstance(game, ShowsScore) else []
