"""A game, a state of it, and one seat's view of that. They refer to one another."""

from __future__ import annotations

import json
import math
import os
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar, Self

from toolkit.drawing.svg import Canvas
from toolkit.files.headers import check_no_format
from toolkit.files.reading import FilePath, read_data
from toolkit.inputs.arguments import check_seed, is_whole
from toolkit.inputs.errors import InvalidInput, inside
from toolkit.inputs.forms import Form
from toolkit.inputs.names import field_of
from toolkit.language.formatting import exactly
from toolkit.language.messages import messages_for
from toolkit.language.players import called
from toolkit.model.abilities import HasSecrets
from toolkit.model.components import load_components
from toolkit.model.errors import IllegalMove
from toolkit.model.events import Event, Narrator, foreseeable
from toolkit.model.logic import Facts, GameLogic
from toolkit.model.notation import begins_with, read_move
from toolkit.model.options import Option, settle_options
from toolkit.model.rules import Rule, load_rules
from toolkit.model.seats import ALL_SEEING, CHANCE

WIDEST_IN_A_CELL = 680  # pixels; JupyterLab cuts a wide picture off, and does not shrink it


class Game(GameLogic[Facts]):
    """One game with its options and component values. `tk.load` makes one."""

    offered_options: ClassVar[tuple[Option, ...]]
    data_folder: ClassVar[str | Path | None] = None  # by default ours, `data/<name>/`
    components_form: ClassVar[type[Form]] = Form
    has_payoffs = False  # a seat plays for its own score, which may be a fraction, and nobody wins
    is_constant_sum = True  # with two seats, what one gains the other loses, as with margins
    has_secrets = False  # see `HasSecrets`
    has_scenes: ClassVar[bool] = False  # some moves do so much that they are shown in scenes
    face_down_scores: ClassVar[tuple[str, ...]] = ()  # seen by all, then left to their memory
    owner_may_look: ClassVar[bool] = False  # at their own face-down points
    secret_scores: ClassVar[tuple[str, ...]] = ()  # known only to the seat that scores them
    secret_moves: ClassVar[tuple[str, ...]] = ()  # legal or not according to the mover's secrets
    one_off_moves: ClassVar[tuple[str, ...]] = ()  # or their first words; see `is_one_off`
    # The first words of choices and draws that leave the same scores at the end of this turn.
    scoreless_moves: ClassVar[tuple[str, ...]] = ()
    # The first words of draws that bear on no score or forecast until a later turn is played.
    late_draws: ClassVar[tuple[str, ...]] = ()
    # The first words of choices that multiply a turn's lines, but hardly bear on a draw's luck.
    side_moves: ClassVar[tuple[str, ...]] = ()
    passing_places: ClassVar[tuple[str, ...]] = ()  # how names begin of places that keep no trace
    search_turns: ClassVar[int | None] = None  # past which Monte Carlo search finds only noise

    def __init__(
        self, options: Mapping[str, Any], components: FilePath | Mapping[str, Any] | None = None
    ) -> None:
        self._options = settle_options(self.offered_options, options)
        self.players: int = self._options["players"]
        self.components = load_components(self.name, self.components_form, components)

    @property
    def options(self) -> Mapping[str, Any]:
        """The value of each option, given or by default."""
        return MappingProxyType(self._options)

    @cached_property
    def rules(self) -> dict[str, Rule]:
        """Every rule by its id, in rulebook order."""
        return load_rules(self.name, self.rule_figures())

    def new(self, seed: int | None = None) -> State:
        """Set up a game. The same seed gives the same set-up.

        >>> import toolkit as tk
        >>> game = tk.load("khiva")
        >>> game.new(seed=7) == game.new(seed=7)
        True
        """
        return State(self, self.start(Random(check_seed(seed))))

    def position(self, position: Mapping[str, Any] | FilePath) -> State:
        """The state that a position, or a file with one, describes. Raises InvalidInput.

        >>> import toolkit as tk
        >>> tk.load("tic-tac-toe").position({"position": "XO.XO...."}).moves()
        ['c1', 'c2', 'a3', 'b3', 'c3']
        """
        if not isinstance(position, str | os.PathLike):
            return State(self, self.from_position(position))
        data = read_data(position)
        with inside(position):
            check_no_format(data, "a position")
            return self.position(data)

    def is_one_off(self, move: str) -> bool:
        """Whether it spends something that a player has once in a game, and may keep for later."""
        return begins_with(move, self.one_off_moves)

    def with_options(self, options: Mapping[str, Any]) -> Self:
        """The same game and component values, with other options."""
        return type(self)(options, self.components.model_dump())

    def seated_for(self, position: Mapping[str, Any]) -> Self:
        """The same game, for as many players as a position lists, if it lists them."""
        players = field_of(position, "players")
        if not isinstance(players, list):
            return self
        return self.with_options({**self.options, "players": len(players)})

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Game)
            and type(self) is type(other)  # an editor has its game's name and options
            and (self.name, self._options) == (other.name, other.options)
            and self._components_text == other._components_text
        )

    @cached_property
    def _components_text(self) -> str:
        """A search compares games at every leaf, and text is far quicker to compare than forms."""
        return json.dumps(self.components.model_dump(mode="json"), sort_keys=True)

    def __hash__(self) -> int:
        return hash(self.name)

    def __reduce__(self) -> tuple[Any, ...]:
        """So that games and states can be copied, or sent to another process."""
        return type(self), (self._options, self.components.model_dump())

    def __repr__(self) -> str:
        options = ", ".join(f"{name}={value!r}" for name, value in self._options.items())
        return f"<{self.name}: {options}>"


class _Moment:
    """What states and views share: a game's facts, to be scored and shown."""

    __slots__ = ("facts", "game")

    game: Game[Any]
    facts: Any

    @property
    def own_seat(self) -> int | None:
        return None

    @property
    def to_move(self) -> int | None:
        """A seat from 0, `tk.CHANCE`, or None when the game is over."""
        return self.game.to_move(self.facts)

    @property
    def at_turn_start(self) -> bool:
        """True between turns, and so also when the game is over."""
        return self.game.at_turn_start(self.facts)

    def score_sheet(self, seat: int) -> dict[str, int]:
        """A seat's points by rule id, as if the game ended now."""
        check_seat(self.game, seat)
        return self.game.score_sheet(self.facts, seat)

    def scores(self) -> list[int]:
        """Each seat's score, as if the game ended now."""
        game, facts = self.game, self.facts
        return [sum(game.score_sheet(facts, seat).values()) for seat in range(game.players)]

    def winners(self) -> list[int]:
        """The seats that have won. Empty until the game is over."""
        if self.to_move is not None:
            return []
        ranks = [self.game.rank(self.facts, seat) for seat in range(self.game.players)]
        return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]

    def prompt(self) -> Event:
        """Whose move it is and what they have to do, or else who has won."""
        tell = Narrator(self.game.name)
        if self.to_move is not None:
            return self.game.prompt(self.facts, tell)
        winners, scores = self.winners(), self.scores()
        if self.game.has_payoffs:
            paid = [f"{called(seat)} {exactly(score)}" for seat, score in enumerate(scores)]
            return tell("core.over", "paid", payoffs=paid)
        best = scores[winners[0]]
        result: dict[str, Any] = {"seat": winners[0], "seats": winners, "score": best}
        if scores.count(best) > len(winners):
            result |= self._tie_break()
            return tell("core.over", "tie-break", see=("score.winner",), **result)
        if len(winners) > 1:
            return tell("core.over", "shared", seats=winners, score=best)
        return tell("core.over", "won", seat=winners[0], score=best, see=("score.winner",))

    def _tie_break(self) -> dict[str, int]:
        """Which tie-break, from 1, parted the winner from the runner-up, and their figures."""
        ranks = {self.game.rank(self.facts, seat) for seat in range(self.game.players)}
        first, second = sorted(ranks, reverse=True)[:2]
        by = next(at for at in range(len(first)) if first[at] != second[at])
        return {"by": by, "most": first[by], "next": second[by]}

    def svg(self, lang: str = "en") -> str:
        """The board as a picture."""
        return self.picture(Canvas(messages_for(self.game.name, lang), self.own_seat))

    def picture(self, canvas: Canvas, widest: float = math.inf) -> str:
        self.game.draw(self.facts, canvas)
        return canvas.finish(self.game.text(self.facts, canvas.words), widest)

    def _repr_svg_(self) -> str:
        return self.picture(Canvas(messages_for(self.game.name), self.own_seat), WIDEST_IN_A_CELL)

    def __repr__(self) -> str:
        board = self.game.text(self.facts, messages_for(self.game.name))
        return f"{board}\n{self.prompt().text()}"


class State(_Moment):
    """One moment of a game. It is immutable, and equal states have equal futures."""

    __slots__ = ("_moves",)

    def __init__(self, game: Game[Any], facts: Any) -> None:
        self.game = game
        self.facts = facts
        self._moves: Sequence[str] | None = None

    def moves(self) -> list[str]:
        """The legal moves, in a stable order."""
        if self._moves is None:
            self._moves = self.game.moves(self.facts)
        return list(self._moves)

    def odds(self) -> dict[str, Fraction]:
        """The exact odds of each move when chance is to move. Otherwise empty.

        >>> import toolkit as tk
        >>> tk.load("kuhn-poker").new().odds()["deal K"]
        Fraction(1, 3)
        """
        return self.game.odds(self.facts) if self.to_move == CHANCE else {}

    def play(self, move: str) -> State:
        """The state after a move. Raises IllegalMove, which names the rule that forbids it.

        >>> import toolkit as tk
        >>> tk.load("tic-tac-toe").new().play("b2").to_move
        1
        """
        if not (self._moves and move in self._moves):
            move = self.checked(move)
        return State(self.game, self.game.play(self.facts, move, None))

    def explain(self, move: str) -> list[Event]:
        """What a move would do, as events. Each has a `rule` and a `text()`.

        >>> import toolkit as tk
        >>> tk.load("tic-tac-toe").new().explain("b2")[0].text()
        'P1 puts X on b2.'
        """
        tell = Narrator(self.game.name)
        self.game.play(self.facts, self.checked(move), tell)
        return tell.events

    def checked(self, move: str) -> str:
        """A legal move in its standard spelling. Raises IllegalMove for any other."""
        legal = self._moves or self.moves()
        if move in legal:
            return move
        tell = Narrator(self.game.name)
        if self.to_move is None:
            raise IllegalMove(tell("core.over", "refused"))
        move = read_move(self.game, move)
        if move not in legal:
            raise IllegalMove(self.game.refusal(self.facts, move, tell))
        return move

    def view(self, seat: int | None) -> View:
        """What one seat knows. None is a spectator, who knows nobody's secrets.

        >>> import toolkit as tk
        >>> king = tk.load("kuhn-poker").new().play("deal K")
        >>> king.play("deal J").view(0) == king.play("deal Q").view(0)
        True
        """
        if seat is not None:
            check_seat(self.game, seat)
        game = self.game
        known = game.view(self.facts, seat) if isinstance(game, HasSecrets) else self.facts
        return View(game, known, seat)

    def to_position(self) -> dict[str, Any]:
        """The state as plain data, from which `game.position` makes an equal one."""
        return self.game.to_position(self.facts)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, State)
            and self.game == other.game
            and self.game.identity(self.facts) == self.game.identity(other.facts)
        )

    def __hash__(self) -> int:
        return hash(self.game.identity(self.facts))


class View(_Moment):
    """What one seat knows of a state. It holds nothing else, so it can give nothing away."""

    __slots__ = ("_seat",)

    def __init__(self, game: Game[Any], facts: Any, seat: int | None) -> None:
        self.game = game
        self.facts = facts
        self._seat = seat

    @property
    def seat(self) -> int | None:
        """Whose view it is. None is a spectator."""
        return self._seat

    @property
    def own_seat(self) -> int | None:
        return None if self._seat == ALL_SEEING else self._seat

    def moves(self) -> list[str]:
        """The seat's legal moves. Empty unless it is to move."""
        return list(self.game.moves(self.facts)) if self.to_move == self._seat else []

    def sample(self, rng: Random) -> State:
        """A state that looks just like this view to the seat, with the unknowns dealt by `rng`.

        >>> import toolkit as tk
        >>> view = tk.load("khiva").new(seed=7).view(0)
        >>> view.sample(Random(1)).view(0) == view
        True
        """
        if self._seat == ALL_SEEING or not isinstance(self.game, HasSecrets):
            return State(self.game, self.facts)
        return State(self.game, self.game.sample(self.facts, self._seat, rng))

    def preview(self, move: str) -> list[Event]:
        """What a move would do, as far as the seat can tell beforehand."""
        return foreseeable(self.sample(Random(0)).explain(move), self._seat)

    if not TYPE_CHECKING:  # or mypy would let any name pass

        def __getattr__(self, name: str) -> Any:
            """A first bot often takes its view for a state."""
            is_of_state = hasattr(State, name) and not hasattr(View, name)
            advice = "; for a state, call view.sample(Random())" * is_of_state
            raise AttributeError(f"a view has no {name!r}{advice}", name=name, obj=self)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, View)
            and (self.game, self._seat) == (other.game, other.seat)
            and self.game.identity(self.facts) == self.game.identity(other.facts)
        )

    def __hash__(self) -> int:
        return hash((self._seat, self.game.identity(self.facts)))


def check_seat(game: Game[Any], seat: Any) -> None:
    if not is_whole(seat) or seat not in range(game.players):
        raise InvalidInput(f"seat: expected 0 to {game.players - 1}, found {seat!r}")


def check_state(state: Any) -> None:
    if not isinstance(state, State):
        found = type(state).__name__
        raise InvalidInput(
            f"expected a state, such as game.new() or view.sample(rng); found {found}"
        )


def draw_by_odds(state: State, rng: Random) -> str:
    """Make chance's choice."""
    odds = state.odds()
    return rng.choices(list(odds), weights=[float(share) for share in odds.values()])[0]
