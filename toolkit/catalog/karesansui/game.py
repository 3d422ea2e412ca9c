"""Karesansui's set-up, who is to move and who wins. It joins up the other files."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property, lru_cache, partial
from random import Random
from typing import Any

from toolkit.catalog.karesansui import guidance, position, scoring, secrets
from toolkit.catalog.karesansui.components import GARDENERS, STONES, Components
from toolkit.catalog.karesansui.editor import KaresansuiEditor
from toolkit.catalog.karesansui.forecast.prospects import prospects
from toolkit.catalog.karesansui.forecast.signs import signs
from toolkit.catalog.karesansui.picture import plain_text, table, tile_art
from toolkit.catalog.karesansui.rules import turn
from toolkit.catalog.karesansui.settings import OPTIONS, Settings
from toolkit.catalog.karesansui.state import Facts, Player
from toolkit.catalog.karesansui.workshop import GardenWorkshop
from toolkit.drawing.svg import Canvas, placed
from toolkit.language.messages import Messages
from toolkit.model.abilities import (
    CountsPieces,
    DrawsIcons,
    HasForecast,
    HasProspects,
    HasSecrets,
    ShowsScore,
)
from toolkit.model.editor import HasEditor, HasWorkshop
from toolkit.model.events import Event, Narrator
from toolkit.model.game import Game
from toolkit.model.seats import CHANCE
from toolkit.model.tuples import tally


class Karesansui(
    HasSecrets[Facts],
    HasProspects[Facts],
    DrawsIcons,
    HasWorkshop,
    HasForecast[Facts],
    CountsPieces[Facts],
    ShowsScore,
    HasEditor,
    Game[Facts],
):
    name = "karesansui"
    offered_options = OPTIONS
    components_form = Components
    components: Components
    secret_scores = ("score.garden",)
    secret_moves = ("gardener",)
    search_turns = 1

    @cached_property
    def settings(self) -> Settings:
        return Settings(self.components, **self.options)

    def start(self, rng: Random) -> Facts:
        cards = rng.sample(sorted(self.components.cards), self.players)
        gardeners = rng.sample(GARDENERS, self.players)
        dealt = zip(cards, gardeners, strict=True)
        players = tuple(Player(card=card, gardener=gardener) for card, gardener in dealt)
        return Facts(players, self.components.tile_pile())

    def to_move(self, facts: Facts) -> int | None:
        if facts.stage == "over":
            return None
        return CHANCE if facts.stage in ("draw", "bring") else facts.actor

    def at_turn_start(self, facts: Facts) -> bool:
        return facts.stage in ("draw", "rest", "over")

    def all_moves(self) -> Iterator[str]:
        return turn.all_moves()

    def moves(self, facts: Facts) -> list[str]:
        return turn.moves(facts, self.settings)

    def odds(self, facts: Facts) -> dict[str, Fraction]:
        return turn.odds(facts)

    def play(self, facts: Facts, move: str, tell: Narrator | None) -> Facts:
        return turn.play(facts, self.settings, move, tell)

    def refusal(self, facts: Facts, move: str, tell: Narrator) -> Event:
        return guidance.refusal(facts, self.settings, move, tell)

    def prompt(self, facts: Facts, tell: Narrator) -> Event:
        return guidance.prompt(facts, tell)

    def score_sheet(self, facts: Facts, seat: int) -> dict[str, int]:
        return dict(self._remembered_score(facts.players[seat]))

    @cached_property
    def _remembered_score(self) -> Callable[[Player], dict[str, int]]:
        """Most moves of a search leave most gardens as they were."""
        return lru_cache(maxsize=4096)(partial(scoring.score_sheet, settings=self.settings))

    def score_places(self, seat: int, rule: str) -> list[str]:
        return [f"{rule}:{seat}"]

    def rank(self, facts: Facts, seat: int) -> tuple[int, ...]:
        return (*super().rank(facts, seat), facts.players[seat].virtue)

    def prospects(self, facts: Facts, seat: int) -> float:
        return prospects(facts, self.settings, seat)

    def signs(self, facts: Facts, seat: int) -> dict[str, float]:
        return signs(facts, self.settings, seat)

    def view(self, facts: Facts, seat: int | None) -> Facts:
        return secrets.view(facts, seat)

    def sample(self, view: Facts, seat: int | None, rng: Random) -> Facts:
        return secrets.sample(view, self.settings, rng)

    def seen_by(self, facts: Facts) -> None:
        return None  # the secret cards are dealt in the set-up

    def needs_secrets(self, facts: Facts) -> bool:
        return False  # every choice is made in the open; a player may look at their cards first

    def from_position(self, data: Mapping[str, Any]) -> Facts:
        return position.from_position(data, self.settings)

    def to_position(self, facts: Facts) -> dict[str, Any]:
        return position.to_position(facts)

    def text(self, facts: Facts, words: Messages) -> str:
        return plain_text.text(facts, words)

    def draw(self, facts: Facts, canvas: Canvas) -> None:
        table.draw(facts, self.settings, canvas)

    def draw_icon(self, move: str, canvas: Canvas) -> None:
        canvas.width, canvas.height = tile_art.WIDTH, tile_art.HEIGHT
        face = tile_art.tile(move.partition(" ")[2], canvas)
        canvas.add(placed(canvas.width / 2, canvas.height / 2, face))

    def workshop(self) -> Game[Any]:
        return GardenWorkshop(self)

    def editor(self) -> Game[Any]:
        return KaresansuiEditor(self)

    def rule_figures(self) -> dict[str, Any]:
        box = self.components
        return {
            "tile_count": len(box.tile_pile()),
            "tile_mix": tally(face for face, copies in box.tiles.items() for _ in range(copies)),
            "card_count": len(box.cards),
            "boat_points": box.boat_points,
            "horai_points": box.horai_points,
            **{f"{kind}_price": box.stones[kind].price for kind in STONES},
            **{f"{kind}_supply": "/".join(map(str, box.stones[kind].supply)) for kind in STONES},
        }

    def census(self, facts: Facts) -> Counter[str]:
        return Counter([*facts.pile, *position.tiles_out(facts, self.settings)])
