"""The full game that stands behind an author's class.

It is a separate object, so an author's helpers can have any name, and `Game` can go on changing.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from toolkit.adapters.adapted_game import AdaptedGame, StandIn, as_exact
from toolkit.adapters.simple.base import Saying, SimpleGame, writes
from toolkit.adapters.simple.class_check import checked_instance
from toolkit.adapters.simple.play_check import PlayCheck
from toolkit.adapters.simple.positions import Positions
from toolkit.adapters.simple.words import WINNER, written_event, written_rules
from toolkit.drawing.svg import Canvas
from toolkit.drawing.text_board import draw_text_board
from toolkit.language.messages import Messages
from toolkit.model.events import Event, Narrator
from toolkit.model.options import Choice
from toolkit.model.rules import Rule
from toolkit.model.seats import CHANCE

GUESSES = 30  # at the secrets, to see whether a sentence depends on them
AS_WRITTEN = ("to_move", "view", "sample", "seen_by")  # the author's methods that need no adapting


class Adapter(AdaptedGame[Any]):
    """`adapt` makes a subclass for each author's class. Its facts are the author's positions."""

    author: ClassVar[SimpleGame[Any]]
    draws: ClassVar[set[str]]
    score_rule: ClassVar[str]
    positions: ClassVar[Positions]  # one for the class, since it lists every position once

    def __reduce__(self) -> tuple[Any, ...]:
        return _remade, (type(self.author),)

    @cached_property
    def rules(self) -> dict[str, Rule]:
        return written_rules(self.name, self.author.rules)

    def start(self, rng: Random) -> Any:
        return self.author.start

    def at_turn_start(self, facts: Any) -> bool:
        """A turn is one seat's move, and the draws that follow it."""
        return self.to_move(facts) != CHANCE or bool(facts == self.author.start)

    def all_moves(self) -> Sequence[str]:
        return self.author.all_moves

    def moves(self, facts: Any) -> Sequence[str]:
        mover = self.to_move(facts)
        if mover is None:
            return ()
        return list(self.odds(facts)) if mover == CHANCE else self.author.moves(facts)

    def odds(self, facts: Any) -> dict[str, Fraction]:
        shares = self.author.odds(facts)
        total = sum(shares.values())
        return {move: Fraction(share, total) for move, share in shares.items() if share}

    def play(self, facts: Any, move: str, tell: Narrator | None) -> Any:
        after = self.author.play(facts, move)
        if tell:
            tell.events += self._events(facts, move, after)
        return after

    def _events(self, facts: Any, move: str, after: Any) -> list[Event]:
        sayings = list(self.author.explain(facts, move) or ())
        events = [written_event(self.author, saying) for saying in sayings]
        events = events or [self.stock_event(facts, "moved", "drawn", move=move)]
        events = self.concealed(facts, events, events[0].rule)
        if not any(event.rule.startswith("score.") for event in events):
            events += self.score_events(facts, after)
        if self.has_secrets:
            # A preview plays on a guess at the secrets, so it must not tell what would follow.
            events[1:] = [replace(e, reveals=not isinstance(e, StandIn)) for e in events[1:]]
            if sayings and not self._is_foreseen(facts, move, sayings[0]):
                events[0] = replace(events[0], reveals=True)
        return events

    def _is_foreseen(self, facts: Any, move: str, first: Saying) -> bool:
        """Whether the move's first saying would be the same, however the mover's unknowns lay."""
        seat, rng = self.to_move(facts), Random(0)
        if seat == CHANCE:
            return True
        view = self.view(facts, seat)
        guesses = {self.sample(view, seat, rng) for _ in range(GUESSES)}
        return all([*(self.author.explain(each, move) or ())][:1] == [first] for each in guesses)

    def refusal(self, facts: Any, move: str, tell: Narrator) -> Event:
        if saying := self.author.refusal(facts, move):
            event = written_event(self.author, saying)
        else:
            event = self.stock_event(facts, "refused", "refused", move=move)
        return replace(event, places=event.places or (move,))  # its button on a text board

    def prompt(self, facts: Any, tell: Narrator) -> Event:
        saying = self.author.prompt(facts)
        return written_event(self.author, saying) if saying else super().prompt(facts, tell)

    def is_small(self) -> bool:
        return self.positions.reachable is not None

    def score_sheet(self, facts: Any, seat: int) -> dict[str, Any]:
        score = self.author.scores(facts)[seat]
        return {self.score_rule: as_exact(score) if self.has_payoffs else int(score)}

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


_ADAPTERS: dict[type[SimpleGame[Any]], type[Adapter]] = {}  # for copies and pickles


def adapt(author: type[SimpleGame[Any]]) -> type[Adapter]:
    """Make the game for an author's class. Raises InvalidInput for a mistake in the class."""
    game = checked_instance(author)
    check = PlayCheck(game)
    check.run(game.start)
    first = next(iter(game.rules))
    scoring = (rule for rule in game.rules if rule.startswith("score.") and rule != WINNER)
    traits = {
        "name": game.name,
        "offered_options": (Choice("players", first, (game.players,)),),
        "has_secrets": writes(game, "view"),
        "author": game,
        "draws": check.draws,
        "move_rule": first,
        "draw_rule": first,
        "has_payoffs": bool(game.has_payoffs),
        "is_constant_sum": not game.has_payoffs,
        "score_rule": next(scoring, WINNER),
        **{name: staticmethod(getattr(game, name)) for name in AS_WRITTEN},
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
