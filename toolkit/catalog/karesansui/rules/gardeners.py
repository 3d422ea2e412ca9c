"""The nine gardeners. Each is used once, as the action of a turn."""

from collections.abc import Iterable

from toolkit.catalog.karesansui.components import CELLS, MOST_VIRTUE, turned
from toolkit.catalog.karesansui.rules import actions, tiles
from toolkit.catalog.karesansui.rules.placement import Objection, against_stone
from toolkit.catalog.karesansui.settings import Settings
from toolkit.catalog.karesansui.state import Facts, Player, cell_place
from toolkit.language.formatting import seat_name
from toolkit.model.events import Narrator
from toolkit.model.tuples import without

ABBOTS_VIRTUE = 3
DRAWS = {"zenami": 2, "sesshu": 3}
BRING_TILES = (*DRAWS, "collector", "gleaner")


def against_use(settings: Settings, facts: Facts) -> Objection | None:
    player = facts.player
    if not player.gardener or player.gardener_used:
        return Objection("gardener.use", "used" if player.gardener else "none")
    if player.monk is None:
        return Objection("gardener.use", "no-monk")
    if player.gardener in BRING_TILES and player.is_full:
        return Objection("gardener.use", "full")
    if player.gardener == "abbot":
        can_change = player.virtue < MOST_VIRTUE
    else:
        can_change = player.gardener in DRAWS or any(choices(settings, facts))
    return None if can_change else Objection("gardener.use", "no-effect")


def choices(settings: Settings, facts: Facts) -> Iterable[str]:
    """The moves that follow `gardener`, for one whose effect starts with a choice.

    They come one by one, since it is mostly asked only whether there is any.
    """
    player, cells = facts.player, range(len(CELLS))
    match player.gardener:
        case "muso":
            return actions.stone_moves(settings, facts, is_free=True)
        case "rikyu":
            return (f"walk {CELLS[at]}" for at in cells if player.garden[at] and at != player.monk)
        case "collector":
            holders = [seat for seat in sorted(facts.rivals) if facts.players[seat].held]
            return [f"take {seat_name(seat)}" for seat in holders]
        case "mason":
            return (
                f"move {CELLS[start]} {CELLS[end]}"
                for start in cells
                if player.stones[start]
                for end in _places_for(player, start)
            )
        case "raker":
            faces = zip(CELLS, player.garden, strict=True)
            return (f"turn {name}" for name, face in faces if face != turned(face))
        case "gleaner":
            return tiles.lay_moves(facts, facts.discards)
        case _:
            return []


def _places_for(player: Player, start: int) -> list[int]:
    """Where the mason may move a stone."""
    lifted = player.with_stone(start, "")
    return [end for end in range(len(CELLS)) if end != start and not against_stone(lifted, end)]


def against_move(facts: Facts, start: int, end: int) -> Objection | None:
    if not facts.player.stones[start] or start == end:
        return Objection("gardener.mason", "refused", (start,))
    return against_stone(facts.player.with_stone(start, ""), end)


def use(facts: Facts, tell: Narrator | None) -> Facts:
    seat, name = facts.turn, facts.player.gardener
    if tell:
        tell("gardener.use", "shown", f"gardener:{seat}", seat=seat, gardener=name)
        tell(f"gardener.{name}", "effect", seat=seat)
    facts = facts.with_player(seat, gardener_used=True)
    if name == "abbot":
        return actions.end_turn(tiles.gain_virtue(facts, ABBOTS_VIRTUE, tell), tell)
    if name in DRAWS:
        return tiles.ready_to_draw(facts._replace(stage="bring", to_bring=DRAWS[name]), tell)
    return facts._replace(stage="gardener")


def carry_out(settings: Settings, facts: Facts, words: list[str], tell: Narrator | None) -> Facts:
    """Make one of the `choices`."""
    seat, player, rule = facts.turn, facts.player, f"gardener.{facts.player.gardener}"
    if words[0] == "take":
        rival = tiles.seat_of(words[1])
        if tell:
            tell(rule, "taken", f"held:{rival}", seat=seat, rival=rival)
        taken = (facts.players[rival].held,)
        return facts.with_player(rival, held="")._replace(stage="brought", brought=taken)
    if words[0] == "stone":
        return actions.set_stone(facts, words[1], CELLS.index(words[2]), rule, tell)
    cell = CELLS.index(words[1])
    if words[0] == "lay":
        facts = facts._replace(discards=without(facts.discards, settings.box.tile_of(words[2])))
        return actions.end_turn(tiles.lay_in_garden(facts, cell, words[2], tell), tell)
    if tell:
        tell(rule, "done", cell_place(seat, CELLS.index(words[-1])), seat=seat, cell=words[-1])
    if words[0] == "walk":
        return facts.with_player(seat, monk=cell)._replace(stage="act")
    if words[0] == "turn":
        player = player.with_tile(cell, turned(player.garden[cell]))
    else:
        player = player.with_stone(cell, "").with_stone(CELLS.index(words[2]), player.stones[cell])
    return actions.end_turn(facts.replace_player(seat, player), tell)


# The tiles that a gardener brings


def bring(facts: Facts, tile: str, tell: Narrator | None) -> Facts:
    brought = tuple(sorted((*facts.brought, tile)))
    if tell:
        tell("gardener.tiles", "drawn", "hand", routine=True, seat=facts.turn, tiles=brought)
    pile = without(facts.pile, tile)
    facts = facts._replace(pile=pile, brought=brought, to_bring=facts.to_bring - 1)
    return tiles.ready_to_draw(facts, tell) if facts.to_bring else facts._replace(stage="brought")


def brought_moves(facts: Facts) -> list[str]:
    discards = [f"discard {tile}" for tile in dict.fromkeys(facts.brought)]
    return tiles.lay_moves(facts, facts.brought) + discards


def lay_brought(facts: Facts, tile: str, cell: int, face: str, tell: Narrator | None) -> Facts:
    facts = tiles.lay_in_garden(facts, cell, face, tell)
    facts = facts._replace(brought=without(facts.brought, tile))
    if facts.brought and (facts.player.gardener == "sesshu" or facts.player.is_full):
        return discard_brought(facts, facts.brought, tell)
    return facts if facts.brought else actions.end_turn(facts, tell)


def discard_brought(facts: Facts, unwanted: tuple[str, ...], tell: Narrator | None) -> Facts:
    if tell:
        tell("gardener.tiles", "discarded", goes_to="discards", seat=facts.turn, tiles=unwanted)
    for tile in unwanted:
        facts = facts.with_discards(tile)._replace(brought=without(facts.brought, tile))
    return facts if facts.brought else actions.end_turn(facts, tell)
