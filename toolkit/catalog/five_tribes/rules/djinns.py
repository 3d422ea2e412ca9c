"""The powers that are paid for. Those that apply by themselves are with the rules they change."""

from collections.abc import Iterator
from typing import Any

from toolkit.catalog.five_tribes.components import CELL_NUMBERS, CELLS, COLOURS, pile
from toolkit.catalog.five_tribes.rules import assassins, decks
from toolkit.catalog.five_tribes.rules.payments import COSTS, Payment, pay, payments_to_use
from toolkit.catalog.five_tribes.rules.rewards import gain_djinn, place_camel
from toolkit.catalog.five_tribes.rules.tiles import PALACE, PALM, in_supply
from toolkit.catalog.five_tribes.settings import Settings
from toolkit.catalog.five_tribes.state import Facts, Stage, player_place, tile_place
from toolkit.model.events import Narrator
from toolkit.model.tuples import without

# Those for any time between two steps of one's own turn, and what each goes on to ask.
OWN_TURN: dict[str, Stage] = {
    "anun-nak": "choose",
    "bouraq": "palace",
    "enki": "palm",
    "leta": "camel",
    "sibittis": "summon",
    "sloar": "draw",
    "utug": "camel",
}
# Those for one moment only.
AT_STAGE = {"build": "echidna", "kill": "iblis", "palace": "hagis", "palm": "lamia"}
DRAWS = 3  # of Anun-Nak's meeples, and of Sibittis's djinns


def timely(facts: Facts) -> tuple[str, ...]:
    if facts.stage in ("take", "pause", "sell", "flow") and not facts.shown:
        return tuple(filter(OWN_TURN.get, facts.player.djinns))
    return (AT_STAGE[facts.stage],) if facts.stage in AT_STAGE and not facts.target else ()


def uses(settings: Settings, facts: Facts, fakirs: int) -> Iterator[str]:
    if not (fakirs or facts.player.elders):  # every power costs one or the other
        return
    for djinn in timely(facts):
        for name, payment in payments_to_use(facts, djinn, fakirs).items():
            if has_effect(settings, facts, djinn, payment, fakirs):
                yield f"use {djinn} {name}"


def has_effect(settings: Settings, facts: Facts, djinn: str, payment: Payment, fakirs: int) -> bool:
    """The payment comes first, so it can refill the bag or the discards."""
    match djinn:
        case "anun-nak":
            return bool(bare_tiles(facts, djinn) and (facts.bag or payment.elders))
        case "leta" | "utug":
            return bool(bare_tiles(facts, djinn) and facts.player.camels)
        case "bouraq" | "enki":
            building = PALACE if djinn == PALACE.adder else PALM
            has_site = any(tile.kind == building.kind for tile in facts.tiles)
            return has_site and in_supply(settings, facts, building) > 0
        case "sibittis":
            return decks.can_draw_djinn(facts)
        case "echidna":
            return facts.blue_tiles_round(facts.at) > 0
        case "iblis":
            return bool(assassins.targets(facts, fakirs - payment.fakirs, victims=2))
    return True


def bare_tiles(facts: Facts, djinn: str) -> list[int]:
    """Utug's have meeples, and Leta's and Anun-Nak's have none."""
    heaps = enumerate(facts.meeples)
    return [cell for cell, heap in heaps if bool(heap) == (djinn == "utug") and facts.is_bare(cell)]


def use(facts: Facts, djinn: str, payment: str, tell: Narrator) -> Facts:
    cost = COSTS[djinn][payment]
    if tell:
        about: dict[str, Any] = {"seat": facts.seat, "djinn": djinn, **cost._asdict()}
        tell("djinn.use", "used", player_place(facts.seat), see=(f"djinn.{djinn}",), **about)
    facts = pay(facts, cost)._replace(used=pile((*facts.used, djinn)))
    if djinn == "sloar":
        tell("djinn.sloar", "card", "row", seat=facts.seat)
        return decks.start_drawing(facts._replace(due=1), tell)
    if djinn == "sibittis":
        return _summon_on(facts, tell)
    if djinn == "iblis":
        tell("djinn.iblis", "two", seat=facts.seat)
    return facts._replace(active=(*facts.active, djinn), stage=OWN_TURN.get(djinn, facts.stage))


def claim(facts: Facts, cell: int, tell: Narrator) -> Facts:
    facts = place_camel(facts, cell, f"djinn.{facts.active[0]}", tell)
    return facts._replace(stage="flow", active=())


def choose_tile(facts: Facts, cell: int, tell: Narrator) -> Facts:
    count = min(DRAWS, len(facts.bag))
    see = ("djinn.short-bag",) * (count < DRAWS)
    tell("djinn.anun-nak", "chosen", tile_place(cell), see=see, cell=CELLS[cell], count=count)
    return facts._replace(stage="pour", target=CELLS[cell], due=count, active=())


def pour(facts: Facts, meeple: str, tell: Narrator) -> Facts:
    cell = CELL_NUMBERS[facts.target]
    tell("djinn.anun-nak", "poured", tile_place(cell), cell=facts.target, colour=COLOURS[meeple])
    facts = facts.with_meeples(cell, facts.meeples[cell] + meeple)
    facts = facts._replace(bag=facts.bag.replace(meeple, "", 1), due=facts.due - 1)
    return facts if facts.due else facts._replace(stage="flow", target="")


def summon(facts: Facts, djinn: str, tell: Narrator) -> Facts:
    tell("djinn.sibittis", "drawn", "choices", see=(f"djinn.{djinn}",), djinn=djinn)
    shown, deck = pile((*facts.shown, djinn)), without(facts.djinn_deck, djinn)
    return _summon_on(facts._replace(shown=shown, djinn_deck=deck), tell)


def _summon_on(facts: Facts, tell: Narrator) -> Facts:
    if len(facts.shown) == DRAWS or not decks.can_draw_djinn(facts):
        return facts._replace(stage="keep")
    return decks.with_a_djinn_deck(facts, "cleanup.draws", tell)._replace(stage="summon")


def keep(facts: Facts, djinn: str, tell: Narrator) -> Facts:
    seat, see = facts.seat, (f"djinn.{djinn}",)
    tell("djinn.sibittis", "kept", player_place(seat), see=see, seat=seat, djinn=djinn)
    discards = pile(facts.djinn_discards + without(facts.shown, djinn))
    return gain_djinn(facts, djinn, tell)._replace(stage="flow", shown=(), djinn_discards=discards)
