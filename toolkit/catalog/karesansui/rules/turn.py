"""Karesansui's moves: which there are, which are legal, and which rule carries each out."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import product

from toolkit.catalog.karesansui.components import CELLS, FACES, MOST_PLAYERS, STONES
from toolkit.catalog.karesansui.rules import actions, gardeners, tiles
from toolkit.catalog.karesansui.settings import Settings
from toolkit.catalog.karesansui.state import Facts
from toolkit.language.formatting import seat_name
from toolkit.model.events import Narrator
from toolkit.model.tuples import draws_from, odds_of

ONE_WORD: dict[str, Callable[[Facts, Narrator | None], Facts]] = {
    "discard": tiles.discard,
    "store": tiles.store,
    "done": tiles.keep_held,
    "steal": tiles.steal,
    "allow": tiles.allow,
    "accept": tiles.accept,
    "decline": tiles.decline,
    "meditate": actions.meditate,
    "stay": actions.stay,
    "gardener": gardeners.use,
}


def all_moves() -> Iterator[str]:
    seats = [seat_name(seat) for seat in range(MOST_PLAYERS)]
    yield from ("place", "place held", *ONE_WORD)
    for parts in (
        (["give", "take"], seats),
        (["draw", "discard"], FACES),
        (["lay"], CELLS, FACES),
        (["walk", "turn"], CELLS),
        (["stone"], STONES, CELLS),
        (["move"], CELLS, CELLS),
    ):
        yield from map(" ".join, product(*parts))


def moves(settings: Settings, facts: Facts) -> list[str]:
    match facts.stage:
        case "draw" | "bring":
            return draws_from("draw", facts.pile)
        case "choose" | "after-held":
            return tiles.choices(facts)
        case "offer":
            return ["accept", "decline"]
        case "steal":
            return ["steal", "allow"]
        case "lay":
            return tiles.lay_moves(facts, (facts.placing,))
        case "after-drawn":
            return ["place held", "done"]
        case "act" | "rest":
            gardener = [] if gardeners.against_use(settings, facts) else ["gardener"]
            stones = actions.stone_moves(settings, facts)
            return ["meditate", *actions.walk_moves(facts), *stones, *gardener]
        case "bonus":
            return [*actions.walk_moves(facts), "stay"]
        case "gardener":
            return list(gardeners.choices(settings, facts))
        case "brought":
            return gardeners.brought_moves(facts)
        case "over":
            return []


def odds(facts: Facts) -> dict[str, Fraction]:
    return odds_of("draw", facts.pile)


def play(settings: Settings, facts: Facts, move: str, tell: Narrator | None) -> Facts:
    if move in ONE_WORD:
        return ONE_WORD[move](facts, tell)
    words = move.split()
    if facts.stage == "gardener":
        return gardeners.carry_out(settings, facts, words, tell)
    match words:
        case ["draw", tile]:
            return (tiles.draw if facts.stage == "draw" else gardeners.bring)(facts, tile, tell)
        case ["give", rival]:
            return tiles.offer(facts, tiles.seat_of(rival), tell)
        case ["lay", cell, face] if facts.stage == "lay":
            return tiles.lay(facts, CELLS.index(cell), face, tell)
        case ["lay", cell, face]:
            tile = settings.box.tile_of(face)
            return gardeners.lay_brought(facts, tile, CELLS.index(cell), face, tell)
        case ["discard", tile]:
            return gardeners.discard_brought(facts, (tile,), tell)
        case ["walk", cell]:
            return actions.walk(facts, CELLS.index(cell), tell)
        case ["stone", kind, cell]:
            return actions.buy_stone(facts, kind, CELLS.index(cell), tell)
        case _:
            return tiles.declare(facts, move == "place held", tell)
