"""Step 3 of a turn: what the collected meeples do. The assassins have a file of their own."""

from typing import Any

from toolkit.catalog.five_tribes.components import (
    BLOCKS,
    BUILDER,
    COLOURS,
    FAKIR,
    KEPT,
    MERCHANT,
    heap,
)
from toolkit.catalog.five_tribes.rules import assassins
from toolkit.catalog.five_tribes.rules.payments import payments_to_use
from toolkit.catalog.five_tribes.state import Facts, player_place, tile_place
from toolkit.model.events import Narrator


def start(facts: Facts, tell: Narrator) -> Facts:
    """The collected meeples stay in `hand` until their action is over."""
    seat, meeple, count = facts.seat, facts.hand[0], len(facts.hand)
    if meeple in KEPT:
        if tell:
            colour = COLOURS[meeple]
            tell("tribe.keep", "kept", player_place(seat), seat=seat, colour=colour, count=count)
        return facts.with_kept(seat, meeple, count)._replace(stage="flow", step="tile", hand="")
    if meeple == MERCHANT:
        return _trade(facts, count, tell)
    facts, player = facts._replace(step="tile"), facts.players[seat]
    if meeple != BUILDER:
        return assassins.start(facts, tell)
    has_choice = player.possible_fakirs or payments_to_use(facts, "echidna", player.possible_fakirs)
    if has_choice and facts.blue_tiles_round(facts.at):
        return facts._replace(stage="build")
    return build(facts, 0, tell)


def _trade(facts: Facts, count: int, tell: Narrator) -> Facts:
    cards = facts.row[:count]
    if tell:
        sentence = "taken" if cards else "no-cards"
        tell("tribe.merchant", sentence, "row", seat=facts.seat, cards=cards, count=len(cards))
    facts, bag = facts.with_cards(cards), heap(facts.bag + facts.hand)
    return facts._replace(stage="flow", step="tile", hand="", bag=bag, row=facts.row[count:])


def build(facts: Facts, fakirs: int, tell: Narrator) -> Facts:
    blue = facts.blue_tiles_round(facts.at)
    seat, count = facts.seat, len(facts.hand)
    gold = (count + fakirs) * blue
    if tell:
        places = [tile_place(cell) for cell in BLOCKS[facts.at] if facts.tiles[cell].is_blue]
        about: dict[str, Any] = {"seat": seat, "count": count, "fakirs": fakirs, "gold": gold}
        tell("tribe.builder", "built", *places, tiles=blue, **about)
    if "echidna" in facts.active:
        gold *= 2
        tell("djinn.echidna", "doubled", player_place(seat), gold=gold)
    facts = facts.discarding((FAKIR,) * fakirs).with_gold(seat, gold)
    return facts._replace(stage="flow", hand="", bag=heap(facts.bag + facts.hand), active=())
