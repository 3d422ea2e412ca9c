"""Setting up a position of Karesansui by clicking. A garden is built as in the workshop."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from random import Random
from typing import Any

from toolkit.catalog.karesansui import position, workshop
from toolkit.catalog.karesansui.components import (
    CELLS,
    COLUMNS,
    FACES,
    GARDENERS,
    MOST_VIRTUE,
    NEIGHBOURS,
    orientations,
)
from toolkit.catalog.karesansui.picture.editing import draw_editor
from toolkit.catalog.karesansui.scoring import broken_edges
from toolkit.catalog.karesansui.settings import Settings
from toolkit.catalog.karesansui.state import EMPTY, Facts, GardenDraft, Player
from toolkit.catalog.skeleton import LargeGameEditor, with_settings
from toolkit.language.messages import Messages
from toolkit.model.editor import Change, Draft, number_steps, pile_steps
from toolkit.model.events import Event, Narrator
from toolkit.model.tuples import left_in, replaced, without

TILES_TRIED = 8  # for each cell that is filled: with all of them, every garden would be plain sand


class KaresansuiEditor(LargeGameEditor[Facts, Settings]):
    name = "karesansui"
    tabs = ("garden", "card", "gardener", "table")
    seat_pages = ("garden", "card", "gardener")

    draw_page = with_settings(draw_editor)

    def read_table(self, data: Mapping[str, Any]) -> Facts:
        table = position.read_table(self.settings, data)
        # Whether a turn starts with a draw or a rest depends on a garden that may yet change.
        return table._replace(stage="draw") if table.stage == "rest" else table

    def with_piles(self, table: Facts) -> Facts:
        out = position.tiles_out(self.settings, table)
        return table._replace(pile=left_in(self.settings.box.tile_pile(), out))

    def tools(self, page: str, in_hand: str) -> dict[str, Event]:
        if page != "garden":
            return {}
        tell = Narrator(self.name)
        tools = workshop.tools_at_hand(self.settings, in_hand)
        return {tool: workshop.tell_tool(tell, tool) for tool in tools}

    def changes(self, draft: Draft[Facts]) -> Iterator[Change[Facts]]:
        table, seat = draft.table, draft.seat
        if draft.page == "table":
            yield from self._table(table)
            return
        player = table.players[seat]
        if draft.page == "garden":
            for move, count in (("fill", len(CELLS)), ("nearly fill", len(CELLS) - 1)):
                event = self.says("filled", seat=seat, count=count)
                yield Change(move, self._filled(table, seat, count), event)
            changes = self._garden(GardenDraft(player, draft.tool), seat)
        else:
            changes = self._cards(player, seat, draft.page)
        for move, after, event in changes:
            yield Change(move, table.replace_player(seat, after), event)

    def _garden(self, draft: GardenDraft, seat: int) -> Iterator[Change[Player]]:
        player, tell = draft.player, Narrator(self.name)
        for cell, name in enumerate(CELLS):
            event = workshop.tell_use(tell, draft.tool, seat, cell)
            yield Change(f"use {name}", draft.used_on(cell), event)
        if draft.tool in FACES:
            tile = self.settings.box.tile_of(draft.tool)
            yield self.change("hold", player._replace(held=tile), "held", seat=seat, tile=tile)
        yield self.change("clear held", player._replace(held=""), "none-held", seat=seat)
        for move, virtue in number_steps("virtue", player.virtue, most=MOST_VIRTUE):
            event = self.says("virtue", seat=seat, before=player.virtue, after=virtue)
            yield Change(move, player._replace(virtue=virtue), event)
        yield self.change("clear garden", _bare(player), "cleared-garden", seat=seat)

    def _cards(self, player: Player, seat: int, field: str) -> Iterator[Change[Player]]:
        for card in ("", *(self.settings.box.cards if field == "card" else GARDENERS)):
            after = player._replace(card=card)
            if field == "gardener":
                is_used = player.gardener_used and bool(card)
                after = player._replace(gardener=card, gardener_used=is_used)
            event = self.says(field if card else f"no-{field}", seat=seat, card=card)
            yield Change(f"{field} {card or 'none'}", after, event)
        if field == "gardener" and (player.gardener or player.gardener_used):
            event = self.says("unused" if player.gardener_used else "used", seat=seat)
            yield Change("used", player._replace(gardener_used=not player.gardener_used), event)

    def _table(self, table: Facts) -> Iterator[Change[Facts]]:

        nearly_full = table
        for name, seat in self.seats.items():
            nearly_full = self._filled(nearly_full, seat, len(CELLS) - 1)
            yield self.change(f"mover {name}", table._replace(turn=seat), "mover", seat=seat)
        yield self.change("nearly fill all", nearly_full, "all-filled")
        bare = tuple(_bare(player)._replace(held="") for player in table.players)
        yield self.change("clear board", table._replace(players=bare), "cleared")
        kinds = list(self.settings.box.tiles)
        for move, tile, tiles in pile_steps("discards", table.discards, kinds):
            sentence = "discarded" if len(tiles) > len(table.discards) else "restored"
            after = table._replace(discards=tuple(sorted(tiles)))
            yield self.change(move, after, sentence, tile=tile)
        all_but_one = self.with_piles(table).pile[:-1]
        yield self.change("last tile", table.with_discards(*all_but_one), "last-tile")
        yield self.change("clear discards", table._replace(discards=()), "no-discards")

    def _filled(self, table: Facts, seat: int, count: int) -> Facts:
        return _with_tiles_laid(self.with_piles(table), seat, count)._replace(pile=())

    def details(self, table: Facts, words: Messages) -> Iterator[str]:
        yield words("editor:mover", seat=table.turn)


def _bare(player: Player) -> Player:
    return player._replace(garden=EMPTY, stones=EMPTY, monk=None)


@lru_cache(maxsize=32)  # picking up a tool leaves the gardens as they were
def _with_tiles_laid(facts: Facts, seat: int, count: int) -> Facts:
    """Lay tiles as a fair player might, until the garden has so many: the pile's, then discards."""
    rng = Random(seat)  # the same click always gives the same garden
    while facts.players[seat].laid < count and (facts.pile or facts.discards):
        player, source = facts.players[seat], facts.pile or facts.discards
        cell = _next_cell(player.garden)
        breaks = {
            (tile, face): len(broken_edges(replaced(player.garden, cell, face)))
            for tile in rng.sample(source, min(TILES_TRIED, len(source)))
            for face in orientations(tile)
        }
        tile, face = min(breaks, key=breaks.__getitem__)
        left = without(source, tile)
        facts = facts._replace(pile=left) if facts.pile else facts._replace(discards=left)
        facts = facts.replace_player(seat, player.with_tile(cell, face))
    return facts


def _next_cell(garden: tuple[str, ...]) -> int:
    """The leftmost free cell that touches a tile, or a1 in an empty garden."""
    free = [cell for cell in range(len(CELLS)) if not garden[cell]]
    touching = [cell for cell in free if any(garden[other] for other in NEIGHBOURS[cell])]
    return min(touching or free, key=lambda cell: cell % COLUMNS)
