"""Step 1 of a turn: the drawn tile, the held tile, and rivals' answers to them."""

from functools import cache
from typing import NamedTuple

from toolkit.catalog.karesansui.components import CELLS, MOST_VIRTUE, orientations
from toolkit.catalog.karesansui.rules.placement import Objection, tile_sites
from toolkit.catalog.karesansui.scoring import broken_edges
from toolkit.catalog.karesansui.state import Facts, Stage, cell_place
from toolkit.language.formatting import seat_name
from toolkit.model.events import Narrator
from toolkit.model.tuples import without

THEFT_PRICE = 2
GIFT_REWARD = 2


def start_turn(facts: Facts, seat: int, tell: Narrator | None) -> Facts:
    is_full = facts.players[seat].is_full
    if is_full and all(player.is_full for player in facts.players):
        if tell:
            tell("end.all", "ended", reveals=True)
        return facts._replace(turn=0, stage="over")
    if is_full:
        if tell:
            tell("end.full", "skips", routine=True, seat=seat)
        return facts._replace(turn=seat, stage="rest")
    return ready_to_draw(facts._replace(turn=seat, stage="draw"), tell)


def ready_to_draw(facts: Facts, tell: Narrator | None) -> Facts:
    if facts.pile:
        return facts
    if tell:
        tell("tile.reshuffle", "done", "pile", count=len(facts.discards))
    return facts._replace(pile=facts.discards, discards=())


def draw(facts: Facts, tile: str, tell: Narrator | None) -> Facts:
    if tell:
        tell("tile.draw", "drawn", "hand", routine=True, seat=facts.turn, tile=tile)
    return facts._replace(pile=without(facts.pile, tile), drawn=tile, stage="choose")


# Choosing


class Situation(NamedTuple):
    """All that decides what may be done with the drawn tile."""

    stage: Stage
    is_closing: bool
    rivals: tuple[int, ...]
    declined: tuple[int, ...]
    has_virtue: bool
    holds_a_tile: bool


def _situation(facts: Facts) -> Situation:
    player = facts.player
    has = bool(player.virtue), bool(player.held)
    return Situation(facts.stage, facts.is_closing, facts.rivals, facts.declined, *has)


def choices(facts: Facts) -> list[str]:
    return list(_choices(_situation(facts)))


@cache
def _choices(now: Situation) -> list[str]:
    gifts = [f"give {seat_name(seat)}" for seat in sorted(now.rivals)]
    moves = ["place", "place held", *gifts, "discard", "store"]
    return [move for move in moves if not _against(now, move)]


def against_choice(facts: Facts, move: str) -> Objection | None:
    return _against(_situation(facts), move)


def _against(now: Situation, move: str) -> Objection | None:
    verb, _, word = move.partition(" ")
    if verb in ("give", "discard") and now.stage == "after-held":
        return Objection("store.use", "only-place-or-store")
    if verb in ("give", "discard") and now.is_closing:
        return Objection("end.closing", "refused")
    if verb == "give" and seat_of(word) not in now.rivals:
        return Objection("give.offer", "no-rival")
    if verb == "give" and seat_of(word) in now.declined:
        return Objection("give.offer", "twice")
    if verb == "discard" and not now.has_virtue:
        return Objection("discard.cost", "refused")
    if verb == "store" and now.holds_a_tile:
        return Objection("store.one", "refused")
    if move == "place held" and not now.holds_a_tile:
        return Objection("store.use", "none-held")
    return None


def seat_of(name: str) -> int:
    return int(name.removeprefix("P")) - 1


def discard(facts: Facts, tell: Narrator | None) -> Facts:
    if tell:
        tell("discard.cost", "paid", f"virtue:{facts.turn}", goes_to="discards", seat=facts.turn)
    facts = facts.with_discards(facts.drawn).with_virtue(facts.turn, -1)
    return facts._replace(drawn="", declined=(), stage="act")


def store(facts: Facts, tell: Narrator | None, rule: str = "store.one") -> Facts:
    if tell:
        tell(rule, "stored", f"held:{facts.turn}", seat=facts.turn)
    facts = facts.with_player(facts.turn, held=facts.drawn)
    return facts._replace(drawn="", declined=(), stage="act")


def keep_held(facts: Facts, tell: Narrator | None) -> Facts:
    if tell:
        tell("store.use", "kept", routine=True, seat=facts.turn)
    return facts._replace(stage="act")


# Giving


def offer(facts: Facts, rival: int, tell: Narrator | None) -> Facts:
    if tell:
        tell("give.offer", "offered", f"garden:{rival}", routine=True, seat=facts.turn, rival=rival)
    return facts._replace(stage="offer", asked=rival)


def decline(facts: Facts, tell: Narrator | None) -> Facts:
    if tell:
        tell("give.offer", "declined", seat=facts.turn, rival=facts.actor)
    declined = tuple(sorted((*facts.declined, facts.actor)))
    return facts._replace(stage="choose", asked=None, declined=declined)


def accept(facts: Facts, tell: Narrator | None) -> Facts:
    if tell:
        tell("give.accept", "accepted", f"virtue:{facts.turn}", seat=facts.turn, rival=facts.actor)
    facts = gain_virtue(facts, GIFT_REWARD, tell)
    return facts._replace(stage="lay", placing=facts.drawn, drawn="", declined=())


def gain_virtue(facts: Facts, gain: int, tell: Narrator | None) -> Facts:
    if tell and (lost := facts.player.virtue + gain - MOST_VIRTUE) > 0:
        tell("pieces.virtue", "lost", f"virtue:{facts.turn}", lost=lost)
    return facts.with_virtue(facts.turn, gain)


# Placing and stealing


def declare(facts: Facts, is_held: bool, tell: Narrator | None) -> Facts:
    if is_held:
        facts = facts._replace(placing=facts.player.held).with_player(facts.turn, held="")
    else:
        facts = facts._replace(placing=facts.drawn, drawn="")
    if tell:
        rule = "store.use" if is_held else "tile.draw"
        tell(rule, "declared", routine=True, seat=facts.turn)
    return _ask(facts._replace(declined=()), thieves(facts), tell)


def thieves(facts: Facts) -> list[int]:
    """The rivals who could steal, in the order in which they are asked."""
    if facts.is_closing:
        return []
    able = [seat for seat in facts.rivals if facts.players[seat].virtue >= THEFT_PRICE]
    return sorted(able, key=lambda seat: facts.players[seat].laid)


def _ask(facts: Facts, queue: list[int], tell: Narrator | None) -> Facts:
    if not queue:
        return facts._replace(stage="lay", asked=facts.turn)
    if tell:
        rule = "steal.priority" if len(queue) > 1 else "steal.when"
        tell(rule, "asked", f"virtue:{queue[0]}", routine=True, rival=queue[0], rivals=queue)
    return facts._replace(stage="steal", asked=queue[0])


def allow(facts: Facts, tell: Narrator | None) -> Facts:
    if tell:
        tell("steal.when", "allowed", routine=True, rival=facts.actor)
    queue = thieves(facts)
    return _ask(facts, queue[queue.index(facts.actor) + 1 :], tell)


def steal(facts: Facts, tell: Narrator | None) -> Facts:
    if tell:
        tell("steal.cost", "paid", f"virtue:{facts.actor}", seat=facts.turn, rival=facts.actor)
        tell("steal.lay", "at-once", routine=True, rival=facts.actor)
    return facts.with_virtue(facts.actor, -THEFT_PRICE)._replace(stage="lay")


# Laying


def lay_moves(facts: Facts, tiles: tuple[str, ...]) -> list[str]:
    cells = tile_sites(facts.players[facts.actor])
    return [move for cell in cells for move in _lays(cell, tiles)]


@cache
def _lays(cell: str, tiles: tuple[str, ...]) -> list[str]:
    return [f"lay {cell} {face}" for tile in dict.fromkeys(tiles) for face in orientations(tile)]


def lay_in_garden(facts: Facts, cell: int, face: str, tell: Narrator | None) -> Facts:
    """What holds for every tile that is laid, however it came."""
    seat = facts.actor
    before = facts.players[seat]
    player = before.with_tile(cell, face)
    if tell:
        rule = "place.first" if before.monk is None else "place.adjacent"
        tell(rule, "laid", cell_place(seat, cell), seat=seat, cell=CELLS[cell], face=face)
        if breaks := sum(cell in edge for edge in broken_edges(player.garden)):
            tell("score.breaks", "made", breaks=breaks)
        if player.is_full and not facts.is_closing:
            tell("end.closing", "begun", f"garden:{seat}", seat=seat)
    return facts.replace_player(seat, player)


def lay(facts: Facts, cell: int, face: str, tell: Narrator | None) -> Facts:
    facts = lay_in_garden(facts, cell, face, tell)._replace(placing="", asked=None)
    if facts.drawn and facts.player.is_full:
        return store(facts, tell, rule="store.last")
    if facts.drawn:
        return facts._replace(stage="after-held")
    has_more = facts.player.held and not facts.player.is_full
    return facts._replace(stage="after-drawn" if has_more else "act")
