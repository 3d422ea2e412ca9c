"""What is settled before a game starts: its options and its component values.

To add an option, list it in OPTIONS with the id of the rule that it changes, give `Settings` a
field of the same name, and read that field in the rule. Then, in each language's `game.ftl` in
`data/five-tribes-ring/`, label it under `option` and mention it in the rule's text.
`python -m scripts.rulebooks` puts it on the rulebook's page.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from toolkit.catalog.five_tribes_ring.components import Components
from toolkit.model.options import Choice, Limit

OPTIONS = (
    Choice("players", "order.leaders", (2, 3, 4)),
    Choice("setup", "setup.meeples", ("three", "one-each", "five-random")),
    Choice("order", "order.leaders", ("alternate", "double")),
    Choice("matched", "land.stay", ("stay", "leave")),
    Limit("rounds", "end.rounds", default=10, most=1_000_000),
)


@dataclass(frozen=True)
class Settings:
    """The rules get this beside the facts. It has a field for each option."""

    box: Components
    players: int
    setup: str
    order: str
    matched: str
    rounds: int | None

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
