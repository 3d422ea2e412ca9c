"""Setting up a position of Karesansui by clicking. A garden is built as in the workshop."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from toolkit.catalog.karesansui import position, workshop
from toolkit.catalog.karesansui.facts import EMPTY, Bench, Facts, Player
from toolkit.catalog.karesansui.filling import filled
from toolkit.catalog.karesansui.picture.editing import draw_editor
from toolkit.catalog.karesansui.pieces import CELLS, FACES, GARDENERS, MOST_VIRTUE
from toolkit.drawing.controls import Controls
from toolkit.language.formatting import seat_name
from toolkit.language.messages import Messages
from toolkit.model.editor import Change, Draft, Editor, number_steps, pile_steps
from toolkit.model.events import Event, Narrator
from toolkit.model.tuples import left_in

if TYPE_CHECKING:
    from toolkit.catalog.karesansui.game import Karesansui


class KaresansuiEditor(Editor[Facts]):
    name = "karesansui"
    tabs = ("garden", "card", "gardener", "table")
    seat_pages = ("garden", "card", "gardener")
    game: Karesansui

    def read_table(self, data: Mapping[str, Any]) -> Facts:
        table = position.read_table(data, self.players, self.game.components)
        # Whether a turn starts with a draw or a rest depends on a garden that may yet change.
        return table._replace(stage="draw") if table.stage == "rest" else table

    def with_piles(self, table: Facts) -> Facts:
        box = self.game.components
        return table._replace(pile=left_in(box.tile_pile(), position.tiles_out(table, box)))

    def tools(self, page: str, in_hand: str) -> dict[str, Event]:
        if page != "garden":
            return {}
        tell = Narrator(self.name)
        tools = workshop.tools_at_hand(self.game.components, in_hand)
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
            changes = self._garden(Bench(player, draft.tool), seat)
        else:
            changes = self._cards(player, seat, draft.page)
        for move, after, event in changes:
            yield Change(move, table.with_player(seat, after), event)

    def _garden(self, bench: Bench, seat: int) -> Iterator[Change[Player]]:
        player, tell = bench.player, Narrator(self.name)
        for cell, name in enumerate(CELLS):
            yield Change(
                f"use {name}", bench.used_on(cell), workshop.tell_use(tell, bench.tool, seat, cell)
            )
        if bench.tool in FACES:
            tile = self.game.components.tile_of(bench.tool)
            yield Change(
                "hold", player._replace(held=tile), self.says("held", seat=seat, tile=tile)
            )
        yield Change("clear held", player._replace(held=""), self.says("none-held", seat=seat))
        for move, virtue in number_steps("virtue", player.virtue, most=MOST_VIRTUE):
            event = self.says("virtue", seat=seat, before=player.virtue, after=virtue)
            yield Change(move, player._replace(virtue=virtue), event)
        yield Change("clear garden", _bare(player), self.says("cleared-garden", seat=seat))

    def _cards(self, player: Player, seat: int, field: str) -> Iterator[Change[Player]]:
        for card in ("", *(self.game.components.cards if field == "card" else GARDENERS)):
            if field == "card":
                after = player._replace(card=card)
            else:
                after = player._replace(
                    gardener=card, gardener_used=player.gardener_used and bool(card)
                )
            event = self.says(field if card else f"no-{field}", seat=seat, card=card)
            yield Change(f"{field} {card or 'none'}", after, event)
        if field == "gardener" and (player.gardener or player.gardener_used):
            event = self.says("unused" if player.gardener_used else "used", seat=seat)
            yield Change("used", player._replace(gardener_used=not player.gardener_used), event)

    def _table(self, table: Facts) -> Iterator[Change[Facts]]:
        def with_discards(tiles: tuple[str, ...]) -> Facts:
            return table._replace(discards=tuple(sorted(tiles)))

        nearly_full = table
        for seat in range(self.players):
            nearly_full = self._filled(nearly_full, seat, len(CELLS) - 1)
            event = self.says("mover", seat=seat)
            yield Change(f"mover {seat_name(seat)}", table._replace(turn=seat), event)
        yield Change("nearly fill all", nearly_full, self.says("all-filled"))
        bare = tuple(_bare(player)._replace(held="") for player in table.players)
        yield Change("clear board", table._replace(players=bare), self.says("cleared"))
        for move, tile, tiles in pile_steps(
            "discards", table.discards, list(self.game.components.tiles)
        ):
            sentence = "discarded" if len(tiles) > len(table.discards) else "restored"
            yield Change(move, with_discards(tiles), self.says(sentence, tile=tile))
        all_but_one = self.with_piles(table).pile[:-1]
        yield Change(
            "last tile", with_discards(table.discards + all_but_one), self.says("last-tile")
        )
        yield Change("clear discards", with_discards(()), self.says("no-discards"))

    def _filled(self, table: Facts, seat: int, count: int) -> Facts:
        return filled(self.with_piles(table), seat, count)._replace(pile=())

    def details(self, table: Facts, words: Messages) -> Iterator[str]:
        yield words("editor:mover", seat=table.turn)

    def draw_page(self, draft: Draft[Facts], controls: Controls) -> None:
        draw_editor(self.game.components, draft, controls)


def _bare(player: Player) -> Player:
    return player._replace(garden=EMPTY, stones=EMPTY, monk=None)
