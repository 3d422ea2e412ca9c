"""Step 5 of a turn: selling sets of goods, which are put together one card at a time."""

from itertools import pairwise
from typing import Any

from toolkit.catalog.five_tribes.components import FAKIR, GOODS, pile
from toolkit.catalog.five_tribes.settings import Settings
from toolkit.catalog.five_tribes.state import Facts, player_place
from toolkit.model.events import Narrator


def is_last_round(facts: Facts) -> bool:
    return facts.is_ending or 0 in [player.camels for player in facts.players]


def favours_large_sets(settings: Settings) -> bool:
    """If each card adds at least as much as the one before, the score's split is the best one."""
    gains = [more - less for less, more in pairwise([0, *settings.box.sets])]
    return gains == sorted(gains)


def is_asked(settings: Settings, facts: Facts) -> bool:
    """Not in a player's last turn of the game, when goods score at least what they would fetch."""
    player = facts.player
    if not player.drawn and player.cards.count(FAKIR) == len(player.cards):  # surely no goods
        return False
    if not is_last_round(facts) or not favours_large_sets(settings):
        return True
    return any(marker.seat == facts.seat for marker in facts.track[1:])


def moves(facts: Facts) -> list[str]:
    hand = facts.player.hand
    offers = [f"offer {good}" for good in GOODS if good in hand and good not in facts.shown]
    return ["sell" if facts.shown else "end", *offers]


def offer(settings: Settings, facts: Facts, good: str, tell: Narrator) -> Facts:
    shown = pile((*facts.shown, good))
    if tell:
        about: dict[str, Any] = {"card": good, "count": len(shown), "seat": facts.seat}
        gold = settings.box.sets[len(shown) - 1]
        tell("sell.sets", "offered", "choices", routine=True, gold=gold, **about)
    return facts.without_card(good)._replace(shown=shown)


def sell(settings: Settings, facts: Facts, tell: Narrator) -> Facts:
    seat, gold = facts.seat, settings.box.sets[len(facts.shown) - 1]
    if tell:
        about: dict[str, Any] = {"seat": seat, "cards": facts.shown, "gold": gold}
        tell("sell.sets", "sold", player_place(seat), see=("sell.table",), **about)
    discards = pile(facts.discards + facts.shown)
    return facts.with_gold(seat, gold)._replace(stage="flow", shown=(), discards=discards)
