"""What is settled before a game starts: its component values and its options.

An option is one line below. `toolkit/catalog/__init__.py` has the steps for adding one.
"""

from dataclasses import dataclass
from functools import cached_property

from toolkit.catalog.five_tribes_ring.components import Components
from toolkit.catalog.skeleton import choice, limit


@dataclass(frozen=True)
class Settings:
    box: Components
    players: int = choice("order.leaders", 2, 3, 4)
    setup: str = choice("setup.meeples", "three", "one-each", "five-random")
    order: str = choice("order.leaders", "alternate", "double")
    matched: str = choice("land.stay", "stay", "leave")
    rounds: int | None = limit("end.rounds", default=10, most=1_000_000)

    @cached_property
    def turns_per_round(self) -> int:
        return 4 if self.players == 2 else self.players  # two players have two leader cards each

    @cached_property
    def turn_limit(self) -> int | None:
        return self.rounds * self.turns_per_round if self.rounds else None

    @cached_property
    def turn_order(self) -> tuple[int, ...]:
        is_doubled = self.players == 2 and self.order == "double"
        return (0, 0, 1, 1) if is_doubled else tuple(range(self.players))
