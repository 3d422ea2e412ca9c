"""The garden workshop: a game for one, with no rules but the score."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from toolkit.catalog.karesansui import position, scoring
from toolkit.catalog.karesansui.components import CELLS, FACES, STONES, Components, orientations
from toolkit.catalog.karesansui.picture.plain_text import garden_text
from toolkit.catalog.karesansui.picture.workshop import draw_workshop
from toolkit.catalog.karesansui.settings import Settings
from toolkit.catalog.karesansui.state import GardenDraft, Player, cell_place
from toolkit.drawing.svg import Canvas
from toolkit.inputs.errors import InvalidInput
from toolkit.language.messages import Messages
from toolkit.model.abilities import ShowsScore
from toolkit.model.events import SILENCE, Event, Narrator
from toolkit.model.game import Game
from toolkit.model.options import Choice

TOOLS = (*FACES, *STONES, "monk", "clear")


class GardenWorkshop(ShowsScore, Game[GardenDraft]):
    """Its moves are `tool wsss`, `use b1` and `card` with a card's name or `none`."""

    name = "karesansui"
    offered_options = (Choice("players", "pieces.garden", (1,)),)
    components_form = Components
    components: Components

    def __init__(self, game: Game[Any]) -> None:
        super().__init__({}, game.components.model_dump())
        self.rules = game.rules
        self.settings = Settings(self.components, **game.options)

    def start(self, rng: Random) -> GardenDraft:
        return GardenDraft(Player())

    def to_move(self, facts: GardenDraft) -> int:
        return 0

    def at_turn_start(self, facts: GardenDraft) -> bool:
        return True

    def all_moves(self) -> Iterator[str]:
        yield from (f"use {cell}" for cell in CELLS)
        yield from (f"tool {tool}" for tool in TOOLS)
        yield from (f"card {card}" for card in (*self.components.cards, "none"))

    def moves(self, facts: GardenDraft) -> list[str]:
        """Any cell, any tool, the tile in hand turned, and the next card."""
        return [
            *(f"use {cell}" for cell in CELLS),
            *(f"tool {each}" for each in tools_at_hand(self.settings, facts.tool)),
            f"card {facts.next_card(self.settings)}",
        ]

    def play(self, facts: GardenDraft, move: str, tell: Narrator | None) -> GardenDraft:
        (verb, _, word), tell = move.partition(" "), tell or SILENCE
        if verb == "tool":
            tell_tool(tell, word)
            return facts._replace(tool=word)
        if verb == "card":
            tell("score.garden", "chosen", card=word)
            return facts._replace(player=facts.player._replace(card="" if word == "none" else word))
        cell = CELLS.index(word)
        tell_use(tell, facts.tool, 0, cell)
        return facts._replace(player=facts.used_on(cell))

    def refusal(self, facts: GardenDraft, move: str, tell: Narrator) -> Event:
        return tell("pieces.garden", "not-at-hand")

    def prompt(self, facts: GardenDraft, tell: Narrator) -> Event:
        return tell("pieces.garden", "prompt-workshop")

    def score_sheet(self, facts: GardenDraft, seat: int) -> dict[str, int]:
        return scoring.score_sheet(self.settings, facts.player)

    def score_places(self, seat: int, rule: str) -> list[str]:
        return [f"{rule}:{seat}"]

    def from_position(self, data: Mapping[str, Any]) -> GardenDraft:
        """The first garden of a position, however it is laid. The rest is kept as it is."""
        form = position.PositionForm.read(data)
        if form.players == []:
            raise InvalidInput("players: there is no garden to work on")
        player = position.read_player(self.settings, form.players[0]) if form.players else Player()
        return GardenDraft(player, rest=form.model_dump_json(exclude_unset=True))

    def to_position(self, facts: GardenDraft) -> dict[str, Any]:
        rest = position.PositionForm.model_validate_json(facts.rest).model_dump(exclude_unset=True)
        rivals = (rest.get("players") or [{} for _ in range(self.settings.players)])[1:]
        players = [position.write_player(facts.player), *rivals]
        return {"to_move": 0, "discards": []} | rest | {"players": players}

    def text(self, facts: GardenDraft, words: Messages) -> str:
        return garden_text(facts.player, words)

    def draw(self, facts: GardenDraft, canvas: Canvas) -> None:
        draw_workshop(self.settings, facts, canvas)


def tools_at_hand(settings: Settings, in_hand: str) -> list[str]:
    faces = orientations(in_hand) if in_hand in FACES else []
    return list(dict.fromkeys([*settings.box.tiles, *STONES, "monk", "clear", *faces]))


def tell_tool(tell: Narrator, tool: str) -> Event:
    return tell("pieces.garden", "tool", routine=True, **_about(tool))


def tell_use(tell: Narrator, tool: str, seat: int, cell: int) -> Event:
    place = cell_place(seat, cell)
    return tell("pieces.garden", "changed", place, cell=CELLS[cell], **_about(tool))


def _about(tool: str) -> dict[str, Any]:
    return {"kind": "tile" if tool in FACES else tool, "tool": tool}
