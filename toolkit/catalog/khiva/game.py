"""Khiva's set-up, who is to move and who wins. It joins up the other files."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Any

from toolkit.catalog.khiva import forecast, guidance, position, scoring, secrets
from toolkit.catalog.khiva.components import CARDS, COLOURS, Components
from toolkit.catalog.khiva.editor import KhivaEditor
from toolkit.catalog.khiva.picture import plain_text, table
from toolkit.catalog.khiva.rules import turn
from toolkit.catalog.khiva.settings import OPTIONS, Settings
from toolkit.catalog.khiva.state import Facts
from toolkit.drawing.svg import Canvas
from toolkit.files.reading import FilePath
from toolkit.inputs.errors import InvalidInput
from toolkit.language.messages import Messages
from toolkit.model.abilities import CountsPieces, HasForecast, HasSecrets, ShowsScore
from toolkit.model.editor import HasEditor
from toolkit.model.events import Event, Narrator
from toolkit.model.game import Game
from toolkit.model.seats import CHANCE
from toolkit.model.tuples import tally


class Khiva(
    HasSecrets[Facts], HasForecast[Facts], CountsPieces[Facts], ShowsScore, HasEditor, Game[Facts]
):
    name = "khiva"
    offered_options = OPTIONS
    components_form = Components
    components: Components
    has_scenes = True
    search_turns = 1
    face_down_scores = ("score.tea", "score.carpets", "score.salt")

    def __init__(
        self, options: Mapping[str, Any], components: FilePath | Mapping[str, Any] | None = None
    ) -> None:
        super().__init__(options, components)
        if self.settings.hand == 8 and self.players > 2:
            raise InvalidInput(f"hand: 8 is allowed only with two players, not {self.players}")

    @cached_property
    def settings(self) -> Settings:
        return Settings(self.components, **self.options)

    def start(self, rng: Random) -> Facts:
        tea = rng.sample(self.components.tea_pile(), len(COLOURS))
        cards = rng.sample(CARDS, self.players * self.settings.hand)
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
        return facts.at_turn_start

    def all_moves(self) -> Iterator[str]:
        return turn.all_moves(self.settings)

    def moves(self, facts: Facts) -> list[str]:
        return turn.moves(facts, self.settings)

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
        return [f"{rule.removeprefix('score.')}:{seat}"]

    def signs(self, facts: Facts, seat: int) -> dict[str, float]:
        return forecast.signs(facts, seat)

    def rank(self, facts: Facts, seat: int) -> tuple[int, ...]:
        player = facts.players[seat]
        return (*super().rank(facts, seat), len(player.tea), sum(player.salt))

    def view(self, facts: Facts, seat: int | None) -> Facts:
        return secrets.view(facts, seat)

    def sample(self, view: Facts, seat: int | None, rng: Random) -> Facts:
        return secrets.sample(view, rng)

    def needs_secrets(self, facts: Facts) -> bool:
        return secrets.needs_secrets(facts)

    def seen_by(self, facts: Facts) -> list[int] | None:
        return secrets.seen_by(facts, self.settings)

    def from_position(self, data: Mapping[str, Any]) -> Facts:
        return position.from_position(data, self.settings)

    def to_position(self, facts: Facts) -> dict[str, Any]:
        return position.to_position(facts)

    def text(self, facts: Facts, words: Messages) -> str:
        return plain_text.text(facts, words)

    def draw(self, facts: Facts, canvas: Canvas) -> None:
        table.draw(facts, self.settings, canvas)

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
        tea, carpets, salt = position.tokens_out(facts)
        held = [card for player in facts.players for card in player.hand]
        kinds: dict[str, list[Any]] = {
            "tea": [*facts.tea_pile, *tea],
            "card": [*facts.stock, *facts.played, *held],
            "carpet": [*facts.carpet_pile, *carpets],
            "salt": [*facts.salt_pile, *salt],
        }
        return Counter(f"{kind} {piece}" for kind, pieces in kinds.items() for piece in pieces)
