"""The assassins' action. A target is a tile, such as "c3", or a rival's seat, such as "P2"."""

from collections.abc import Iterator
from functools import lru_cache
from math import inf
from typing import NamedTuple

from toolkit.catalog.five_tribes.components import (
    BUILDER,
    CELL_NUMBERS,
    CELLS,
    COLOURS,
    ELDER,
    FAKIR,
    KEPT,
    MERCHANT,
    VIZIER,
    distance,
)
from toolkit.catalog.five_tribes.rules.decks import start_drawing
from toolkit.catalog.five_tribes.rules.rewards import claim_if_empty, pay_watcher
from toolkit.catalog.five_tribes.state import Facts, player_place, tile_place
from toolkit.language.formatting import seat_name
from toolkit.model.events import Narrator


class Target(NamedTuple):
    name: str
    meeples: str
    fakirs: int  # that it takes to reach


def fakirs_to_reach(facts: Facts, cell: int) -> int:
    return max(0, distance(facts.at, cell) - len(facts.hand))


@lru_cache(maxsize=4096)
def in_reach(at: int, assassins: int, most_fakirs: float) -> list[tuple[int, int]]:
    """Each cell, and the fakirs that it takes to reach it."""
    needs = ((cell, max(0, distance(at, cell) - assassins)) for cell in range(len(CELLS)))
    return [(cell, fakirs) for cell, fakirs in needs if fakirs <= most_fakirs]


def all_targets(facts: Facts, most_fakirs: float = inf) -> Iterator[Target]:
    for cell, fakirs in in_reach(facts.at, len(facts.hand), most_fakirs):
        if meeples := facts.meeples[cell]:
            yield Target(CELLS[cell], meeples, fakirs)
    for seat, rival in enumerate(facts.players):
        kept = ELDER * rival.elders + VIZIER * rival.viziers
        if kept and seat != facts.seat and "boaz" not in rival.djinns:
            yield Target(seat_name(seat), kept, 0)


def targets(facts: Facts, fakirs: int, victims: int = 1) -> list[Target]:
    return [each for each in all_targets(facts, fakirs) if len(each.meeples) >= victims]


def kills(facts: Facts) -> list[str]:
    if facts.target:  # Iblis's second victim
        found = [each for each in all_targets(facts) if each.name == facts.target]
    else:
        found = targets(facts, facts.player.fakirs, 2 if "iblis" in facts.active else 1)
    moves = [
        f"kill {each.name} {COLOURS[m]}" for each in found for m in dict.fromkeys(each.meeples)
    ]
    must_kill = facts.active or any(not each.fakirs for each in found)
    return moves if must_kill else [*moves, "skip"]


def start(facts: Facts, tell: Narrator) -> Facts:
    if any(all_targets(facts, facts.player.possible_fakirs)):
        return facts._replace(stage="kill")
    return spare(facts, tell)


def spare(facts: Facts, tell: Narrator) -> Facts:
    tell("tribe.kill-forced", "spared", seat=facts.seat)
    return facts.into_bag(facts.hand)._replace(stage="flow", hand="")


def kill(facts: Facts, target: str, meeple: str, tell: Narrator) -> Facts:
    is_first = not facts.target
    if target in CELL_NUMBERS:
        facts = _kill_on_tile(facts, CELL_NUMBERS[target], meeple, is_first, tell)
    else:
        facts = _kill_kept(facts, int(target[1:]) - 1, meeple, tell)
    facts = _plunder(facts, target, meeple, tell)
    if is_first and "iblis" in facts.active:
        return facts._replace(target=target)
    facts = pay_watcher(facts, "nekir", tell).into_bag(facts.hand)
    return start_drawing(facts._replace(hand="", active=(), target=""), tell)


def _kill_on_tile(facts: Facts, cell: int, meeple: str, is_first: bool, tell: Narrator) -> Facts:
    fakirs = fakirs_to_reach(facts, cell) if is_first else 0
    if tell:
        seat, name, colour = facts.seat, CELLS[cell], COLOURS[meeple]
        place = tile_place(cell)
        tell("tribe.assassin", "on-tile", place, seat=seat, cell=name, colour=colour, fakirs=fakirs)
    facts = facts.with_meeples(cell, facts.meeples[cell].replace(meeple, "", 1))
    return claim_if_empty(facts.discarding((FAKIR,) * fakirs), cell, "tribe.kill-camel", tell)


def _kill_kept(facts: Facts, rival: int, meeple: str, tell: Narrator) -> Facts:
    place, colour = player_place(rival), COLOURS[meeple]
    tell("tribe.assassin", "kept", place, seat=facts.seat, rival=rival, colour=colour)
    return facts.with_kept(rival, meeple, -1)


def _plunder(facts: Facts, target: str, meeple: str, tell: Narrator) -> Facts:
    """The victim goes to the bag, unless Kandicha keeps it."""
    if "kandicha" not in facts.player.djinns:
        return facts.into_bag(meeple)
    seat, place = facts.seat, player_place(facts.seat)
    if meeple in KEPT:
        tell("djinn.kandicha", "kept", place, seat=seat, colour=COLOURS[meeple])
        return facts.with_kept(seat, meeple, 1)
    if meeple == MERCHANT:
        tell("djinn.kandicha", "card", place, seat=seat)
        facts = facts._replace(due=facts.due + 1)
    elif meeple == BUILDER:
        gold = facts.blue_tiles_round(CELL_NUMBERS[target])
        tell("djinn.kandicha", "gold", place, see=("djinn.dead-builder",), seat=seat, gold=gold)
        facts = facts.with_gold(seat, gold)
    return facts.into_bag(meeple)
