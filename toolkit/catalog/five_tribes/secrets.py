"""What a seat knows, and how the rest might lie.

Every coin that changes hands, and every card from the row, is seen by all and then left to their
memory. Only a card from the top of the deck is truly secret.
"""

from __future__ import annotations

from random import Random

from toolkit.catalog.five_tribes.facts import Facts
from toolkit.catalog.five_tribes.pieces import pile
from toolkit.model.seats import HIDDEN


def conceal(facts: Facts, viewer: int | None) -> Facts:
    for seat, player in enumerate(facts.players):
        if seat != viewer and player.drawn:
            facts = facts._replace(deck=pile(facts.deck + player.drawn))
            facts = facts.with_player(seat, drawn=(HIDDEN,) * len(player.drawn))
    return facts


def imagine(facts: Facts, rng: Random) -> Facts:
    for seat, player in enumerate(facts.players):
        if HIDDEN in player.drawn:
            unseen, count = rng.sample(facts.deck, len(facts.deck)), len(player.drawn)
            facts = facts._replace(deck=pile(unseen[count:]))
            facts = facts.with_player(seat, drawn=pile(unseen[:count]))
    return facts
