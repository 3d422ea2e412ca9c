"""Moving cards and tokens about for the editor. A card is only ever in one place."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random
from typing import Any

from toolkit.catalog.khiva.facts import Facts
from toolkit.catalog.khiva.pieces import in_order, value_of


def holder_of(table: Facts, card: str) -> int | None:
    return next((seat for seat, player in enumerate(table.players) if card in player.hand), None)


def unseen(table: Facts, card: str) -> Facts:
    """A card that leaves a hand is no longer known to have been passed to it."""
    players = tuple(
        player._replace(
            hand=tuple(held for held in player.hand if held != card),
            passed="" if player.passed == card else player.passed,
        )
        for player in table.players
    )
    return table._replace(
        players=players, played=tuple(each for each in table.played if each != card)
    )


def played(table: Facts, card: str) -> Facts:
    table = unseen(table, card)
    return table._replace(played=in_order([*table.played, card]))


def in_hand(table: Facts, card: str, seat: int) -> Facts:
    if card in table.players[seat].hand:
        return table
    table = unseen(table, card)
    return table.with_player(seat, hand=in_order([*table.players[seat].hand, card]))


def with_hands_of(table: Facts, size: int) -> Facts:
    """As if the round had run on or back: cards are played, or come back from being played."""
    for player in table.players:
        for card in player.hand[size:]:
            table = played(table, card)
    for seat, player in enumerate(table.players):
        stock = table.stock
        Random(seat).shuffle(stock)  # mixed, but the same for the same click
        for card in [*table.played, *stock][: max(0, size - len(player.hand))]:
            table = in_hand(table, card, seat)
    return table


def shared_out(table: Facts, pile: str, tokens: Iterable[Any]) -> Facts:
    """Each token is banked by whoever has least of that pile, which keeps the game close."""
    is_carpet = pile == "carpets"
    for token in tokens:
        held = [getattr(player, pile) for player in table.players]
        worth = [sum(map(value_of, each) if is_carpet else each) for each in held]
        seat = worth.index(min(worth))
        grown = [*held[seat], token]
        table = table.with_player(
            seat, **{pile: in_order(grown) if is_carpet else tuple(sorted(grown))}
        )
    return table
