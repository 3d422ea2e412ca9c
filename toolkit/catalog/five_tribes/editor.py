"""Setting up a position of Five Tribes by clicking."""

from collections.abc import Iterator, Mapping
from typing import Any

from toolkit.catalog.five_tribes.components import (
    CARDS,
    CELLS,
    COLOURS,
    DJINNS,
    DJINNS_ON_OFFER,
    PRICES,
    ROW_LENGTH,
    ZERO_SPOTS,
    pile,
)
from toolkit.catalog.five_tribes.picture.editing import STEPS, djinn_places, draw_editor
from toolkit.catalog.five_tribes.picture.editing_board import tile_tools
from toolkit.catalog.five_tribes.picture.plain_text import names
from toolkit.catalog.five_tribes.position import forms
from toolkit.catalog.five_tribes.settings import Settings
from toolkit.catalog.five_tribes.state import NOBODY, Facts, Marker, Player, tile_place
from toolkit.catalog.skeleton import LargeGameEditor, with_settings
from toolkit.language.messages import Messages
from toolkit.model.editor import Change, Draft, number_steps, pile_steps
from toolkit.model.events import Event
from toolkit.model.tuples import replaced, without

MOST = 999  # of anything that a position counts
Changes = Iterator[Change[Facts]]


class FiveTribesEditor(LargeGameEditor[Facts, Settings]):
    name = "five-tribes"
    tabs = ("pieces", "tiles", "cards", "djinns", "order")
    seat_pages = ("player",)

    with_piles = with_settings(forms.with_piles)
    draw_page = with_settings(draw_editor)

    def read_table(self, data: Mapping[str, Any]) -> Facts:
        table = forms.read_table(self.settings, data)
        has_mover = table.queue if table.stage in ("bid", "refill") else table.track
        if not has_mover and table.stage != "over":
            self.game.position(data)  # which refuses it, and says why
        return table._replace(bag="", deck=(), djinn_deck=())

    def tools(self, page: str, in_hand: str) -> dict[str, Event]:
        seats = self.seats
        if page == "pieces":
            others = ("remove", "empty", "palm", "palace", "bare")
            return (
                {colour: self.says("tool", colour=colour) for colour in COLOURS.values()}
                | {tool: self.says(f"tool-{tool}") for tool in others}
                | {f"camel {name}": self.says("tool-camel", seat=s) for name, s in seats.items()}
            )
        if page == "tiles":
            tiles = tile_tools(self.settings).items()
            return {tool: self.says("tool-tile", **tile._asdict()) for tool, tile in tiles}
        if page == "djinns":
            piles = {tool: self.says(f"tool-{tool}") for tool in ("row", "discards")}
            return piles | {name: self.says("tool-owner", seat=s) for name, s in seats.items()}
        return {}

    def changes(self, draft: Draft[Facts]) -> Changes:
        table, page, seat, tool, _ = draft
        pages = {
            "pieces": self._pieces(table, tool),
            "tiles": self._tiles(table, tool),
            "cards": self._cards(table),
            "djinns": self._djinns(table, tool),
            "order": self._order(table),
            "player": self._holdings(table, seat),
        }
        for change in pages[page]:
            # After any change the rows are as the user wants them, so a clean-up is over.
            is_refilled = change.table.stage == "refill" and change.table != table
            after = change.table._replace(stage="bid") if is_refilled else change.table
            yield change._replace(table=after)

    def _pieces(self, table: Facts, tool: str) -> Changes:
        for cell, name in enumerate(CELLS):
            if tool != "remove":
                yield Change(f"put {name}", *self._put(table, cell, tool))
                continue
            for meeple, colour in COLOURS.items():
                after = table.with_meeples(cell, table.meeples[cell].replace(meeple, "", 1))
                event = self.says("remove", tile_place(cell), colour=colour, cell=name)
                yield Change(f"remove {name} {colour}", after, event)
        empty, none = table._replace(meeples=("",) * len(CELLS)), (0,) * len(CELLS)
        yield self.change("clear meeples", empty, "no-meeples")
        bare = self._with_owners(empty._replace(palms=none, palaces=none), (NOBODY,) * len(CELLS))
        yield self.change("clear board", bare, "cleared")

    def _put(self, table: Facts, cell: int, tool: str) -> tuple[Facts, Event]:
        def says(sentence: str, **values: Any) -> Event:
            return self.says(sentence, tile_place(cell), cell=CELLS[cell], **values)

        def with_count(facts: Facts, field: str, count: int) -> Facts:
            counts: Any = replaced(getattr(facts, field), cell, min(MOST, count))
            return facts._replace(**{field: counts})

        match tool.split():
            case ["empty"]:
                return table.with_meeples(cell, ""), says("emptied")
            case ["palm" | "palace"]:
                field = f"{tool}s"
                return with_count(table, field, getattr(table, field)[cell] + 1), says(tool)
            case ["bare"]:
                after = with_count(with_count(table, "palms", 0), "palaces", 0)
                return self._with_owners(after, replaced(table.owners, cell, NOBODY)), says("bare")
            case ["camel", name]:
                seat = self.seats[name]
                is_there = table.owners[cell] == seat
                owners = replaced(table.owners, cell, NOBODY if is_there else seat)
                event = says("no-camel" if is_there else "camel", seat=seat)
                return self._with_owners(table, owners), event
        return table.with_meeples(cell, table.meeples[cell] + tool[0]), says("put", colour=tool)

    def _with_owners(self, table: Facts, owners: tuple[int, ...]) -> Facts:
        camels = self.settings.box.camels_each(self.players)
        for seat in range(self.players):
            table = table.with_player(seat, camels=camels - owners.count(seat))
        return table._replace(owners=owners)

    def _tiles(self, table: Facts, tool: str) -> Changes:
        """A tile changes places with the last one like the new one, so the box is never short,
        and laying a board out from a1 onwards disturbs nothing that is already laid."""
        tile = tile_tools(self.settings)[tool]
        alike = [cell for cell, each in enumerate(table.tiles) if each == tile]
        has_spare = len(alike) < self.settings.box.all_tiles().count(tile)
        for cell, name in enumerate(CELLS):
            tiles, about = replaced(table.tiles, cell, tile), {"cell": name, **tile._asdict()}
            if has_spare or cell in alike:
                event = self.says("laid", tile_place(cell), **about)
            else:
                tiles = replaced(tiles, alike[-1], table.tiles[cell])
                places = tile_place(cell), tile_place(alike[-1])
                event = self.says("swapped", *places, other=CELLS[alike[-1]], **about)
            yield Change(f"put {name}", table._replace(tiles=tiles), event)

    def _cards(self, table: Facts) -> Changes:
        row = table.row
        for card in CARDS:
            after = table._replace(row=(*row, card)[:ROW_LENGTH])
            yield self.change(f"row {card}", after, "dealt", card=card)
        for at in range(ROW_LENGTH):
            after = table._replace(row=row[:at] + row[at + 1 :])
            yield self.change(f"remove card {at + 1}", after, "withdrawn", number=at + 1)
        yield self.change("clear row", table._replace(row=()), "no-row")
        for move, card, cards in pile_steps("discards", table.discards, CARDS):
            event = self.says("discards", card=card, count=cards.count(card))
            yield Change(move, table._replace(discards=pile(cards)), event)

    def _djinns(self, table: Facts, tool: str) -> Changes:
        """A djinn leaves wherever it was. If that is where the tool sends it, it joins the deck."""
        places = djinn_places(table)
        for djinn in DJINNS:
            after, event = _without_djinn(table, djinn), self.says(f"to-{tool}", djinn=djinn)
            if places.get(djinn) == tool:
                event = self.says("to-deck", djinn=djinn)
            elif tool == "row":
                fits = len(after.djinn_row) < DJINNS_ON_OFFER
                after = after._replace(djinn_row=(*after.djinn_row, djinn)) if fits else table
            elif tool == "discards":
                after = after._replace(djinn_discards=pile((*after.djinn_discards, djinn)))
            else:
                seat = self.seats[tool]
                after = after.with_player(seat, djinns=pile((*after.players[seat].djinns, djinn)))
                event = self.says("to-owner", djinn=djinn, seat=seat)
            yield Change(f"djinn {djinn}", after, event)

    def _order(self, table: Facts) -> Changes:
        for number, (seat, old) in enumerate(table.markers, start=1):
            for price in PRICES:
                after = _with_marker(table, seat, old, price)
                yield self.change(f"marker {number} {price}", after, "spot", seat=seat, price=price)
            after = _with_marker(table, seat, old, None)
            yield self.change(f"marker {number} queue", after, "queued", seat=seat)
        for name, seat in self.seats.items():
            after = _with_mover(table, seat)
            yield self.change(f"mover {name}", after, "mover", seat=seat)
        sentence = "bidding" if table.stage == "take" else "playing"
        yield self.change("bidding", _with_other_phase(table), sentence)
        sentence = "goes-on" if table.is_ending else "last-round"
        yield self.change("last round", table._replace(is_ending=not table.is_ending), sentence)
        after = _at_last_turn(table)
        yield self.change("last turn", after, "last-turn", seat=table.next_player)
        yield self.change("new round", _at_new_round(table), "new-round")

    def _holdings(self, table: Facts, seat: int) -> Changes:
        player = table.players[seat]
        for field in ("gold", "viziers", "elders"):
            for move, count in number_steps(field, getattr(player, field), STEPS, MOST):
                event = self.says(field, seat=seat, count=count)
                yield Change(move, table.with_player(seat, **{field: count}), event)
        for field in ("cards", "drawn"):
            for move, card, cards in pile_steps(field, getattr(player, field), CARDS):
                event = self.says(field, seat=seat, card=card, count=cards.count(card))
                yield Change(move, table.with_player(seat, **{field: pile(cards)}), event)
        at_start = Player(self.settings.box.gold, player.camels)
        after = table._replace(players=replaced(table.players, seat, at_start))
        yield self.change("clear player", after, "reset", seat=seat)

    def details(self, table: Facts, words: Messages) -> Iterator[str]:
        for seat, player in enumerate(table.players):
            held = {field: names(getattr(player, field), words) for field in ("cards", "drawn")}
            yield words("editor:secrets", seat=seat, gold=player.gold, **held)
        yield words("editor:discarded", items=names(table.discards + table.djinn_discards, words))
        yield words("editor:mover", seat=table.next_player)
        yield words("editor:playing" if table.stage == "take" else "editor:bidding")


def _without_djinn(table: Facts, djinn: str) -> Facts:
    def others(djinns: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(each for each in djinns if each != djinn)

    return table._replace(
        djinn_row=others(table.djinn_row),
        djinn_discards=others(table.djinn_discards),
        players=tuple(player._replace(djinns=others(player.djinns)) for player in table.players),
    )


# The order of play. Each change keeps every marker in a place where it can be.


def _with_marker(table: Facts, seat: int, old: int | None, new: int | None) -> Facts:
    """A marker goes to a spot, or to the back of the queue. One that is in its way queues."""
    track, queue = table.track, table.queue
    if old is None:
        queue = without(queue, seat)
    else:
        track = without(track, Marker(old, seat))
    if new is None:
        return _arranged(table, track, (*queue, seat))
    rivals = [marker for marker in track if marker.price == new]
    if len(rivals) >= (1 if new else ZERO_SPOTS):
        track, queue = without(track, rivals[-1]), (*queue, rivals[-1].seat)
    in_order = sorted((Marker(new, seat), *track), key=lambda marker: -marker.price)
    return _arranged(table, tuple(in_order), queue)


def _arranged(table: Facts, track: tuple[Marker, ...], queue: tuple[int, ...]) -> Facts:
    is_bidding = not track or (bool(queue) and table.stage != "take")
    return table._replace(track=track, queue=queue, stage="bid" if is_bidding else "take")


def _with_mover(table: Facts, seat: int) -> Facts:
    """The seat's first marker changes places with the one that is due."""
    on_track, queue = [marker.seat for marker in table.track], list(table.queue)
    is_playing = table.stage == "take"
    seats = on_track + queue if is_playing else queue + on_track
    if seat not in seats:
        return table
    seats[seats.index(seat)], seats[0] = seats[0], seat
    if is_playing:
        on_track, queue = seats[: len(on_track)], seats[len(on_track) :]
    else:
        queue, on_track = seats[: len(queue)], seats[len(queue) :]
    track = tuple(Marker(old.price, new) for old, new in zip(table.track, on_track, strict=True))
    return table._replace(track=track, queue=tuple(queue))


def _with_other_phase(table: Facts) -> Facts:
    """Bidding needs a marker in the queue, and playing needs one on the track."""
    if not (table.track and table.queue):
        return table
    return table._replace(stage="bid" if table.stage == "take" else "take")


def _at_new_round(table: Facts) -> Facts:
    queue = (*table.queue, *(marker.seat for marker in table.track))
    return table._replace(stage="bid", track=(), queue=queue, is_ending=False)


def _at_last_turn(table: Facts) -> Facts:
    seat = table.next_player
    queue = without(_at_new_round(table).queue, seat)
    return table._replace(stage="take", track=(Marker(0, seat),), queue=queue, is_ending=True)
