"""Setting up a position of Khiva by clicking."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from random import Random
from typing import Any

from toolkit.catalog.khiva import position
from toolkit.catalog.khiva.components import CARDS, COLOURS, in_order, value_of
from toolkit.catalog.khiva.picture.editing import GEM_STEPS, draw_editor, spaces, spot_move
from toolkit.catalog.khiva.settings import Settings
from toolkit.catalog.khiva.state import CITY, Camel, Facts, spot_place
from toolkit.catalog.skeleton import LargeGameEditor, with_settings
from toolkit.language.messages import Messages
from toolkit.model.editor import Change, Draft, number_steps, pile_steps
from toolkit.model.events import Event
from toolkit.model.tuples import left_in, replaced


class KhivaEditor(LargeGameEditor[Facts, Settings]):
    name = "khiva"
    tabs = ("camels", "cards")
    seat_pages = ("player",)

    draw_page = with_settings(draw_editor)

    def read_table(self, data: Mapping[str, Any]) -> Facts:
        table = position.read_table(self.settings, data)
        position.check_picks(table)
        return table

    def with_piles(self, table: Facts) -> Facts:
        box, (tea, carpets, salt) = self.settings.box, position.tokens_out(table)
        return table._replace(
            tea_pile=left_in(box.tea_pile(), tea),
            carpet_pile=left_in(box.carpet_pile(), carpets),
            salt_pile=left_in(box.salt_pile(), salt),
        )

    def tools(self, page: str, in_hand: str) -> dict[str, Event]:
        if page == "camels":
            return {colour: self.says("tool-camel", colour=colour) for colour in COLOURS}
        if page == "cards":
            hands = {name: self.says("tool-hand", seat=seat) for name, seat in self.seats.items()}
            others = {tool: self.says(f"tool-{tool}") for tool in ("played", "unseen", "passed")}
            return hands | others
        return {}

    def changes(self, draft: Draft[Facts]) -> Iterator[Change[Facts]]:
        if draft.page == "camels":
            yield from self._camels(draft.table, draft.tool)
            yield from self._endings(draft.table)
        elif draft.page == "cards":
            yield from self._cards(draft.table, draft.tool)
            yield from self._hands(draft.table)
        else:
            yield from self._holdings(draft.table, draft.seat)

    def _camels(self, table: Facts, chosen: str) -> Iterator[Change[Facts]]:
        def with_camel(index: int, camel: Camel) -> Facts:
            return table._replace(camels=replaced(table.camels, index, camel))

        values = self.settings.box.tea_pile()
        for index, (colour, camel) in enumerate(zip(COLOURS, table.camels, strict=True)):
            for spot in (CITY, *spaces(self.players)) if colour == chosen else ():
                event = self.says("camel", spot_place(spot), colour=colour, **spot._asdict())
                yield Change(spot_move(spot), with_camel(index, camel._replace(spot=spot)), event)
            lower = [value for value in values if camel.tea is not None and value < camel.tea]
            higher = [value for value in values if camel.tea is None or value > camel.tea]
            steps = {-1: max(lower, default=camel.tea), 1: min(higher, default=camel.tea)}
            for step, tea in steps.items():
                after = with_camel(index, camel._replace(tea=tea))
                event = self.says("load", f"camel:{colour}", colour=colour, value=tea)
                yield Change(f"load {colour} {step:+}", after, event)
        in_city = tuple(camel._replace(spot=CITY) for camel in table.camels)
        yield self.change("clear board", table._replace(camels=in_city), "cleared", "city")

    def _endings(self, table: Facts) -> Iterator[Change[Facts]]:
        stocked = self.with_piles(table)
        piles: dict[str, tuple[Any, ...]] = {
            "tea": stocked.tea_pile[::-1],
            "carpets": tuple(sorted(stocked.carpet_pile, key=value_of, reverse=True)),
            "salt": stocked.salt_pile,
        }
        for name, best_first in piles.items():
            after = _shared_out(table, name, best_first[:-1])
            yield self.change(f"last {name}", after, "last", pile=name)

    def _cards(self, table: Facts, tool: str) -> Iterator[Change[Facts]]:
        for card in CARDS:
            if tool == "passed":
                holder = table.holder_of(card)
                if holder is None:
                    continue
                giver = (holder - 1) % self.players
                passed = "" if table.players[giver].passed == card else card
                after = table.with_player(giver, passed=passed)
                sentence = "passed" if passed else "not-passed"
                event = self.says(sentence, seat=giver, left=holder, card=card)
            elif tool in self.seats:
                after = _with_held(table, card, self.seats[tool])
                event = self.says("in-hand", card=card, seat=self.seats[tool])
            else:
                place = _with_played if tool == "played" else _with_unseen
                after, event = place(table, card), self.says(tool, card=card)
            yield Change(f"card {card}", after, event)

    def _hands(self, table: Facts) -> Iterator[Change[Facts]]:
        largest = max(len(player.hand) for player in table.players)
        sizes = dict(number_steps("hands", largest, most=self.settings.hand)) | {"last turn": 2}
        for move, size in sizes.items():
            yield self.change(move, _with_hands_of(table, size), "hands", count=size)
        players = tuple(player._replace(hand=(), passed="") for player in table.players)
        yield self.change("clear cards", table._replace(players=players, played=()), "no-cards")

    def _holdings(self, table: Facts, seat: int) -> Iterator[Change[Facts]]:
        box, player = self.settings.box, table.players[seat]
        for move, gems in number_steps("gems", player.gems, GEM_STEPS):
            event = self.says("gems", seat=seat, before=player.gems, after=gems)
            yield Change(move, table.with_player(seat, gems=gems), event)
        piles: dict[str, tuple[tuple[Any, ...], Callable[..., Any]]] = {
            "tea": (box.tea_pile(), sorted),
            "salt": (box.salt_pile(), sorted),
            "unscored": (box.carpet_pile(), in_order),
            "carpets": (box.carpet_pile(), in_order),
        }
        for pile, (kinds, sort) in piles.items():
            held = getattr(player, pile)
            for move, token, tokens in pile_steps(pile, held, kinds):
                sentence = "gets" if len(tokens) > len(held) else "returns"
                event = self.says(sentence, seat=seat, pile=pile, token=token)
                yield Change(move, table.with_player(seat, **{pile: tuple(sort(tokens))}), event)
        bare = table.with_player(seat, gems=0, **dict.fromkeys(piles, ()))
        yield self.change("clear player", bare, "reset", seat=seat)

    def details(self, table: Facts, words: Messages) -> Iterator[str]:
        for seat, player in enumerate(table.players):
            for pile in ("tea", "carpets", "salt"):
                if tokens := getattr(player, pile):
                    yield words("editor:banked", seat=seat, pile=pile, tokens=tokens)
            if card := player.passed:
                yield words("editor:passed", seat=seat, left=table.left_of(seat), card=card)


# Moving cards and tokens about. A card is only ever in one place.


def _with_unseen(table: Facts, card: str) -> Facts:
    """A card that leaves a hand is no longer known to have been passed to it."""
    for seat, player in enumerate(table.players):
        passed = "" if player.passed == card else player.passed
        table = table.with_player(seat, hand=left_in(player.hand, [card]), passed=passed)
    return table._replace(played=left_in(table.played, [card]))


def _with_played(table: Facts, card: str) -> Facts:
    table = _with_unseen(table, card)
    return table._replace(played=in_order([*table.played, card]))


def _with_held(table: Facts, card: str, seat: int) -> Facts:
    if card in table.players[seat].hand:
        return table
    table = _with_unseen(table, card)
    return table.with_player(seat, hand=in_order([*table.players[seat].hand, card]))


def _with_hands_of(table: Facts, size: int) -> Facts:
    """As if the round had run on or back: cards are played, or come back from being played."""
    for player in table.players:
        for card in player.hand[size:]:
            table = _with_played(table, card)
    for seat, player in enumerate(table.players):
        stock = table.stock
        Random(seat).shuffle(stock)  # mixed, but the same for the same click
        for card in [*table.played, *stock][: max(0, size - len(player.hand))]:
            table = _with_held(table, card, seat)
    return table


def _shared_out(table: Facts, pile: str, tokens: Iterable[Any]) -> Facts:
    """Each token is banked by whoever has least of that pile, which keeps the game close."""
    is_carpet = pile == "carpets"
    for token in tokens:
        held = [getattr(player, pile) for player in table.players]
        worth = [sum(map(value_of, each) if is_carpet else each) for each in held]
        seat = worth.index(min(worth))
        grown = (in_order if is_carpet else sorted)([*held[seat], token])
        table = table.with_player(seat, **{pile: tuple(grown)})
    return table
