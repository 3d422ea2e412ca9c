"""A game with its options chosen, and what each game has to write for itself."""

from __future__ import annotations

import os
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from random import Random
from types import MappingProxyType
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from toolkit.core.components import load_components
from toolkit.core.events import Event, Narrator
from toolkit.core.files import FilePath, check_no_format, inside, read_data
from toolkit.core.forms import Form
from toolkit.core.messages import Catalogue
from toolkit.core.options import Option, check_seed, settle_options
from toolkit.core.rules import Rule, load_rules
from toolkit.core.spelling import field_of
from toolkit.core.state import State
from toolkit.core.svg import Canvas

Facts = TypeVar("Facts", bound=Hashable)


class Opening(NamedTuple):
    """Ways to begin a turn that come to much the same."""

    name: Event
    lines: list[list[str]]  # those of them that are worth telling apart
    paths: int  # how many there are in all


class Game(ABC, Generic[Facts]):
    """One game with its options and component values. `tk.load` makes one.

    A game keeps each moment of play as its *facts*, an immutable value of its own design,
    and writes its rules as methods on facts. Those methods trust their caller. Users hold
    a `State`, which wraps the facts and checks every move first.
    """

    name: ClassVar[str]
    offered_options: ClassVar[tuple[Option, ...]]
    data_folder: ClassVar[str | Path | None] = None  # by default ours, `data/<name>/`
    components_form: ClassVar[type[Form]] = Form
    has_secrets: ClassVar[bool] = False
    has_scenes: ClassVar[bool] = False  # some moves do so much that they are shown in scenes
    face_down_scores: ClassVar[tuple[str, ...]] = ()  # seen by all, then left to their memory
    owner_may_look: ClassVar[bool] = False  # at their own face-down points
    secret_scores: ClassVar[tuple[str, ...]] = ()  # known only to the seat that scores them
    secret_moves: ClassVar[tuple[str, ...]] = ()  # legal or not according to the mover's secrets
    search_turns: ClassVar[int | None] = None  # past which Monte Carlo search finds only noise

    def __init__(
        self, options: Mapping[str, Any], components: FilePath | Mapping[str, Any] | None = None
    ) -> None:
        self._options = settle_options(self.offered_options, options)
        self.players: int = self._options["players"]
        self.components = load_components(self.name, self.components_form, components)

    @property
    def options(self) -> Mapping[str, Any]:
        return MappingProxyType(self._options)

    @cached_property
    def rules(self) -> dict[str, Rule]:
        """Every rule by its id, in rulebook order."""
        return load_rules(self.name, self.rule_figures())

    def new(self, seed: int | None = None) -> State:
        """Set up a game. The same seed gives the same set-up."""
        return State(self, self.set_up(Random(check_seed(seed))))

    def position(self, position: Mapping[str, Any] | FilePath) -> State:
        """The state that a position, or a file with one, describes. Raises InvalidInput."""
        if not isinstance(position, str | os.PathLike):
            return State(self, self.read_position(position))
        data = read_data(position)
        with inside(position):
            check_no_format(data, "a position")
            return self.position(data)

    def _with_options(self, options: Mapping[str, Any]) -> Self:
        """The same game and component values, with other options."""
        return type(self)(options, self.components.model_dump())

    def _seated_for(self, position: Mapping[str, Any]) -> Self:
        """The same game, for as many players as a position lists, if it lists them."""
        players = field_of(position, "players")
        if not isinstance(players, list):
            return self
        return self._with_options({**self.options, "players": len(players)})

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Game)
            and type(self) is type(other)  # an editor has its game's name and options
            and (self.name, self._options) == (other.name, other._options)
            and self.components == other.components
        )

    def __hash__(self) -> int:
        return hash(self.name)

    def __reduce__(self) -> tuple[Any, ...]:
        """So that games and states can be copied, or sent to another process."""
        return type(self), (self._options, self.components.model_dump())

    def __repr__(self) -> str:
        options = ", ".join(f"{name}={value!r}" for name, value in self._options.items())
        return f"<{self.name}: {options}>"

    # Play

    @abstractmethod
    def set_up(self, rng: Random) -> Facts: ...

    @abstractmethod
    def mover(self, facts: Facts) -> int | None:
        """A seat, CHANCE, or None when the game is over. It need not be the turn's owner."""

    @abstractmethod
    def is_turn_start(self, facts: Facts) -> bool: ...

    @abstractmethod
    def every_move(self) -> Iterable[str]:
        """Every move that the notation can express, legal or not."""

    @abstractmethod
    def legal_moves(self, facts: Facts) -> Sequence[str]: ...

    def chances(self, facts: Facts) -> dict[str, Fraction]:
        """The odds of each legal move, when chance is to move."""
        return {}

    @abstractmethod
    def apply(self, facts: Facts, move: str, tell: Narrator | None) -> Facts:
        """Make a legal move, and tell the narrator, if there is one, what each rule did."""

    @abstractmethod
    def refuse(self, facts: Facts, move: str, tell: Narrator) -> Event:
        """Why a well-formed move is not legal, in a game that is not over."""

    @abstractmethod
    def prompt(self, facts: Facts, tell: Narrator) -> Event:
        """What the mover has to do now, in a game that is not over."""

    def identity(self, facts: Facts) -> Hashable:
        """The part of the facts that bears on the future. States are equal if this is."""
        return facts

    def is_small(self) -> bool:
        """Whether it is known to have so few positions that a search should go to the end."""
        return False

    # Score

    @abstractmethod
    def score_lines(self, facts: Facts, seat: int) -> dict[str, int]: ...

    def score_places(self, seat: int, rule: str) -> list[str]:
        """The places in the picture that show what earned a line of a seat's score."""
        return []

    def prospects(self, facts: Facts, seat: int) -> float:
        """A guess at the points that a seat has prepared but not scored, for the greedy bot."""
        return 0

    def signs(self, facts: Facts, seat: int) -> Mapping[str, float]:
        """Figures that hint at a seat's points to come, for `analysis/forecast.py` to weigh."""
        return {}

    def worth_trying(self, facts: Facts) -> Sequence[str]:
        """The legal moves that a bot should spend its time on. The solver tries them all."""
        return self.legal_moves(facts)

    def openings(self, facts: Facts) -> Sequence[Opening]:
        """For a turn with too many lines to list: how it can begin, in groups."""
        return ()

    def as_last_turn(self, facts: Facts) -> Facts | None:
        """For puzzles, where real endings are too big to solve: the game ends after this turn."""
        return None

    def rank(self, facts: Facts, seat: int) -> tuple[int, ...]:
        """The score, then any tie-breaks. The seats with the highest rank win."""
        return (sum(self.score_lines(facts, seat).values()),)

    # Secrets

    def conceal(self, facts: Facts, seat: int | None) -> Facts:
        """The facts with all blanked out that a seat (None: a spectator) does not know.

        Pictures, prompts and running scores are made from concealed facts.
        """
        return facts

    def imagine(self, concealed: Facts, seat: int | None, rng: Random) -> Facts:
        """Fill in the blanks at random, in keeping with what the seat knows."""
        return concealed

    def is_secret_choice(self, facts: Facts) -> bool:
        """Whether the mover must see its secrets to choose, so that others must look away."""
        return self.has_secrets

    def is_unseen_choice(self, facts: Facts) -> bool:
        """Whether the others will not learn what was chosen. A bet in poker is secret but seen."""
        return self.is_secret_choice(facts)

    def is_secret_draw(self, facts: Facts) -> bool:
        """Whether chance is about to deal something that not every seat will see."""
        return False

    # Writing it down and showing it

    @abstractmethod
    def read_position(self, position: Mapping[str, Any]) -> Facts: ...

    @abstractmethod
    def write_position(self, facts: Facts) -> dict[str, Any]: ...

    @abstractmethod
    def describe(self, facts: Facts, words: Catalogue) -> str:
        """The board as plain text."""

    @abstractmethod
    def draw(self, facts: Facts, canvas: Canvas) -> None: ...

    def draw_icon(self, move: str, canvas: Canvas) -> None:
        """A small picture of what a draw brings, where its notation alone would say little."""
        return

    def workshop(self) -> Game[Any] | None:
        """A game for one, in which anything can be built and scored, if this game has one."""
        return None

    def editor(self) -> Game[Any] | None:
        """A game for one, whose moves set up any position between turns, if this game has one."""
        return None

    def rule_figures(self) -> dict[str, Any]:
        """The component values that the rules' texts quote."""
        return {}

    @abstractmethod
    def census(self, facts: Facts) -> Mapping[str, int]:
        """How many pieces of each kind there are, wherever they lie. No move may change it."""
