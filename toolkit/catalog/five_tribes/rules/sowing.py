"""Step 2 of a turn: take, drop, collect, and perhaps a camel."""

from typing import Any

from toolkit.catalog.five_tribes.components import CELLS, COLOURS
from toolkit.catalog.five_tribes.rules.paths import Sowing
from toolkit.catalog.five_tribes.rules.rewards import claim_if_empty, pay_watcher
from toolkit.catalog.five_tribes.state import NOBODY, Facts, player_place, tile_place
from toolkit.model.events import Narrator


def under_way(facts: Facts) -> Sowing:
    return Sowing(facts.meeples, facts.hand, facts.at, facts.came_from)


def take(facts: Facts, cell: int, tell: Narrator) -> Facts:
    hand = facts.meeples[cell]
    about: dict[str, Any] = {"seat": facts.seat, "cell": CELLS[cell], "count": len(hand)}
    tell("move.pick-up", "taken", tile_place(cell), routine=True, **about)
    return facts.with_meeples(cell, "")._replace(stage="drop", hand=hand, path=(cell,))


def drop(facts: Facts, cell: int, meeple: str, tell: Narrator) -> Facts:
    place, colour = tile_place(cell), COLOURS[meeple]
    tell("move.drop", "dropped", place, routine=True, cell=CELLS[cell], colour=colour)
    if cell in facts.path:
        tell("move.loop", "again", place, routine=True, cell=CELLS[cell])
    owner = facts.owners[cell]
    if owner != NOBODY and "marid" in facts.players[owner].djinns:
        facts = pay_watcher(facts, "marid", tell)
    facts = facts.with_meeples(cell, facts.meeples[cell] + meeple)
    facts = facts._replace(hand=facts.hand.replace(meeple, "", 1), path=(*facts.path, cell))
    return facts if facts.hand else collect(facts, meeple, tell)


def collect(facts: Facts, meeple: str, tell: Narrator) -> Facts:
    cell, seat = facts.at, facts.seat
    count = facts.meeples[cell].count(meeple)
    see = ("move.last-match", *["move.self-match"] * (cell in facts.path[1:-1]))
    about: dict[str, Any] = {"seat": seat, "cell": CELLS[cell], "colour": COLOURS[meeple]}
    place, mat = tile_place(cell), player_place(seat)
    tell("move.collect", "collected", place, goes_to=mat, see=see, count=count, **about)
    facts = facts.with_meeples(cell, facts.meeples[cell].replace(meeple, ""))
    facts = claim_if_empty(facts, cell, "move.camel", tell)
    return facts._replace(stage="flow", step="tribe", hand=meeple * count)


def skip_the_move(facts: Facts, tell: Narrator) -> Facts:
    tell("move.none", "passed", seat=facts.seat)
    tell("end.no-move", "last-round", see=("end.check",))
    return facts._replace(stage="flow", step="sell", is_ending=True)
