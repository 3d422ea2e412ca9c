"""One moment of a game, and what one seat knows of it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import TYPE_CHECKING, Any

from toolkit.core.errors import IllegalMove, InvalidInput
from toolkit.core.events import Event, Narrator, foreseeable
from toolkit.core.messages import catalogue
from toolkit.core.notation import read_move
from toolkit.core.options import is_whole
from toolkit.core.seats import ALL_SEEING, CHANCE
from toolkit.core.svg import Canvas

if TYPE_CHECKING:
    from toolkit.core.game import Game

WIDEST_IN_A_CELL = 680  # pixels; JupyterLab cuts a wide picture off, and does not shrink it


class _Moment:
    """What states and views share: a game's facts, to be scored and shown."""

    __slots__ = ("_facts", "_game")

    _game: Game[Any]
    _facts: Any

    @property
    def _own_seat(self) -> int | None:
        return None

    @property
    def game(self) -> Game[Any]:
        return self._game

    @property
    def to_move(self) -> int | None:
        """A seat from 0, `tk.CHANCE`, or None when the game is over."""
        return self._game.mover(self._facts)

    @property
    def at_turn_start(self) -> bool:
        """True between turns, and so also when the game is over."""
        return self._game.is_turn_start(self._facts)

    def score_sheet(self, seat: int) -> dict[str, int]:
        """A seat's points by rule id, as if the game ended now."""
        check_seat(self._game, seat)
        return self._game.score_lines(self._facts, seat)

    def scores(self) -> list[int]:
        """Each seat's score, as if the game ended now."""
        game, facts = self._game, self._facts
        return [sum(game.score_lines(facts, seat).values()) for seat in range(game.players)]

    def winners(self) -> list[int]:
        """The seats that have won. Empty until the game is over."""
        if self.to_move is not None:
            return []
        ranks = [self._game.rank(self._facts, seat) for seat in range(self._game.players)]
        return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]

    def prompt(self) -> Event:
        """Whose move it is and what they have to do, or else who has won."""
        tell = Narrator(self._game.name)
        if self.to_move is not None:
            return self._game.prompt(self._facts, tell)
        winners, scores = self.winners(), self.scores()
        best = scores[winners[0]]
        if len(winners) > 1:
            return tell("core.over", "shared", seats=winners, score=best)
        sentence = "won" if scores.count(best) == 1 else "tie-break"
        return tell("core.over", sentence, seat=winners[0], score=best, see=("score.winner",))

    def svg(self, lang: str = "en") -> str:
        """The board as a picture."""
        return self._picture(Canvas(catalogue(self._game.name, lang), self._own_seat))

    def _picture(self, canvas: Canvas, widest: float = math.inf) -> str:
        self._game.draw(self._facts, canvas)
        return canvas.finish(self._game.describe(self._facts, canvas.words), widest)

    def _repr_svg_(self) -> str:
        return self._picture(Canvas(catalogue(self._game.name), self._own_seat), WIDEST_IN_A_CELL)

    def __repr__(self) -> str:
        board = self._game.describe(self._facts, catalogue(self._game.name))
        return f"{board}\n{self.prompt().text()}"


class State(_Moment):
    """One moment of a game. It is immutable, and equal states have equal futures."""

    __slots__ = ("_moves",)

    def __init__(self, game: Game[Any], facts: Any) -> None:
        self._game = game
        self._facts = facts
        self._moves: Sequence[str] | None = None

    def moves(self) -> list[str]:
        """The legal moves, in a stable order."""
        if self._moves is None:
            self._moves = self._game.legal_moves(self._facts)
        return list(self._moves)

    def odds(self) -> dict[str, Fraction]:
        """The exact odds of each move when chance is to move. Otherwise empty."""
        return self._game.chances(self._facts) if self.to_move == CHANCE else {}

    def play(self, move: str) -> State:
        """The state after a move. Raises IllegalMove, which names the rule that forbids it."""
        if not (self._moves and move in self._moves):
            move = self.checked(move)
        return State(self._game, self._game.apply(self._facts, move, None))

    def explain(self, move: str) -> list[Event]:
        """What a move would do, rule by rule."""
        tell = Narrator(self._game.name)
        self._game.apply(self._facts, self.checked(move), tell)
        return tell.events

    def checked(self, move: str) -> str:
        """A legal move in its standard spelling. Raises IllegalMove for any other."""
        legal = self._moves or self.moves()
        if move in legal:
            return move
        tell = Narrator(self._game.name)
        if self.to_move is None:
            raise IllegalMove(tell("core.over", "refused"))
        move = read_move(self._game, move)
        if move not in legal:
            raise IllegalMove(self._game.refuse(self._facts, move, tell))
        return move

    def view(self, seat: int | None) -> View:
        """What one seat knows. None is a spectator, who knows nobody's secrets."""
        if seat is not None:
            check_seat(self._game, seat)
        return View(self._game, self._game.conceal(self._facts, seat), seat)

    def to_position(self) -> dict[str, Any]:
        """The state as plain data, from which `game.position` makes an equal one."""
        return self._game.write_position(self._facts)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, State)
            and self._game == other._game
            and self._game.identity(self._facts) == self._game.identity(other._facts)
        )

    def __hash__(self) -> int:
        return hash(self._game.identity(self._facts))


class View(_Moment):
    """What one seat knows of a state. It holds nothing else, so it can give nothing away."""

    __slots__ = ("_seat",)

    def __init__(self, game: Game[Any], concealed: Any, seat: int | None) -> None:
        self._game = game
        self._facts = concealed
        self._seat = seat

    @property
    def seat(self) -> int | None:
        return self._seat

    @property
    def _own_seat(self) -> int | None:
        return None if self._seat == ALL_SEEING else self._seat

    def moves(self) -> list[str]:
        """The seat's legal moves. Empty unless it is to move."""
        return list(self._game.legal_moves(self._facts)) if self.to_move == self._seat else []

    def sample(self, rng: Random) -> State:
        """A state that looks just like this view to the seat, with the unknowns dealt by `rng`."""
        if self._seat == ALL_SEEING:
            return State(self._game, self._facts)
        return State(self._game, self._game.imagine(self._facts, self._seat, rng))

    def preview(self, move: str) -> list[Event]:
        """What a move would do, as far as the seat can tell beforehand."""
        return foreseeable(self.sample(Random(0)).explain(move), self._seat)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, View)
            and (self._game, self._seat) == (other._game, other._seat)
            and self._game.identity(self._facts) == self._game.identity(other._facts)
        )

    def __hash__(self) -> int:
        return hash((self._seat, self._game.identity(self._facts)))


def check_seat(game: Game[Any], seat: Any) -> None:
    if not is_whole(seat) or seat not in range(game.players):
        raise InvalidInput(f"seat: expected 0 to {game.players - 1}, found {seat!r}")


def viewed_by(state: State, seat: int | None) -> View:
    """As `state.view`, but the seat may also be ALL_SEEING."""
    return View(state.game, state._facts, seat) if seat == ALL_SEEING else state.view(seat)


def hides_something(state: State) -> bool:
    """Whether the game goes on, and some seat does not know all about it."""
    seats = range(state.game.players) if state.to_move is not None else ()
    return any(state.view(seat)._facts != state._facts for seat in seats)


def is_hidden_move(state: State) -> bool:
    """Whether the next move, a choice or a draw, is made out of the others' sight."""
    if state.to_move == CHANCE:
        return state.game.is_secret_draw(state._facts)
    return state.to_move is not None and state.game.is_unseen_choice(state._facts)


def check_state(state: Any) -> None:
    if not isinstance(state, State):
        found = type(state).__name__
        raise InvalidInput(
            f"expected a state, such as game.new() or view.sample(rng); found {found}"
        )


def clickable_picture(view: View, lang: str, legal: Sequence[str], remembers: bool = True) -> str:
    """The picture that a widget shows, in which the `legal` moves can be clicked."""
    words = catalogue(view.game.name, lang)
    return view._picture(Canvas(words, view._own_seat, legal, remembers))


def draw_by_odds(state: State, rng: Random) -> str:
    """Make chance's choice."""
    odds = state.odds()
    return rng.choices(list(odds), weights=[float(share) for share in odds.values()])[0]
