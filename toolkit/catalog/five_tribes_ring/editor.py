"""Setting up a position of the ring game by clicking."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from toolkit.catalog.five_tribes_ring import position
from toolkit.catalog.five_tribes_ring.components import (
    COLOURS,
    DJINNS,
    GOODS,
    MARKET_SIZE,
    REGIONS,
    in_order,
)
from toolkit.catalog.five_tribes_ring.picture.editing import STEPS, draw_editor
from toolkit.catalog.five_tribes_ring.settings import Settings
from toolkit.catalog.five_tribes_ring.state import PROVISO_SEAT, Facts, Player, owner, region_place
from toolkit.catalog.skeleton import LargeGameEditor, with_settings
from toolkit.language.messages import Messages
from toolkit.model.editor import Change, Draft, number_steps, pile_steps
from toolkit.model.events import Event
from toolkit.model.tuples import replaced

MOST_OF_A_GOOD = 21  # more than any box has, and few enough for the best split to be found


class RingEditor(LargeGameEditor[Facts, Settings]):
    name = "five-tribes-ring"
    tabs = ("table",)
    seat_pages = ("player",)

    with_piles = with_settings(position.with_piles)
    draw_page = with_settings(draw_editor)

    def read_table(self, data: Mapping[str, Any]) -> Facts:
        table = position.read_table(self.settings, data)
        if _has_too_many_goods(table):
            self.game.position(data)  # which refuses it, and says why
        return table

    def tools(self, page: str, in_hand: str) -> dict[str, Event]:
        meeples = {colour: self.says("tool", colour=colour) for colour in COLOURS.values()}
        return meeples | {"remove": self.says("tool-remove")}

    def changes(self, draft: Draft[Facts]) -> Iterator[Change[Facts]]:
        yield from self._meeples(draft.table, draft.tool)
        if draft.page == "table":
            yield from self._clock(draft.table)
            yield from self._market(draft.table)
        else:
            changes = self._holdings(draft.table, draft.seat)
            yield from (each for each in changes if not _has_too_many_goods(each.table))

    def _meeples(self, table: Facts, tool: str) -> Iterator[Change[Facts]]:
        def with_region(index: int, meeples: str) -> Facts:
            return table._replace(regions=replaced(table.regions, index, "".join(sorted(meeples))))

        for index, (region, meeples) in enumerate(zip(REGIONS, table.regions, strict=True)):
            place = region_place(index)
            if tool != "remove":
                event = self.says("put", place, colour=tool, region=region)
                yield Change(f"put {region}", with_region(index, meeples + tool[0]), event)
                continue
            for letter, colour in COLOURS.items():
                after = with_region(index, meeples.replace(letter, "", 1))
                event = self.says("remove", place, colour=colour, region=region)
                yield Change(f"remove {region} {colour}", after, event)
        empty = table._replace(regions=("",) * len(REGIONS))
        yield self.change("clear board", empty, "cleared")

    def _clock(self, table: Facts) -> Iterator[Change[Facts]]:
        settings, now = self.settings, table.turn
        per_round, limit = settings.turns_per_round, settings.turn_limit
        turns = {f"turn {step:+}": now + step for step in (-1, 1)}
        turns |= {f"round {step:+}": now + step * per_round for step in (-1, 1)}
        this_round = range(now - now % per_round, now - now % per_round + per_round)
        for name, seat in self.seats.items():
            own = [at for at in this_round if owner(settings, table._replace(turn=at)) == seat]
            turns[f"mover {name}"] = min(own, key=lambda turn: abs(turn - now))
        if limit:
            turns |= {"last round": limit - per_round, "last turn": limit - 1}
        for move, turn in turns.items():
            # A position from a longer game may lie past the limit, and must be able to come back.
            is_in_game = turn >= 0 and (limit is None or turn < max(limit, now))
            after = table._replace(turn=turn) if is_in_game else table
            past, within = divmod(after.turn, per_round)
            event = self.says("turn", round=past + 1, turn=within + 1, seat=owner(settings, after))
            yield Change(move, after, event)
        event = self.says("ordinary" if table.extra else "extra")
        yield Change("extra", table._replace(extra=not table.extra), event)

    def _market(self, table: Facts) -> Iterator[Change[Facts]]:
        for move, djinn, market in pile_steps("market", table.market, DJINNS):
            sentence = "offered" if len(market) > len(table.market) else "withdrawn"
            fits = len(market) <= MARKET_SIZE  # the picture has no room for a fourth
            after = table._replace(market=in_order(market)) if fits else table
            yield self.change(move, after, sentence, djinn=djinn)

    def _holdings(self, table: Facts, seat: int) -> Iterator[Change[Facts]]:
        player = table.players[seat]
        for pile in ("coins", "points", "killed", "loot"):
            before = getattr(player, pile)
            for move, after in number_steps(pile, before, STEPS):
                event = self.says("count", seat=seat, pile=pile, before=before, after=after)
                yield Change(move, table.with_player(seat, **{pile: after}), event)
        decks: dict[str, tuple[tuple[Any, ...], Callable[..., Any]]] = {
            "goods": (GOODS, in_order),
            "cards": (self.settings.box.score_deck(), sorted),
            "djinns": (DJINNS, in_order),
        }
        for pile, (deck, sort) in decks.items():
            held = getattr(player, pile)
            for move, card, cards in pile_steps(pile, held, deck):
                sentence = "gets" if len(cards) > len(held) else "returns"
                event = self.says(sentence, seat=seat, pile=pile, card=card)
                yield Change(move, table.with_player(seat, **{pile: tuple(sort(cards))}), event)
        if seat == PROVISO_SEAT:
            event = self.says("returns" if player.proviso else "gets", seat=seat, pile="proviso")
            yield Change("proviso", table.with_player(seat, proviso=not player.proviso), event)
        players = replaced(table.players, seat, Player(proviso=seat == PROVISO_SEAT))
        yield self.change("clear player", table._replace(players=players), "reset", seat=seat)

    def details(self, table: Facts, words: Messages) -> Iterator[str]:
        yield words("editor:mover", seat=owner(self.settings, table))


def _has_too_many_goods(table: Facts) -> bool:
    return any(each.goods.count(good) > MOST_OF_A_GOOD for each in table.players for good in GOODS)
