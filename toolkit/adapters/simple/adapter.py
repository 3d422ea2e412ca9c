"""The full game that stands behind an author's class.

It is a separate object, so an author's helpers can have any name, and `Game` can go on changing.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from toolkit.adapters.simple.base import SimpleGame, writes
from toolkit.adapters.simple.class_check import checked_instance
from toolkit.adapters.simple.narration import Narration
from toolkit.adapters.simple.play_check import PlayCheck
from toolkit.adapters.simple.positions import Positions
from toolkit.adapters.simple.words import written_rules
from toolkit.drawing.svg import Canvas
from toolkit.drawing.text_board import draw_text_board
from toolkit.files.reading import FilePath
from toolkit.language.messages import Messages
from toolkit.model.abilities import HasSecrets, MayBeSmall
from toolkit.model.events import Event, Narrator
from toolkit.model.game import Game
from toolkit.model.options import Choice
from toolkit.model.rules import Rule
from toolkit.model.seats import CHANCE

_ADAPTERS: dict[type[SimpleGame[Any]], type[Adapter]] = {}  # for copies and pickles


class Adapter(HasSecrets[Any], MayBeSmall, Game[Any]):
    """`adapt` makes a subclass for each author's class. Its facts are the author's positions."""

    author: ClassVar[SimpleGame[Any]]
    draws: ClassVar[set[str]]
    positions: ClassVar[Positions]  # one for the class, since it lists every position once

    def __init__(
        self, options: Mapping[str, Any], components: FilePath | Mapping[str, Any] | None = None
    ) -> None:
        super().__init__(options, components)
        self._narration = Narration(self.author)
        # Search calls these for every move, so they are looked up once.
        self._to_move, self._moves = self.author.to_move, self.author.moves
        self._play, self._scores = self.author.play, self.author.scores

    def __reduce__(self) -> tuple[Any, ...]:
        return _remade, (type(self.author),)

    @cached_property
    def rules(self) -> dict[str, Rule]:
        return written_rules(self.name, self.author.rules)

    def start(self, rng: Random) -> Any:
        return self.author.start

    def to_move(self, facts: Any) -> int | None:
        return self._to_move(facts)

    def at_turn_start(self, facts: Any) -> bool:
        """A turn is one seat's move, and the draws that follow it."""
        return self._to_move(facts) != CHANCE or bool(facts == self.author.start)

    def all_moves(self) -> Sequence[str]:
        return self.author.all_moves

    def moves(self, facts: Any) -> Sequence[str]:
        mover = self._to_move(facts)
        if mover is None:
            return ()
        return list(self.odds(facts)) if mover == CHANCE else self._moves(facts)

    def odds(self, facts: Any) -> dict[str, Fraction]:
        shares = self.author.odds(facts)
        total = sum(shares.values())
        return {move: Fraction(share, total) for move, share in shares.items() if share}

    def play(self, facts: Any, move: str, tell: Narrator | None) -> Any:
        after = self._play(facts, move)
        if tell:
            tell.events += self._narration.events(facts, move, after)
        return after

    def refusal(self, facts: Any, move: str, tell: Narrator) -> Event:
        return self._narration.refusal(facts, move)

    def prompt(self, facts: Any, tell: Narrator) -> Event:
        return self._narration.prompt(facts)

    def is_small(self) -> bool:
        return self.positions.reachable is not None

    def score_sheet(self, facts: Any, seat: int) -> dict[str, int]:
        return {self._narration.score_rule: int(self._scores(facts)[seat])}

    def view(self, facts: Any, seat: int | None) -> Any:
        return self.author.view(facts, seat)

    def sample(self, view: Any, seat: int | None, rng: Random) -> Any:
        return self.author.sample(view, seat, rng)

    def seen_by(self, facts: Any) -> Sequence[int] | None:
        return self.author.seen_by(facts)

    def from_position(self, position: Mapping[str, Any]) -> Any:
        return self.positions.read(position)

    def to_position(self, facts: Any) -> dict[str, Any]:
        return self.positions.write(facts)

    def text(self, facts: Any, words: Messages) -> str:
        return self.author.text(facts)

    def draw(self, facts: Any, canvas: Canvas) -> None:
        if writes(self.author, "draw"):
            canvas.width, canvas.height = 640, 480  # unless the author sets them
            self.author.draw(facts, canvas)
        else:
            draw_text_board(self.author.text(facts), self.author.all_moves, self.draws, canvas)


def adapt(author: type[SimpleGame[Any]]) -> type[Adapter]:
    """Raises InvalidInput for a mistake in the class."""
    game = checked_instance(author)
    check = PlayCheck(game)
    check.run(game.start)
    traits = {
        "name": game.name,
        "offered_options": (Choice("players", next(iter(game.rules)), (game.players,)),),
        "has_secrets": writes(game, "view"),
        "author": game,
        "draws": check.draws,
    }
    adapter: type[Adapter] = type(author.__name__, (Adapter,), traits)
    adapter.positions = Positions(game, adapter({}).moves)
    _ADAPTERS[author] = adapter
    return adapter


def adapter_of(author: type[SimpleGame[Any]]) -> type[Adapter]:
    """The one that was last made for the class, or else a new one."""
    return _ADAPTERS.get(author) or adapt(author)


def _remade(author: type[SimpleGame[Any]]) -> Adapter:
    return adapter_of(author)({})
