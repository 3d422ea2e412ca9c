"""Step 2 of a turn: take, drop, collect, and perhaps a camel."""

from typing import Any

from toolkit.catalog.five_tribes.components import CELLS, COLOURS, heap
from toolkit.catalog.five_tribes.rules.paths import Sowing
from toolkit.catalog.five_tribes.rules.rewards import claim_if_empty, pay_watcher
from toolkit.catalog.five_tribes.state import NOBODY, Facts, player_place, tile_place
from toolkit.model.events import Narrator
from toolkit.model.tuples import replaced


def under_way(facts: Facts) -> Sowing:
    return Sowing(facts.meeples, facts.hand, facts.at, facts.came_from)


def take(facts: Facts, cell: int, tell: Narrator) -> Facts:
    hand = facts.meeples[cell]
    if tell:
        about: dict[str, Any] = {"seat": facts.seat, "cell": CELLS[cell], "count": len(hand)}
        tell("move.pick-up", "taken", tile_place(cell), routine=True, **about)
    meeples = replaced(facts.meeples, cell, "")
    return facts._replace(meeples=meeples, stage="drop", hand=hand, path=(cell,))


def drop(facts: Facts, cell: int, meeple: str, tell: Narrator) -> Facts:
    if tell:
        place, colour = tile_place(cell), COLOURS[meeple]
        tell("move.drop", "dropped", place, routine=True, cell=CELLS[cell], colour=colour)
        if cell in facts.path:
            tell("move.loop", "again", place, routine=True, cell=CELLS[cell])
    owner = facts.owners[cell]
    if owner != NOBODY and "marid" in facts.players[owner].djinns:
        facts = pay_watcher(facts, "marid", tell)
    meeples = replaced(facts.meeples, cell, heap(facts.meeples[cell] + meeple))
    hand = facts.hand.replace(meeple, "", 1)
    facts = facts._replace(meeples=meeples, hand=hand, path=(*facts.path, cell))
    return facts if hand else collect(facts, meeple, tell)


def collect(facts: Facts, meeple: str, tell: Narrator) -> Facts:
    cell = facts.at
    count = facts.meeples[cell].count(meeple)
    if tell:
        see = ("move.last-match", *["move.self-match"] * (cell in facts.path[1:-1]))
        about: dict[str, Any] = {"seat": facts.seat, "cell": CELLS[cell], "colour": COLOURS[meeple]}
        place, mat = tile_place(cell), player_place(facts.seat)
        tell("move.collect", "collected", place, goes_to=mat, see=see, count=count, **about)
    meeples = replaced(facts.meeples, cell, facts.meeples[cell].replace(meeple, ""))
    facts = facts._replace(meeples=meeples, stage="flow", step="tribe", hand=meeple * count)
    return claim_if_empty(facts, cell, "move.camel", tell)


def skip_the_move(facts: Facts, tell: Narrator) -> Facts:
    tell("move.none", "passed", seat=facts.seat)
    tell("end.no-move", "last-round", see=("end.check",))
    return facts._replace(stage="flow", step="sell", is_ending=True)
