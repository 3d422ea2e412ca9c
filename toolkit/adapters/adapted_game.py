"""What the adapters share: stock sentences, secret moves, and listing every position."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from numbers import Rational, Real
from typing import Any

from toolkit.language.formatting import figure
from toolkit.language.messages import messages_for
from toolkit.model.abilities import HasSecrets, MayBeSmall, seen_by
from toolkit.model.events import Event, Narrator
from toolkit.model.game import Game
from toolkit.model.logic import Facts
from toolkit.model.seats import CHANCE

PLAINEST = 1_000_000  # the largest denominator that a float is taken for
MOST_LISTED = 20_000  # positions; a game with more is not small


class StockEvent(Event):
    def text(self, lang: str = "en") -> str:
        return messages_for(self.game, lang)(f"stock:{self.sentence}", **self.values)


class StandIn(StockEvent):
    """What those hear who do not see a move. Whoever sees everything has no need of it."""

    def is_known_to(self, seat: int | None) -> bool:
        return seat in (self.audience or ())


class AdaptedGame(HasSecrets[Facts], MayBeSmall, Game[Facts]):
    move_rule: str  # which the stock sentences about a seat's move belong to
    draw_rule: str  # and those about chance's

    def prompt(self, facts: Facts, tell: Narrator) -> Event:
        return self.stock_event(facts, "to-move", "to-draw")

    def stock_event(self, facts: Facts, of_seat: str, of_chance: str, **values: Any) -> Event:
        """One of two sentences, according to who is to move."""
        mover = self.to_move(facts)
        if mover == CHANCE:
            return StockEvent(self.name, self.draw_rule, of_chance, values)
        return StockEvent(self.name, self.move_rule, of_seat, {"seat": mover, **values})

    def concealed(self, facts: Facts, events: list[Event], rule: str, **about: Any) -> list[Event]:
        """A move's events for the seats that see it, and a stand-in under `rule` for the rest."""
        mover, seats = self.to_move(facts), seen_by(self, facts)
        if seats is None:
            return events
        audience = tuple(seats) if mover in (CHANCE, *seats) else (mover, *seats)
        sentence = "drawn-unseen" if mover == CHANCE else "moved-unseen"
        stand_in = StandIn(self.name, rule, sentence, {"seat": mover}, **about)
        told = [replace(event, audience=audience) for event in events]
        return [*told, replace(stand_in, audience=self.all_but(*audience))]

    def all_but(self, *seats: int | None) -> tuple[int | None, ...]:
        return tuple(seat for seat in (*range(self.players), None) if seat not in seats)

    def score_events(self, before: Facts, after: Facts) -> Iterator[Event]:
        """The changes of score that a spectator sees, since a score may depend on a secret."""
        old, new = self.view(before, None), self.view(after, None)
        for seat in range(self.players):
            for rule, score in self.score_sheet(new, seat).items():
                if gain := score - self.score_sheet(old, seat)[rule]:
                    values = {"seat": seat, "score": figure(abs(gain))}
                    yield StockEvent(self.name, rule, "gains" if gain > 0 else "loses", values)


def as_exact(number: Any) -> int | Fraction:
    """A float such as 0.1 or 1/3 stands for the plain fraction that it was meant to be.

    >>> as_exact(1 / 3), as_exact(2.0)
    (Fraction(1, 3), 2)
    """
    if isinstance(number, Real) and not isinstance(number, Rational):
        plain = Fraction(float(number)).limit_denominator(PLAINEST)
        exact = plain if math.isclose(plain, number, rel_tol=1e-12) else Fraction(str(number))
    else:
        exact = Fraction(number)
    return int(exact) if exact.denominator == 1 else exact


def reachable_from(start: Any, following: Callable[[Any], Iterable[Any]]) -> dict[Any, Any] | None:
    """Every position, as both key and value, or None if they are too many."""
    found, waiting = {start: start}, [start]
    while waiting and len(found) <= MOST_LISTED:
        for after in following(waiting.pop()):
            if after not in found:
                found[after] = after
                waiting.append(after)
    return None if waiting else found
