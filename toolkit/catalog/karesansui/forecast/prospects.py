"""A rough guess at the points that a garden has yet to earn. It guides the greedy bot.

The weights, all in points, were tuned by playing against the random bot.
"""

from collections.abc import Iterator
from functools import lru_cache

from toolkit.catalog.karesansui.components import CELLS, COLUMNS, ROWS, orientations
from toolkit.catalog.karesansui.rules.placement import against_stone
from toolkit.catalog.karesansui.scoring import MEETINGS, Grid, broken_edges, fits, mirrored
from toolkit.catalog.karesansui.settings import Settings
from toolkit.catalog.karesansui.state import Facts, Player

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
    tiles = _of_tiles(player.garden, tuple(settings.box.tiles.items()))
    tiles += HELD_TILE * bool(player.held)
    tiles += BEHIND * (max(laid) - player.laid)
    return tiles + min(1, turns_left / 3) * _of_actions(settings, player)


def _of_actions(settings: Settings, player: Player) -> float:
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
def _of_tiles(garden: Grid, mix: Mix) -> float:
    free = [cell for cell, face in enumerate(garden) if not face]
    guess = sum(FREE_CELL + MISFIT * mean_breaks(sides_of(garden, cell), mix) for cell in free)
    guess += BREAK * len(broken_edges(garden))
    for ready, _ in begun_circles(garden):
        guess += WHIRLS_MEETING[ready]
    for pairs in begun_mirrors(garden):
        guess += MIRRORED_PAIR * pairs
    return guess


def begun_circles(garden: Grid) -> Iterator[tuple[int, int]]:
    """For each circle that can still be finished: its whirls so far, and how many it needs."""
    for corners in MEETINGS.values():
        marks = [garden[cell][corner] for cell, corner in corners if garden[cell]]
        if len(marks) < len(corners) and set(marks) == {"w"}:
            yield len(marks), len(corners)


def begun_mirrors(garden: Grid) -> Iterator[int]:
    """For each unfinished row that can still be mirrored: its matching pairs so far."""
    for left in range(0, len(CELLS), COLUMNS):
        row = garden[left : left + COLUMNS]
        pairs = [a == mirrored(b) for a, b in zip(row[:3], row[::-1], strict=False) if a and b]
        if all(pairs) and not all(row):
            yield len(pairs)


def _edge(face: str, side: int) -> str:
    """The two corners of the top (0), right, bottom or left side, clockwise."""
    return (face * 2)[side : side + 2]


def sides_of(garden: Grid, cell: int) -> tuple[str, ...]:
    """What each side of a tile in this cell would have to match, or "" for nothing."""
    row, column = divmod(cell, COLUMNS)
    around = ((row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1))
    faces = [
        garden[r * COLUMNS + c] if 0 <= r < ROWS and 0 <= c < COLUMNS else "" for r, c in around
    ]
    return tuple(_edge(face, (side + 2) % 4)[::-1] for side, face in enumerate(faces))


@lru_cache(maxsize=20_000)
def mean_breaks(sides: tuple[str, ...], mix: Mix) -> float:
    def breaks(face: str) -> int:
        return sum(wanted not in ("", _edge(face, side)) for side, wanted in enumerate(sides))

    total = sum(copies * min(map(breaks, orientations(tile))) for tile, copies in mix)
    return total / sum(copies for _, copies in mix)
