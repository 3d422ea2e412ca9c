"""Boardlab's own sentences, for a game that says nothing about a move."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from toolkit.language.messages import messages_for
from toolkit.model.events import Event


@dataclass(frozen=True, repr=False)
class StockEvent(Event):
    def text(self, lang: str = "en") -> str:
        return messages_for(self.game, lang)(f"stock:{self.sentence}", **self.values)


@dataclass(frozen=True, repr=False)
class StandIn(StockEvent):
    """What those hear who do not see a move. Whoever sees everything has no need of it."""

    def is_known_to(self, seat: int | None) -> bool:
        return seat in (self.audience or ())


def score_events(game: str, rule: str, old: Sequence[int], new: Sequence[int]) -> Iterator[Event]:
    for seat, (then, now) in enumerate(zip(old, new, strict=True)):
        if now != then:
            values = {"seat": seat, "score": abs(int(now - then))}
            yield StockEvent(game, rule, "gains" if now > then else "loses", values)
