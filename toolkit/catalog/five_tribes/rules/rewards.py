"""What several rules hand out: camels, djinns, and the gold of the djinns that watch others."""

from toolkit.catalog.five_tribes.components import CELLS, pile
from toolkit.catalog.five_tribes.state import NOBODY, Facts, player_place, tile_place
from toolkit.model.events import Narrator
from toolkit.model.tuples import replaced


def claim_if_empty(facts: Facts, cell: int, rule: str, tell: Narrator) -> Facts:
    is_earned = not facts.meeples[cell] and facts.owners[cell] == NOBODY
    return place_camel(facts, cell, rule, tell) if is_earned and facts.player.camels else facts


def place_camel(facts: Facts, cell: int, rule: str, tell: Narrator) -> Facts:
    seat, left = facts.seat, facts.player.camels - 1
    if tell:
        value = facts.tiles[cell].value
        tell(rule, "camel", tile_place(cell), seat=seat, cell=CELLS[cell], value=value)
    if not left:
        tell("end.camel", "last", player_place(seat), seat=seat)
    return facts._replace(owners=replaced(facts.owners, cell, seat)).with_player(seat, camels=left)


def pay_watcher(facts: Facts, djinn: str, tell: Narrator) -> Facts:
    """Its owner gains 1 gold for their own deed, and 2 for a rival's."""
    for seat, player in enumerate(facts.players):
        if djinn in player.djinns:
            gold = 1 if seat == facts.seat else 2
            tell(f"djinn.{djinn}", "paid", player_place(seat), seat=seat, gold=gold)
            return facts.with_gold(seat, gold)
    return facts


def gain_djinn(facts: Facts, djinn: str, tell: Narrator) -> Facts:
    facts = pay_watcher(facts, "baal", tell)  # first, so that Ba'al does not pay for himself
    return facts.with_player(facts.seat, djinns=pile((*facts.player.djinns, djinn)))
