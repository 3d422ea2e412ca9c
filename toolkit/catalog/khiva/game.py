"""Khiva's options, set-up and score, and the rest of its rules joined up."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from random import Random
from typing import Any

from toolkit.catalog.khiva import guidance, picking, position, secrets
from toolkit.catalog.khiva.camels import Caravan, most_boost
from toolkit.catalog.khiva.editor import KhivaEditor
from toolkit.catalog.khiva.facts import Facts
from toolkit.catalog.khiva.picking import next_to_be_dealt
from toolkit.catalog.khiva.picture import draw_table
from toolkit.catalog.khiva.picture.plain_text import describe_table
from toolkit.catalog.khiva.pieces import CARDS, COLOURS, Components, value_of
from toolkit.catalog.khiva.signs import signs
from toolkit.drawing.svg import Canvas
from toolkit.files.reading import FilePath
from toolkit.inputs.errors import InvalidInput
from toolkit.language.messages import Messages
from toolkit.model.abilities import (
    CountsPieces,
    HasForecast,
    HasSecrets,
    ShowsScore,
)
from toolkit.model.editor import HasEditor
from toolkit.model.events import Event, Narrator
from toolkit.model.game import Game
from toolkit.model.options import Choice
from toolkit.model.seats import CHANCE
from toolkit.model.tuples import odds_of, tally


class Khiva(
    HasSecrets[Facts], HasForecast[Facts], CountsPieces[Facts], ShowsScore, HasEditor, Game[Facts]
):
    name = "khiva"
    offered_options = (
        Choice("players", "pieces.roads", (2, 3, 4, 5)),
        Choice("hand", "setup.hands", (5, 8)),
    )
    components_form = Components
    components: Components
    has_scenes = True
    search_turns = 1
    face_down_scores = ("score.tea", "score.carpets", "score.salt")

    def __init__(
        self, options: Mapping[str, Any], components: FilePath | Mapping[str, Any] | None = None
    ) -> None:
        super().__init__(options, components)
        self.hand_size: int = self.options["hand"]
        if self.hand_size == 8 and self.players > 2:
            raise InvalidInput(f"hand: 8 is allowed only with two players, not {self.players}")

    def start(self, rng: Random) -> Facts:
        tea = rng.sample(self.components.tea_pile(), len(COLOURS))
        cards = rng.sample(CARDS, self.players * self.hand_size)
        camels = {colour: {"tea": value} for colour, value in zip(COLOURS, tea, strict=True)}
        players = [{"hand": cards[seat :: self.players]} for seat in range(self.players)]
        return self.from_position({"camels": camels, "players": players})

    def to_move(self, facts: Facts) -> int | None:
        if facts.stage == "pick":
            return facts.picker
        if facts.stage in ("boost", "trade"):
            return facts.driver
        return None if facts.stage == "over" else CHANCE

    def at_turn_start(self, facts: Facts) -> bool:
        return facts.stage == "over" or (facts.stage == "pick" and not facts.players[0].playing)

    def all_moves(self) -> Iterator[str]:
        yield from (f"{verb} {card}" for verb in ("play", "pass", "deal") for card in CARDS)
        yield from (f"boost {gems}" for gems in range(10))
        yield from ("salt", "carpet")
        yield from (f"draw tea {value}" for value in dict.fromkeys(self.components.tea_pile()))
        yield from (f"draw carpet {each}" for each in dict.fromkeys(self.components.carpet_pile()))

    def moves(self, facts: Facts) -> list[str]:
        match facts.stage:
            case "pick":
                player = facts.players[facts.picker]
                verb = "pass" if player.playing else "play"
                return [f"{verb} {card}" for card in player.hand if card != player.playing]
            case "boost":
                return [f"boost {gems}" for gems in range(most_boost(facts, self.components) + 1)]
            case "trade":
                return ["salt", "carpet"]
            case "over":
                return []
            case _:
                return list(self.odds(facts))

    def odds(self, facts: Facts) -> dict[str, Fraction]:
        if facts.stage == "draw-tea":
            return odds_of("draw tea", facts.tea_pile)
        if facts.stage == "draw-carpet":
            return odds_of("draw carpet", facts.carpet_pile)
        return odds_of("deal", facts.stock)

    def play(self, facts: Facts, move: str, tell: Narrator | None) -> Facts:
        verb, _, what = move.partition(" ")
        caravan = Caravan(self.components, tell)
        match verb:
            case "play":
                return picking.pick_to_play(facts, what, tell)
            case "pass":
                facts = picking.pick_to_pass(facts, what, tell)
                return facts if facts.stage == "pick" else caravan.start_from(facts, 0)
            case "boost":
                return caravan.boost(facts, int(what))
            case "salt":
                return caravan.buy_salt(facts)
            case "carpet":
                return caravan.choose_carpet(facts)
            case "draw" if facts.stage == "draw-tea":
                return caravan.draw_tea(facts, int(what.removeprefix("tea ")))
            case "draw":
                return caravan.draw_carpet(facts, what.removeprefix("carpet "))
            case _:
                return picking.deal(facts, what, self.hand_size, tell)

    def refusal(self, facts: Facts, move: str, tell: Narrator) -> Event:
        return guidance.refuse(facts, self.components, move, tell)

    def prompt(self, facts: Facts, tell: Narrator) -> Event:
        return guidance.prompt(facts, self.components, tell)

    def score_sheet(self, facts: Facts, seat: int) -> dict[str, int]:
        player = facts.players[seat]
        return {
            "score.tea": sum(player.tea),
            "score.carpets": sum(map(value_of, player.carpets)),
            "score.salt": sum(player.salt),
            "score.gems": player.gems // self.components.gems_per_point,
        }

    def score_places(self, seat: int, rule: str) -> list[str]:
        return [f"{rule.removeprefix('score.')}:{seat}"]

    def signs(self, facts: Facts, seat: int) -> dict[str, float]:
        return signs(facts, seat)

    def rank(self, facts: Facts, seat: int) -> tuple[int, ...]:
        player = facts.players[seat]
        return (*super().rank(facts, seat), len(player.tea), sum(player.salt))

    def view(self, facts: Facts, seat: int | None) -> Facts:
        return secrets.conceal(facts, seat)

    def sample(self, view: Facts, seat: int | None, rng: Random) -> Facts:
        return secrets.imagine(view, rng)

    def needs_secrets(self, facts: Facts) -> bool:
        return facts.stage == "pick"

    def seen_by(self, facts: Facts) -> list[int] | None:
        if facts.stage == "deal":
            seat = next_to_be_dealt(facts, self.hand_size)
            return None if seat is None else [seat]
        return [facts.picker] if facts.stage == "pick" else None

    def from_position(self, data: Mapping[str, Any]) -> Facts:
        return position.read_position(self, data)

    def to_position(self, facts: Facts) -> dict[str, Any]:
        return position.write_position(facts)

    def text(self, facts: Facts, words: Messages) -> str:
        return describe_table(facts, words)

    def draw(self, facts: Facts, canvas: Canvas) -> None:
        draw_table(self.components, facts, canvas)

    def editor(self) -> Game[Any]:
        return KhivaEditor(self)

    def rule_figures(self) -> dict[str, Any]:
        box = self.components
        return {
            "tea_count": len(box.tea),
            "tea_mix": tally(box.tea_pile()),
            "carpet_count": len(box.carpet_pile()),
            "carpet_mix": sorted(box.carpets),
            "salt_count": len(box.salt),
            "salt_values": box.salt_pile(),
            "slots": box.slots,
            "gems_per_point": box.gems_per_point,
        }

    def census(self, facts: Facts) -> Counter[str]:
        tea = [*facts.tea_pile, *(camel.tea for camel in facts.camels if camel.tea is not None)]
        cards, carpets = [*facts.stock, *facts.played], list(facts.carpet_pile)
        salt = list(facts.salt_pile)
        for player in facts.players:
            tea += player.tea
            cards += player.hand
            carpets += player.unscored + player.carpets
            salt += player.salt
        kinds: dict[str, list[Any]] = {"tea": tea, "card": cards, "carpet": carpets, "salt": salt}
        return Counter(f"{kind} {piece}" for kind, pieces in kinds.items() for piece in pieces)
