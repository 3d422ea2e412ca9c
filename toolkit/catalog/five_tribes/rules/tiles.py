"""Step 4 of a turn: the last tile's action."""

from typing import Any, NamedTuple

from toolkit.catalog.five_tribes.components import BLOCKS, CELLS, MARKETS, pile
from toolkit.catalog.five_tribes.rules.payments import TWO, affordable, pay, payments_to_use
from toolkit.catalog.five_tribes.rules.rewards import gain_djinn, pay_watcher
from toolkit.catalog.five_tribes.settings import Settings
from toolkit.catalog.five_tribes.state import Facts, Stage, player_place, tile_place
from toolkit.model.events import Narrator
from toolkit.model.tuples import replaced, without


class Building(NamedTuple):
    """Palm trees and palaces follow the same rules, on other tiles and with other djinns."""

    name: Stage
    field: str  # of the facts, and of the components
    kind: str  # of the tiles where it goes
    adder: str
    mover: str


PALM = Building("palm", "palms", "oasis", "enki", "lamia")
PALACE = Building("palace", "palaces", "village", "bouraq", "hagis")
BUILDINGS: dict[str, Building] = {each.name: each for each in (PALM, PALACE)}


def start(settings: Settings, facts: Facts, tell: Narrator) -> Facts:
    kind, player = facts.tiles[facts.at].kind, facts.player
    if kind in MARKETS:
        if not facts.row:
            tell("tile.short-row", "empty", "row", routine=True)
        can_buy = facts.row and player.gold >= MARKETS[kind].price
        return facts._replace(stage="buy" if can_buy else "flow", step="sell")
    if kind == "sacred":
        can_invoke = facts.djinn_row and affordable(facts, TWO, player.possible_fakirs)
        return facts._replace(stage="invoke" if can_invoke else "flow", step="sell")
    facts = facts._replace(stage="flow", step="sell")
    building = PALM if kind == PALM.kind else PALACE
    if not in_supply(settings, facts, building):
        tell("tile.supply", "none", tile_place(facts.at), building=building.name)
        return facts
    if player.djinns and payments_to_use(facts, building.mover, player.possible_fakirs):
        return facts._replace(stage=building.name)
    return put_up(facts, building, facts.at, tell)


def in_supply(settings: Settings, facts: Facts, building: Building) -> int:
    return int(getattr(settings.box, building.field) - sum(getattr(facts, building.field)))


def sites(facts: Facts, building: Building) -> list[int]:
    """Where it may go now."""
    if building.adder in facts.active:
        usual = [cell for cell, tile in enumerate(facts.tiles) if tile.kind == building.kind]
    else:
        usual = [facts.at]
    if building.mover not in facts.active:
        return usual
    return sorted({other for cell in usual for other in BLOCKS[cell] if other != cell})


def put_up(facts: Facts, building: Building, cell: int, tell: Narrator) -> Facts:
    if tell:
        rule = f"djinn.{facts.active[-1]}" if facts.active else f"tile.{building.kind}"
        see = ("djinn.neighbour",) * (building.mover in facts.active)
        tell(rule, "placed", tile_place(cell), see=see, seat=facts.seat, cell=CELLS[cell])
    counts = getattr(facts, building.field)
    counts = replaced(counts, cell, counts[cell] + 1)
    if building is PALM:
        return facts._replace(palms=counts, stage="flow", active=())
    return pay_watcher(facts._replace(palaces=counts, stage="flow", active=()), "monkir", tell)


def for_sale(facts: Facts) -> int:
    """How many cards at the front of the row may be chosen. The row has closed up after a first."""
    reach = MARKETS[facts.tiles[facts.at].kind].reach - (facts.stage == "second-card")
    return min(reach, len(facts.row))


def buy(facts: Facts, number: int, tell: Narrator) -> Facts:
    kind, seat, card = facts.tiles[facts.at].kind, facts.seat, facts.row[number - 1]
    is_first = facts.stage == "buy"
    price = MARKETS[kind].price if is_first else 0
    if tell:
        about: dict[str, Any] = {"seat": seat, "card": card, "number": number, "gold": price}
        tell(f"tile.{kind}", "bought" if is_first else "second", "row", **about)
    row = facts.row[: number - 1] + facts.row[number:]
    has_second = kind == "large-market" and is_first
    if has_second and not row:
        tell("tile.short-row", "lone", "row")
    player = facts.player
    facts = facts.with_player(seat, gold=player.gold - price, cards=pile((*player.cards, card)))
    return facts._replace(row=row, stage="second-card" if has_second and row else "flow")


def invoke(facts: Facts, djinn: str, payment: str, tell: Narrator) -> Facts:
    if tell:
        about: dict[str, Any] = {"seat": facts.seat, "djinn": djinn, **TWO[payment]._asdict()}
        tell("tile.sacred", "invoked", player_place(facts.seat), see=(f"djinn.{djinn}",), **about)
    facts = gain_djinn(pay(facts, TWO[payment]), djinn, tell)
    return facts._replace(stage="flow", djinn_row=without(facts.djinn_row, djinn))


def decline(facts: Facts, tell: Narrator) -> Facts:
    if tell:
        tell("tile.which", "declined", tile_place(facts.at), routine=True, seat=facts.seat)
    return facts._replace(stage="flow")
