"""Step 2 of a turn: meditating, walking and setting a stone. Gardeners have a file of their own."""

from toolkit.catalog.karesansui.components import (
    CELLS,
    COLUMNS,
    MOST_VIRTUE,
    NEIGHBOURS,
    STONES,
    Stone,
)
from toolkit.catalog.karesansui.rules import tiles
from toolkit.catalog.karesansui.rules.placement import (
    Objection,
    against_column,
    against_stone,
    against_walk,
)
from toolkit.catalog.karesansui.settings import Settings
from toolkit.catalog.karesansui.state import Facts, cell_place
from toolkit.model.events import Narrator

TOO_DEAR = Objection("stone.price", "refused")


def end_turn(facts: Facts, tell: Narrator | None) -> Facts:
    return tiles.start_turn(facts, facts.rivals[0], tell)


def meditate(facts: Facts, tell: Narrator | None) -> Facts:
    if tell:
        sentence = "pass" if facts.player.virtue == MOST_VIRTUE else "gained"
        tell("action.meditate", sentence, f"virtue:{facts.turn}", seat=facts.turn)
    return end_turn(facts.with_virtue(facts.turn, 1), tell)


def walk_moves(facts: Facts) -> list[str]:
    player = facts.player
    near = () if player.monk is None else NEIGHBOURS[player.monk]
    return [f"walk {CELLS[at]}" for at in near if not against_walk(player, at)]


def walk(facts: Facts, cell: int, tell: Narrator | None) -> Facts:
    seat = facts.turn
    if tell:
        tell("action.walk", "walked", cell_place(seat, cell), seat=seat, cell=CELLS[cell])
    return end_turn(facts.with_player(seat, monk=cell), tell)


def stay(facts: Facts, tell: Narrator | None) -> Facts:
    if tell:
        tell("stone.bonus-walk", "stayed", routine=True, seat=facts.turn)
    return end_turn(facts, tell)


def supply(settings: Settings, facts: Facts, kind: Stone) -> int:
    taken = sum([player.stones.count(kind) for player in facts.players])
    return settings.box.stones[kind].supply[len(facts.players) - 2] - taken


def against_kind(settings: Settings, facts: Facts, kind: Stone, is_free: bool) -> Objection | None:
    """`is_free` is for the gardener who needs neither virtue nor the monk's column."""
    player = facts.player
    if kind == "boat" and "boat" in player.stones:
        return Objection("stone.one-boat", "refused", (player.stones.index("boat"),))
    if not is_free and player.virtue < settings.box.stones[kind].price:
        return TOO_DEAR
    if supply(settings, facts, kind) < 1:
        return Objection("pieces.stones", "refused")
    return None


def against_cell(facts: Facts, cell: int, is_free: bool) -> Objection | None:
    in_column = None if is_free else against_column(facts.player, cell)
    return in_column or against_stone(facts.player, cell)


def stone_moves(settings: Settings, facts: Facts, is_free: bool = False) -> list[str]:
    player = facts.player
    column = range(0) if player.monk is None else range(player.monk % COLUMNS, len(CELLS), COLUMNS)
    near = range(len(CELLS)) if is_free else column
    cells = [CELLS[cell] for cell in near if not against_stone(player, cell)]
    if not cells:
        return []
    stones = settings.box.stones
    in_reach = [kind for kind in STONES if is_free or stones[kind].price <= player.virtue]
    kinds = [kind for kind in in_reach if not against_kind(settings, facts, kind, is_free)]
    return [f"stone {kind} {cell}" for kind in kinds for cell in cells]


def buy_stone(facts: Facts, kind: str, cell: int, tell: Narrator | None) -> Facts:
    seat = facts.turn
    if tell:
        tell("stone.price", "paid", f"virtue:{seat}", seat=seat, virtue=facts.player.virtue)
    return set_stone(facts.with_player(seat, virtue=0), kind, cell, "stone.column", tell)


def set_stone(facts: Facts, kind: str, cell: int, rule: str, tell: Narrator | None) -> Facts:
    seat = facts.turn
    if tell:
        tell(rule, "set", cell_place(seat, cell), seat=seat, stone=kind, cell=CELLS[cell])
    facts = facts.replace_player(seat, facts.player.with_stone(cell, kind))
    if cell != facts.player.monk or not walk_moves(facts):
        return end_turn(facts, tell)
    if tell:
        tell("stone.bonus-walk", "earned", routine=True)
    return facts._replace(stage="bonus")
