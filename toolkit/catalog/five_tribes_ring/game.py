"""The ring game's set-up, who is to move and who wins. It joins up the other files."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Any

from toolkit.catalog.five_tribes_ring import forecast, guidance, position, scoring
from toolkit.catalog.five_tribes_ring.components import (
    COLOURS,
    GOODS,
    MARKET_SIZE,
    REGIONS,
    Components,
    in_order,
)
from toolkit.catalog.five_tribes_ring.editor import RingEditor
from toolkit.catalog.five_tribes_ring.picture import mats, plain_text, table
from toolkit.catalog.five_tribes_ring.rules import turn
from toolkit.catalog.five_tribes_ring.rules.order import owner
from toolkit.catalog.five_tribes_ring.settings import OPTIONS, Settings
from toolkit.catalog.five_tribes_ring.state import PROVISO_SEAT, Facts, Player
from toolkit.drawing.svg import Canvas
from toolkit.language.messages import Messages
from toolkit.model.abilities import CountsPieces, HasForecast, ShowsScore
from toolkit.model.editor import HasEditor
from toolkit.model.events import Event, Narrator
from toolkit.model.game import Game
from toolkit.model.seats import CHANCE
from toolkit.model.tuples import left_in, tally


class Ring(HasForecast[Facts], CountsPieces[Facts], ShowsScore, HasEditor, Game[Facts]):
    name = "five-tribes-ring"
    offered_options = OPTIONS
    components_form = Components
    components: Components

    @cached_property
    def settings(self) -> Settings:
        return Settings(self.components, **self.options)

    def start(self, rng: Random) -> Facts:
        box, one_of_each = self.components, "".join(COLOURS)
        match self.settings.setup:
            case "three":
                meeples = rng.sample(one_of_each * box.meeples_per_colour, 15)
            case "five-random":
                meeples = rng.sample(one_of_each * 5, 25)
            case _:
                meeples = list(one_of_each * 5)
        size = len(meeples) // len(REGIONS)
        heaps = [meeples[start : start + size] for start in range(0, len(meeples), size)]
        djinns = box.djinn_deck()
        market = rng.sample(djinns, min(MARKET_SIZE, len(djinns)))
        return Facts(
            regions=tuple("".join(sorted(heap)) for heap in heaps),
            players=tuple(Player(proviso=seat == PROVISO_SEAT) for seat in range(self.players)),
            market=in_order(market),
            goods_deck=box.goods_deck(),
            score_deck=box.score_deck(),
            djinn_deck=left_in(djinns, market),
            boxed=box.meeples_per_colour * len(COLOURS) - len(meeples),
        )

    def to_move(self, facts: Facts) -> int | None:
        if facts.stage == "over":
            return None
        if facts.stage in ("draw-goods", "draw-score", "reveal"):
            return CHANCE
        return owner(facts, self.settings)

    def at_turn_start(self, facts: Facts) -> bool:
        return facts.stage in ("take", "over")

    def identity(self, facts: Facts) -> Hashable:
        # With no limit on rounds, the turn's number matters only for whose turn it is.
        if self.settings.rounds:
            return facts
        return facts._replace(turn=facts.turn % len(self.settings.turn_order))

    def all_moves(self) -> Iterator[str]:
        return turn.all_moves(self.settings)

    def moves(self, facts: Facts) -> list[str]:
        return turn.moves(facts)

    def odds(self, facts: Facts) -> dict[str, Fraction]:
        return turn.odds(facts)

    def play(self, facts: Facts, move: str, tell: Narrator | None) -> Facts:
        return turn.play(facts, self.settings, move, tell)

    def refusal(self, facts: Facts, move: str, tell: Narrator) -> Event:
        return guidance.refusal(facts, self.settings, move, tell)

    def prompt(self, facts: Facts, tell: Narrator) -> Event:
        return guidance.prompt(facts, self.settings, tell)

    def score_sheet(self, facts: Facts, seat: int) -> dict[str, int]:
        return scoring.score_sheet(facts, self.settings, seat)

    def score_places(self, seat: int, rule: str) -> list[str]:
        return mats.score_places(seat, rule)

    def signs(self, facts: Facts, seat: int) -> dict[str, float]:
        return forecast.signs(facts, self.settings, seat)

    def rank(self, facts: Facts, seat: int) -> tuple[int, ...]:
        return (*super().rank(facts, seat), facts.players[seat].coins)

    def from_position(self, data: Mapping[str, Any]) -> Facts:
        return position.from_position(data, self.settings)

    def to_position(self, facts: Facts) -> dict[str, Any]:
        return position.to_position(facts)

    def text(self, facts: Facts, words: Messages) -> str:
        return plain_text.text(facts, self.settings, words)

    def draw(self, facts: Facts, canvas: Canvas) -> None:
        table.draw(facts, self.settings, canvas)

    def editor(self) -> Game[Any]:
        return RingEditor(self)

    def rule_figures(self) -> dict[str, Any]:
        box = self.components
        return {
            "per_colour": box.meeples_per_colour,
            "meeples": box.meeples_per_colour * len(COLOURS),
            "djinns": len(box.djinn_deck()),
            "goods": len(box.goods_deck()),
            "score_cards": len(box.score_cards),
            "score_deck": tally(box.score_deck()),
            "goods_sets": box.goods_sets,
            **{good: box.goods[good] for good in GOODS},
            **box.djinn_figures(),
        }

    def census(self, facts: Facts) -> Counter[str]:
        pieces = Counter([*facts.goods_deck, *facts.market, *facts.djinn_deck])
        pieces.update(f"score card {value}" for value in facts.score_deck)
        pieces["meeples"] = len("".join(facts.regions) + facts.hand) + facts.boxed
        for player in facts.players:
            pieces.update([*player.goods, *player.djinns])
            pieces.update(f"score card {value}" for value in player.cards)
            pieces["meeples"] += player.killed + player.loot
        return pieces
