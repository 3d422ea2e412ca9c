"""Karesansui's set-up and secrets, and the rest of its rules joined up."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property, lru_cache, partial
from random import Random
from typing import Any

from toolkit.catalog.karesansui import guidance, moves, position, scoring
from toolkit.catalog.karesansui.editor import KaresansuiEditor
from toolkit.catalog.karesansui.facts import Facts, Player
from toolkit.catalog.karesansui.picture import draw_table, tile_art
from toolkit.catalog.karesansui.picture.plain_text import describe_table
from toolkit.catalog.karesansui.pieces import GARDENERS, STONES, Components
from toolkit.catalog.karesansui.prospects import prospects
from toolkit.catalog.karesansui.signs import signs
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
from toolkit.model.options import Choice
from toolkit.model.seats import CHANCE, HIDDEN
from toolkit.model.tuples import odds_of, tally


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
    offered_options = (Choice("players", "pieces.stones", (2, 3, 4)),)
    components_form = Components
    components: Components
    secret_scores = ("score.garden",)
    secret_moves = ("gardener",)
    search_turns = 1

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
        return moves.every_move()

    def moves(self, facts: Facts) -> list[str]:
        return moves.legal_moves(facts, self.components)

    def odds(self, facts: Facts) -> dict[str, Fraction]:
        return odds_of("draw", facts.pile)

    def play(self, facts: Facts, move: str, tell: Narrator | None) -> Facts:
        return moves.apply(facts, self.components, move, tell)

    def refusal(self, facts: Facts, move: str, tell: Narrator) -> Event:
        return guidance.refuse(facts, self.components, move, tell)

    def prompt(self, facts: Facts, tell: Narrator) -> Event:
        return guidance.prompt(facts, tell)

    def score_sheet(self, facts: Facts, seat: int) -> dict[str, int]:
        return dict(self._remembered_score(facts.players[seat]))

    @cached_property
    def _remembered_score(self) -> Callable[[Player], dict[str, int]]:
        """Most moves of a search leave most gardens as they were."""
        return lru_cache(maxsize=4096)(partial(scoring.score_lines, box=self.components))

    def score_places(self, seat: int, rule: str) -> list[str]:
        return [f"{rule}:{seat}"]

    def rank(self, facts: Facts, seat: int) -> tuple[int, ...]:
        return (*super().rank(facts, seat), facts.players[seat].virtue)

    def prospects(self, facts: Facts, seat: int) -> float:
        return prospects(facts, seat, self.components)

    def signs(self, facts: Facts, seat: int) -> dict[str, float]:
        return signs(facts, seat, self.components)

    def view(self, facts: Facts, seat: int | None) -> Facts:
        if facts.stage == "over":
            return facts
        for rival, player in enumerate(facts.players):
            if rival != seat:
                gardener = player.gardener if player.gardener_used else player.gardener and HIDDEN
                facts = facts.changed(rival, card=player.card and HIDDEN, gardener=gardener)
        return facts

    def sample(self, view: Facts, seat: int | None, rng: Random) -> Facts:
        facts = view
        for field, deck in (("card", sorted(self.components.cards)), ("gardener", GARDENERS)):
            held = [getattr(player, field) for player in facts.players]
            unseen = rng.sample([card for card in deck if card not in held], held.count(HIDDEN))
            for rival, card in enumerate(held):
                if card == HIDDEN:
                    facts = facts.changed(rival, **{field: unseen.pop()})
        return facts

    def seen_by(self, facts: Facts) -> None:
        return None  # the secret cards are dealt in the set-up

    def needs_secrets(self, facts: Facts) -> bool:
        return False  # every choice is made in the open; a player may look at their cards first

    def from_position(self, data: Mapping[str, Any]) -> Facts:
        return position.read_position(data, self.players, self.components)

    def to_position(self, facts: Facts) -> dict[str, Any]:
        return position.write_position(facts)

    def text(self, facts: Facts, words: Messages) -> str:
        return describe_table(facts, words)

    def draw(self, facts: Facts, canvas: Canvas) -> None:
        draw_table(self.components, facts, canvas)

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
        faces = [*facts.pile, *facts.discards, *facts.brought, facts.drawn, facts.placing]
        for player in facts.players:
            faces += [*player.garden, player.held]
        return Counter(self.components.tile_of(face) for face in faces if face)
