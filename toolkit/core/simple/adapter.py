"""The full game that stands behind an author's class.

It is a separate object, so an author's helpers can have any name, and `Game` can go on changing.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from toolkit.core.events import Event, Narrator
from toolkit.core.files import FilePath
from toolkit.core.game import Game
from toolkit.core.messages import Catalogue
from toolkit.core.options import Choice
from toolkit.core.rules import Rule
from toolkit.core.seats import CHANCE
from toolkit.core.simple.base import SimpleGame, writes
from toolkit.core.simple.narration import Narration
from toolkit.core.simple.outline import checked_instance
from toolkit.core.simple.positions import Positions
from toolkit.core.simple.text_board import draw_text_board
from toolkit.core.simple.trial import Trial
from toolkit.core.simple.words import written_rules
from toolkit.core.svg import Canvas

_ADAPTERS: dict[type[SimpleGame[Any]], type[Adapter]] = {}  # for copies and pickles


class Adapter(Game[Any]):
    """`adapt` makes a subclass for each author's class. Its facts are the author's positions."""

    author: ClassVar[SimpleGame[Any]]
    draws: ClassVar[set[str]]
    _positions: ClassVar[Positions]  # one for the class, since it lists every position once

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

    def set_up(self, rng: Random) -> Any:
        return self.author.start

    def mover(self, facts: Any) -> int | None:
        return self._to_move(facts)

    def is_turn_start(self, facts: Any) -> bool:
        """A turn is one seat's move, and the draws that follow it."""
        return self._to_move(facts) != CHANCE or bool(facts == self.author.start)

    def every_move(self) -> Sequence[str]:
        return self.author.all_moves

    def legal_moves(self, facts: Any) -> Sequence[str]:
        mover = self._to_move(facts)
        if mover is None:
            return ()
        return list(self.chances(facts)) if mover == CHANCE else self._moves(facts)

    def chances(self, facts: Any) -> dict[str, Fraction]:
        shares = self.author.odds(facts)
        total = sum(shares.values())
        return {move: Fraction(share, total) for move, share in shares.items() if share}

    def apply(self, facts: Any, move: str, tell: Narrator | None) -> Any:
        after = self._play(facts, move)
        if tell:
            tell.events += self._narration.events(facts, move, after)
        return after

    def refuse(self, facts: Any, move: str, tell: Narrator) -> Event:
        return self._narration.refusal(facts, move)

    def prompt(self, facts: Any, tell: Narrator) -> Event:
        return self._narration.prompt(facts)

    def is_small(self) -> bool:
        return self._positions.reachable is not None

    def score_lines(self, facts: Any, seat: int) -> dict[str, int]:
        return {self._narration.score_rule: int(self._scores(facts)[seat])}

    def conceal(self, facts: Any, seat: int | None) -> Any:
        return self.author.view(facts, seat)

    def imagine(self, concealed: Any, seat: int | None, rng: Random) -> Any:
        return self.author.sample(concealed, seat, rng)

    def is_unseen_choice(self, facts: Any) -> bool:
        return self.author.seen_by(facts) is not None

    def is_secret_draw(self, facts: Any) -> bool:
        return self._to_move(facts) == CHANCE and self.author.seen_by(facts) is not None

    def read_position(self, position: Mapping[str, Any]) -> Any:
        return self._positions.read(position)

    def write_position(self, facts: Any) -> dict[str, Any]:
        return self._positions.write(facts)

    def describe(self, facts: Any, words: Catalogue) -> str:
        return self.author.text(facts)

    def draw(self, facts: Any, canvas: Canvas) -> None:
        if writes(self.author, "draw"):
            canvas.width, canvas.height = 640, 480  # unless the author sets them
            self.author.draw(facts, canvas)
        else:
            draw_text_board(self.author.text(facts), self.author.all_moves, self.draws, canvas)

    def census(self, facts: Any) -> Mapping[str, int]:
        return {}


def adapt(author: type[SimpleGame[Any]]) -> type[Adapter]:
    """Raises InvalidInput for a mistake in the class."""
    game = checked_instance(author)
    trial = Trial(game)
    trial.run(game.start)
    traits = {
        "name": game.name,
        "offered_options": (Choice("players", next(iter(game.rules)), (game.players,)),),
        "has_secrets": writes(game, "view"),
        "author": game,
        "draws": trial.draws,
    }
    adapter: type[Adapter] = type(author.__name__, (Adapter,), traits)
    adapter._positions = Positions(game, adapter({}).legal_moves)
    _ADAPTERS[author] = adapter
    return adapter


def _remade(author: type[SimpleGame[Any]]) -> Adapter:
    return (_ADAPTERS.get(author) or adapt(author))({})
