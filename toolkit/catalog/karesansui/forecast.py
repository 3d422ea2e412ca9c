"""Guesses at the points to come: `prospects` for the greedy bot, and `signs` for searches."""

from collections import Counter
from collections.abc import Hashable, Iterator
from functools import cache, lru_cache

from toolkit.catalog.karesansui.components import CELLS, COLUMNS, ROWS, STONES, orientations
from toolkit.catalog.karesansui.rules.actions import supply
from toolkit.catalog.karesansui.rules.placement import against_stone, tile_sites
from toolkit.catalog.karesansui.scoring import (
    MEETINGS,
    RECTANGLES,
    Grid,
    broken_edges,
    fits,
    mirrored,
    sand,
    stone_features,
    tile_features,
)
from toolkit.catalog.karesansui.settings import Settings
from toolkit.catalog.karesansui.state import Facts, Player
from toolkit.model.tuples import replaced

PLENTY_OF_TURNS = 5
TURNS_PER_STONE = 3
NEED_TILES = ("misfits", "best-fit", "whirls-", "mirror-2")  # signs that change as the end nears
TOPICS = {
    "virtue": ("virtue-", "can-discard", "can-steal"),
    "gardener": ("gardener-",),
    "card": ("card-",),
    "stones": ("stones", "kinds-missing", "pattern-", "room-in-column", "room-for-stones"),
    "circles": ("whirls-",),
    "symmetry": ("mirror-",),
    "fit": ("misfits", "best-fit", "open-edges", "unbroken", "room-for-sand"),
    "tiles": ("free-cells", "behind", "held-tile", "to-move"),
}

# The weights of `prospects`, in points. They were tuned by playing against the random bot.
VIRTUE = (0, 1.0, 1.8, 2.5, 3.2, 3.9, 4.1)
GARDENER = 2.0
STONE = 1.5  # for the pairs and diagonals that it may join
ROOM_FOR_A_STONE = 1.5
CARD = 0.6  # of its points, times the share of it that is built
FREE_CELL = -0.5  # so that a bot does not wait for ever for a perfect tile
MISFIT = -1.0  # for each break that a random tile would make in a free cell
BREAK = -2.0  # on top of its cost, since waiting for a better tile usually pays
BEHIND = -1.0  # for each tile that the closing phase would force on the garden
HELD_TILE = -0.3
WHIRLS_MEETING = (0, 0, 1.0, 3.0)  # by how many of a circle's quarters lie ready
MIRRORED_PAIR = 0.7

Mix = tuple[tuple[str, int], ...]


def prospects(settings: Settings, facts: Facts, seat: int) -> float:
    if facts.stage == "over":
        return 0
    player = facts.players[seat]
    laid = [each.laid for each in facts.players]
    turns_left = len(CELLS) - min(laid)
    tiles = _tile_prospects(player.garden, tuple(settings.box.tiles.items()))
    tiles += HELD_TILE * bool(player.held)
    tiles += BEHIND * (max(laid) - player.laid)
    return tiles + min(1, turns_left / 3) * _action_prospects(settings, player)


def _action_prospects(settings: Settings, player: Player) -> float:
    guess = VIRTUE[player.virtue] + GARDENER * (not player.gardener_used)
    guess += STONE * (len(CELLS) - player.stones.count(""))
    if player.monk is not None:
        column = range(player.monk % COLUMNS, len(CELLS), COLUMNS)
        guess += ROOM_FOR_A_STONE * any(not against_stone(player, cell) for cell in column)
    if player.card in settings.box.cards:
        card = settings.box.cards[player.card]
        wanted = card.wanted().items()
        placed = sum([fits(kind, player.stones[cell]) for cell, kind in wanted])
        is_spoilt = placed < sum([bool(player.stones[cell]) for cell, _ in wanted])
        if placed < len(wanted) and not is_spoilt:
            guess += CARD * card.points * placed / len(wanted)
    return guess


@lru_cache(maxsize=20_000)
def _tile_prospects(garden: Grid, mix: Mix) -> float:
    free = [cell for cell, face in enumerate(garden) if not face]
    guess = sum(FREE_CELL + MISFIT * _mean_breaks(_sides_of(garden, cell), mix) for cell in free)
    guess += BREAK * len(broken_edges(garden))
    for ready, _ in _begun_circles(garden):
        guess += WHIRLS_MEETING[ready]
    for pairs in _begun_mirrors(garden):
        guess += MIRRORED_PAIR * pairs
    return guess


def _begun_circles(garden: Grid) -> Iterator[tuple[int, int]]:
    """For each circle that can still be finished: its whirls so far, and how many it needs."""
    for corners in MEETINGS.values():
        marks = [garden[cell][corner] for cell, corner in corners if garden[cell]]
        if len(marks) < len(corners) and set(marks) == {"w"}:
            yield len(marks), len(corners)


def _begun_mirrors(garden: Grid) -> Iterator[int]:
    """For each unfinished row that can still be mirrored: its matching pairs so far."""
    for left in range(0, len(CELLS), COLUMNS):
        row = garden[left : left + COLUMNS]
        pairs = [a == mirrored(b) for a, b in zip(row[:3], row[::-1], strict=False) if a and b]
        if all(pairs) and not all(row):
            yield len(pairs)


def _edge(face: str, side: int) -> str:
    """The two corners of the top (0), right, bottom or left side, clockwise."""
    return (face * 2)[side : side + 2]


def _sides_of(garden: Grid, cell: int) -> tuple[str, ...]:
    """What each side of a tile in this cell would have to match, or "" for nothing."""
    return _facing(*["" if other is None else garden[other] for other in _around(cell)])


@cache
def _around(cell: int) -> list[int | None]:
    row, column = divmod(cell, COLUMNS)
    around = ((row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1))
    return [r * COLUMNS + c if 0 <= r < ROWS and 0 <= c < COLUMNS else None for r, c in around]


@lru_cache(maxsize=20_000)
def _facing(*faces: str) -> tuple[str, ...]:
    return tuple(_edge(face, (side + 2) % 4)[::-1] for side, face in enumerate(faces))


@lru_cache(maxsize=20_000)
def _mean_breaks(sides: tuple[str, ...], mix: Mix) -> float:
    def breaks(face: str) -> int:
        return sum(wanted not in ("", _edge(face, side)) for side, wanted in enumerate(sides))

    total = sum(copies * min(map(breaks, orientations(tile))) for tile, copies in mix)
    return total / sum(copies for _, copies in mix)


def signs(settings: Settings, facts: Facts, seat: int) -> dict[str, float]:
    player = facts.players[seat]
    laid = [each.laid for each in facts.players]
    turns_left = len(CELLS) - min(laid)
    time = min(turns_left, PLENTY_OF_TURNS) / PLENTY_OF_TURNS
    is_building = not facts.is_closing
    late = max(0, 1 - (len(CELLS) - max(laid)) / PLENTY_OF_TURNS)  # soon no tile can be refused
    tiles = _tile_signs(player.garden, tuple(settings.box.tiles.items()))
    found = {
        **tiles,
        **{f"{name}-at-last": late * tiles[name] for name in tiles if name.startswith(NEED_TILES)},
        "to-move": seat == facts.turn,
        "behind": max(laid) - player.laid,
        "virtue-early": min(player.virtue, 4) * turns_left / len(CELLS),
        "held-tile": bool(player.held) and not player.is_full,
        "can-discard": is_building and not player.is_full and player.virtue > 0,
        "can-steal": is_building and player.virtue >= 2,
        "virtue-at-last": player.virtue * (1 - time),
        "kinds-missing": time * len(set(STONES) - set(player.stones)),
        **_card_signs(settings, player, turns_left),
    }
    if player.held and not player.is_full and player.laid:
        found["held-tile-gain"] = _held_gain(player.garden, player.held)
    for least in range(1, player.virtue + 1):
        found[f"virtue-{least}"] = time
    if player.gardener and not player.gardener_used:
        found[f"gardener-{player.gardener}"] = time
    if supply(settings, facts, "boat") > 0 and "boat" not in player.stones:
        price = settings.box.stones["boat"].price
        found["virtue-for-boat"] = (player.virtue + turns_left > price) * min(player.virtue, price)
    if player.monk is not None:
        here, beside, anywhere, room = _sites(player.garden, player.stones, player.monk % COLUMNS)
        found |= {
            "room-in-column": time * (here >= 0),
            "pattern-in-column": max(here, 0) * (1 + min(player.virtue, 1)) / 2,
            "pattern-in-next-column": time * max(beside, 0),
            "pattern-anywhere": time * max(anywhere, 0),
            "room-for-stones": time * min(room, 4),
            "stones": min(turns_left, 10) / 10 * (len(CELLS) - player.stones.count("")),
        }
    return found


@lru_cache(maxsize=20_000)
def _held_gain(garden: Grid, tile: str) -> float:
    """The most that it would score if it were laid now, or 0."""
    sites = map(CELLS.index, tile_sites(Player(garden, monk=0)))
    after = [replaced(garden, cell, face) for cell in sites for face in orientations(tile)]
    return max(0, max(map(_tile_points, after)) - _tile_points(garden))


def _tile_points(garden: Grid) -> int:
    return sum([each.points for found in tile_features(garden).values() for each in found])


def outlook(facts: Facts, seat: int) -> Hashable:
    """Of the rivals, `signs` asks only how far they have got and how many boats they have."""
    players = facts.players
    rivals = [(each.garden.count(""), each.stones.count("boat")) for each in players]
    return players[seat], seat == facts.turn, *rivals


def share_left(facts: Facts) -> float:
    """The game ends when the emptiest garden is full."""
    return 1 - min(player.laid for player in facts.players) / len(CELLS)


def _card_signs(settings: Settings, player: Player, turns_left: int) -> dict[str, float]:
    if player.card not in settings.box.cards:
        return {}
    card = settings.box.cards[player.card]
    wanted = card.wanted()
    missing = [cell for cell, kind in wanted.items() if not fits(kind, player.stones[cell])]
    if not missing or any(player.stones[cell] for cell in missing):
        return {}
    blocked = sum([bool(player.garden[cell] and against_stone(player, cell)) for cell in missing])
    hope = card.points * min(1, turns_left / (TURNS_PER_STONE * len(missing))) / (1 + 3 * blocked)
    in_column = player.monk is not None and player.monk % COLUMNS in [c % COLUMNS for c in missing]
    return {f"card-needs-{min(len(missing), 4)}": hope, "card-in-column": hope * in_column}


@lru_cache(maxsize=20_000)
def _sites(garden: Grid, stones: Grid, column: int) -> tuple[int, int, int, int]:
    """The most that a stone could earn by its place: in this column, in the next, and anywhere.

    It is -1 where there is no room. Last comes the number of places.
    """
    player, gains = Player(garden, stones), _gains(stones)
    sites = [cell for cell in range(len(CELLS)) if not against_stone(player, cell)]
    here, beside, anywhere = (
        max([gains[cell] for cell in sites if abs(cell % COLUMNS - column) in away], default=-1)
        for away in ([0], [1], range(COLUMNS))
    )
    return here, beside, anywhere, len(sites)


@lru_cache(maxsize=20_000)
def _gains(stones: Grid) -> list[int]:
    now = _pattern_points(stones)
    return [max(0, _pattern_points(replaced(stones, c, "flat")) - now) for c in range(len(CELLS))]


def _pattern_points(stones: Grid) -> int:
    found = stone_features(stones)
    return sum(each.points for rule in ("score.knight", "score.diagonal") for each in found[rule])


@lru_cache(maxsize=20_000)
def _tile_signs(garden: Grid, mix: Mix) -> dict[str, float]:
    free = [cell for cell, face in enumerate(garden) if not face]
    begun = [f"whirls-{ready}-of-{needed}" for ready, needed in _begun_circles(garden)]
    begun += [f"mirror-{pairs}-of-3" for pairs in _begun_mirrors(garden)]
    found: dict[str, float] = dict(Counter(begun))
    if not free:
        return found
    sides = [_sides_of(garden, cell) for cell in free]
    misfits = [_mean_breaks(each, mix) for each in sides]
    open_to_sand = {cell for cell, face in enumerate(garden) if "m" not in face}
    room = next((len(cells) for cells in RECTANGLES if open_to_sand.issuperset(cells)), 0)
    is_unbroken = not broken_edges(garden)
    return found | {
        "free-cells": len(free),
        "open-edges": sum([bool(side) for each in sides for side in each]),
        "misfits": sum(misfits),
        "best-fit": min([misfits[at] for at, each in enumerate(sides) if any(each)], default=0),
        "unbroken": is_unbroken,
        "unbroken-and-late": is_unbroken * (1 - len(free) / len(CELLS)),
        "room-for-sand": room - sum(each.points for each in sand(garden)),
    }
