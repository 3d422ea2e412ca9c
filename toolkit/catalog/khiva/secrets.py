"""What a seat knows, and how the rest might lie.

It knows its own hand and picks, the cards played this round, the card that it last passed
(which the next seat holds), and the card that it last received.
"""

from __future__ import annotations

from random import Random
from typing import Any

from toolkit.catalog.khiva.facts import Facts, Player
from toolkit.catalog.khiva.pieces import in_order
from toolkit.model.seats import HIDDEN


def conceal(facts: Facts, viewer: int | None) -> Facts:
    seats = range(len(facts.players))
    return facts._replace(players=tuple(_as_known(facts, seat, viewer) for seat in seats))


def _as_known(facts: Facts, seat: int, viewer: int | None) -> Player:
    player = facts.players[seat]
    if seat == viewer:
        return player
    gift = facts.players[viewer].passed if viewer is not None else ""
    known = tuple(card for card in player.hand if card == gift)
    return player._replace(
        hand=known + (HIDDEN,) * (len(player.hand) - len(known)),
        passed=player.passed if facts.left_of(seat) == viewer else _face_down(player.passed),
        playing=_face_down(player.playing) if facts.stage == "pick" else player.playing,
        passing=_face_down(player.passing),
    )


def _face_down(card: str) -> str:
    return HIDDEN if card else ""


def imagine(concealed: Facts, rng: Random) -> Facts:
    unseen = concealed.stock
    rng.shuffle(unseen)
    hands = [
        in_order(unseen.pop() if card == HIDDEN else card for card in player.hand)
        for player in concealed.players
    ]
    players = []
    for seat, player in enumerate(concealed.players):
        guesses = {"passed": rng.choice(hands[concealed.left_of(seat)])}
        if player.playing == HIDDEN:
            guesses["playing"], guesses["passing"] = rng.sample(hands[seat], 2)
        blanks: dict[str, Any] = {
            name: card for name, card in guesses.items() if getattr(player, name) == HIDDEN
        }
        players.append(player._replace(hand=hands[seat], **blanks))
    return concealed._replace(players=tuple(players))
