"""The ring game's options, set-up and turn order, and the rest of its rules joined up."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from fractions import Fraction
from random import Random
from typing import Any

from toolkit.catalog.five_tribes_ring import guidance, position, scoring, turn
from toolkit.catalog.five_tribes_ring.editor import RingEditor
from toolkit.catalog.five_tribes_ring.facts import PROVISO_SEAT, Facts, Player
from toolkit.catalog.five_tribes_ring.picture import draw_table
from toolkit.catalog.five_tribes_ring.picture.mats import score_places
from toolkit.catalog.five_tribes_ring.picture.plain_text import describe_table
from toolkit.catalog.five_tribes_ring.pieces import (
    COLOURS,
    DJINNS,
    GOODS,
    MARKET_SIZE,
    REGIONS,
    Components,
    in_order,
)
from toolkit.catalog.five_tribes_ring.signs import signs
from toolkit.drawing.svg import Canvas
from toolkit.files.reading import FilePath
from toolkit.language.messages import Messages
from toolkit.model.abilities import (
    CountsPieces,
    HasForecast,
    ShowsScore,
)
from toolkit.model.editor import HasEditor
from toolkit.model.events import Event, Narrator
from toolkit.model.game import Game
from toolkit.model.options import Choice, Limit
from toolkit.model.seats import CHANCE
from toolkit.model.tuples import left_in, odds_of, tally


class Ring(HasForecast[Facts], CountsPieces[Facts], ShowsScore, HasEditor, Game[Facts]):
    name = "five-tribes-ring"
    offered_options = (
        Choice("players", "order.leaders", (2, 3, 4)),
        Choice("setup", "setup.meeples", ("three", "one-each", "five-random")),
        Choice("order", "order.leaders", ("alternate", "double")),
        Choice("matched", "land.stay", ("stay", "leave")),
        Limit("rounds", "end.rounds", default=10, most=1_000_000),
    )
    components_form = Components
    components: Components

    def __init__(
        self, options: Mapping[str, Any], components: FilePath | Mapping[str, Any] | None = None
    ) -> None:
        super().__init__(options, components)
        self.matched_leave: bool = self.options["matched"] == "leave"
        self.rounds: int | None = self.options["rounds"]
        # Two players have two leader cards each.
        self.turns_per_round = 4 if self.players == 2 else self.players
        self.turn_limit = self.rounds * self.turns_per_round if self.rounds else None
        doubled = self.players == 2 and self.options["order"] == "double"
        self.turn_order = (0, 0, 1, 1) if doubled else tuple(range(self.players))

    def start(self, rng: Random) -> Facts:
        box, one_of_each = self.components, "".join(COLOURS)
        match self.options["setup"]:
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

    def owner(self, facts: Facts) -> int:
        """Whose turn it is, even while chance is to move."""
        return self.turn_order[facts.turn % len(self.turn_order)]

    def to_move(self, facts: Facts) -> int | None:
        if facts.stage == "over":
            return None
        if facts.stage in ("draw-goods", "draw-score", "reveal"):
            return CHANCE
        return self.owner(facts)

    def at_turn_start(self, facts: Facts) -> bool:
        return facts.stage in ("take", "over")

    def ending(self, facts: Facts) -> str | None:
        """The rule that ends the game instead of letting this turn start, if any does."""
        if not any(facts.regions):
            return "end.empty"
        return "end.rounds" if facts.turn == self.turn_limit else None

    def identity(self, facts: Facts) -> Hashable:
        # With no limit on rounds, the turn's number matters only for whose turn it is.
        return facts if self.rounds else facts._replace(turn=facts.turn % len(self.turn_order))

    def all_moves(self) -> Iterator[str]:
        yield from (f"take {region}" for region in REGIONS)
        yield from (f"drop {colour}" for colour in COLOURS.values())
        yield from (f"draw {card}" for card in (*GOODS, *sorted(set(self.components.score_cards))))
        yield from (f"{verb} {djinn}" for verb in ("buy", "reveal") for djinn in DJINNS)
        yield from ("skip", "again", "end")

    def moves(self, facts: Facts) -> list[str]:
        return turn.legal_moves(facts)

    def odds(self, facts: Facts) -> dict[str, Fraction]:
        return odds_of("reveal" if facts.stage == "reveal" else "draw", facts.deck_in_use)

    def play(self, facts: Facts, move: str, tell: Narrator | None) -> Facts:
        return turn.Turn(self, self.owner(facts), tell).play(facts, move)

    def refusal(self, facts: Facts, move: str, tell: Narrator) -> Event:
        return guidance.refuse(facts, self.owner(facts), move, tell)

    def prompt(self, facts: Facts, tell: Narrator) -> Event:
        return guidance.prompt(facts, self.owner(facts), tell)

    def score_sheet(self, facts: Facts, seat: int) -> dict[str, int]:
        return scoring.score_lines(facts, seat, self.components)

    def score_places(self, seat: int, rule: str) -> list[str]:
        return score_places(seat, rule)

    def signs(self, facts: Facts, seat: int) -> dict[str, float]:
        return signs(self, facts, seat)

    def rank(self, facts: Facts, seat: int) -> tuple[int, ...]:
        return (*super().rank(facts, seat), facts.players[seat].coins)

    def from_position(self, data: Mapping[str, Any]) -> Facts:
        return position.read_position(self, data)

    def to_position(self, facts: Facts) -> dict[str, Any]:
        return position.write_position(facts)

    def text(self, facts: Facts, words: Messages) -> str:
        return describe_table(self, facts, words)

    def draw(self, facts: Facts, canvas: Canvas) -> None:
        draw_table(self, facts, canvas)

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
            **{
                f"{name}_{field}": value
                for name, card in box.djinns.items()
                for field, value in card.model_dump().items()
            },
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
