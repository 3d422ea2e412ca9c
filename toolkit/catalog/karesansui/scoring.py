"""The score of a garden, as the features that earn it. It takes any tiles and stones at all."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement, product
from operator import attrgetter
from typing import Literal, NamedTuple

from toolkit.catalog.karesansui.components import CELLS, COLUMNS, ROWS
from toolkit.catalog.karesansui.settings import Settings
from toolkit.catalog.karesansui.state import Player

Grid = tuple[str, ...]  # a face or a stone for each cell, or ""

TOP_LEFT, TOP_RIGHT, BOTTOM_RIGHT, BOTTOM_LEFT = range(4)
ALL_CELLS = tuple(range(len(CELLS)))


class Feature(NamedTuple):
    """Something that scores, and where it is."""

    points: int
    shape: Literal["tiles", "edge", "circle", "stones"]
    cells: tuple[int, ...]
    corner: tuple[int, int] = (0, 0)  # of a circle: how many columns and rows from the top left


def _block(top: int, bottom: int, left: int, right: int) -> tuple[int, ...]:
    rows, columns = range(top, bottom + 1), range(left, right + 1)
    return tuple(row * COLUMNS + column for row in rows for column in columns)


_SPANS = [combinations_with_replacement(range(length), 2) for length in (ROWS, COLUMNS)]
RECTANGLES = [_block(*rows, *columns) for rows, columns in product(*_SPANS)]
RECTANGLES.sort(key=len, reverse=True)
DIAGONALS = [(left, left + 6, left + 12) for left in range(3)]
DIAGONALS += [(right, right + 4, right + 8) for right in range(2, 5)]


_points = attrgetter("points")


def features(settings: Settings, player: Player) -> dict[str, list[Feature]]:
    garden, stones = player.garden, player.stones
    return {
        **tile_features(garden),
        **stone_features(stones),
        "score.horai": horai(garden, stones, settings.box.horai_points),
        "score.boat": boats(garden, stones, settings.box.boat_points),
        "score.garden": famous_garden(settings, player),
    }


def score_sheet(settings: Settings, player: Player) -> dict[str, int]:
    by_rule = features(settings, player).items()
    return {rule: sum(map(_points, found)) if found else 0 for rule, found in by_rule}


# A search scores the same tiles with many stones, and the same stones with many tiles.


@lru_cache(maxsize=20_000)
def tile_features(garden: Grid) -> dict[str, list[Feature]]:
    return {
        "score.sand": sand(garden),
        "score.moss": [Feature(2, "tiles", (cell,)) for cell in ALL_CELLS if "m" in garden[cell]],
        "score.symmetry": symmetry(garden),
        "score.circles": list(circles(garden)),
        "score.breaks": breaks(garden),
    }


@lru_cache(maxsize=20_000)
def stone_features(stones: Grid) -> dict[str, list[Feature]]:
    diagonals = [line for line in DIAGONALS if all(stones[cell] for cell in line)]
    kinds = [kind for kind in dict.fromkeys(stones) if kind]
    return {
        "score.kinds": [Feature(2, "stones", (stones.index(kind),)) for kind in kinds],
        "score.knight": [Feature(5, "stones", pair) for pair in most_apart(knight_pairs(stones))],
        "score.diagonal": [Feature(7, "stones", line) for line in most_apart(diagonals)],
        "score.triad": triad(stones),
    }


def sand(garden: Grid) -> list[Feature]:
    bare = {cell for cell, face in enumerate(garden) if face and "m" not in face}
    largest = next((cells for cells in RECTANGLES if bare.issuperset(cells)), None)
    return [Feature(len(largest), "tiles", largest)] if largest else []


def mirrored(face: str) -> str:
    """
    >>> mirrored("wsms")
    'swsm'
    """
    return face[1::-1] + face[:1:-1]


def symmetry(garden: Grid) -> list[Feature]:
    rows = [_block(row, row, 0, COLUMNS - 1) for row in range(ROWS)]
    return [Feature(5, "tiles", row) for row in rows if _is_symmetric([garden[at] for at in row])]


def _is_symmetric(faces: list[str]) -> bool:
    return all(faces) and faces == [mirrored(face) for face in reversed(faces)]


def _meeting(x: int, y: int) -> list[tuple[int, int]]:
    """The cells that touch a point of the grid, each with the corner by which it does."""
    around = (
        (x - 1, y - 1, BOTTOM_RIGHT),
        (x, y - 1, BOTTOM_LEFT),
        (x - 1, y, TOP_RIGHT),
        (x, y, TOP_LEFT),
    )
    return [
        (row * COLUMNS + column, corner)
        for column, row, corner in around
        if 0 <= column < COLUMNS and 0 <= row < ROWS
    ]


MEETINGS = {(x, y): _meeting(x, y) for y in range(ROWS + 1) for x in range(COLUMNS + 1)}


@cache
def _whirls_of(face: str) -> list[int]:
    return [at for at, corner in enumerate(face) if corner == "w"]


def circles(garden: Grid) -> Iterator[Feature]:
    whirls = {(cell, at) for cell, face in enumerate(garden) for at in _whirls_of(face)}
    for point, corners in MEETINGS.items():
        if len(corners) > 1 and whirls.issuperset(corners):
            points = 8 if len(corners) == 4 else 2
            yield Feature(points, "circle", tuple(cell for cell, _ in corners), point)


def broken_edges(garden: Grid) -> list[tuple[int, int]]:
    edges = []
    for cell, face in enumerate(garden):
        if not face:
            continue
        right = garden[cell + 1] if (cell + 1) % COLUMNS else ""
        below = garden[cell + COLUMNS] if cell + COLUMNS < len(CELLS) else ""
        if right and face[TOP_RIGHT] + face[BOTTOM_RIGHT] != right[TOP_LEFT] + right[BOTTOM_LEFT]:
            edges.append((cell, cell + 1))
        if below and face[BOTTOM_LEFT] + face[BOTTOM_RIGHT] != below[TOP_LEFT] + below[TOP_RIGHT]:
            edges.append((cell, cell + COLUMNS))
    return edges


def breaks(garden: Grid) -> list[Feature]:
    edges = broken_edges(garden)
    if all(garden) and not edges:
        return [Feature(7, "tiles", ALL_CELLS)]
    return [Feature(-2, "edge", edge) for edge in edges]


def knight_pairs(stones: Grid) -> list[tuple[int, ...]]:
    pairs: list[tuple[int, ...]] = []
    for first, second in combinations([cell for cell in ALL_CELLS if stones[cell]], 2):
        top, bottom = first // COLUMNS, second // COLUMNS
        left, right = sorted((first % COLUMNS, second % COLUMNS))
        is_leap = {bottom - top, right - left} == {1, 2}
        if is_leap and sum(bool(stones[cell]) for cell in _block(top, bottom, left, right)) == 2:
            pairs.append((first, second))
    return pairs


def most_apart(groups: Sequence[tuple[int, ...]]) -> list[tuple[int, ...]]:
    """As many of the groups as can be had without using a stone twice.

    >>> most_apart([(1, 2), (0, 1), (2, 3)])
    [(0, 1), (2, 3)]
    """
    if not groups:
        return []
    first, *others = groups
    with_it = [first, *most_apart([group for group in others if set(group).isdisjoint(first)])]
    return max(with_it, most_apart(others), key=len)


def triad(stones: Grid) -> list[Feature]:
    for middle in range(1, COLUMNS - 1):
        sides = {stones[middle - 1], stones[middle + 1]}
        if stones[middle] == "large" and sides <= {"small", "large"}:
            return [Feature(15, "stones", (middle - 1, middle, middle + 1))]
    return []


def horai(garden: Grid, stones: Grid, points: int) -> list[Feature]:
    for cell in (0, COLUMNS - 1):
        if stones[cell] == "large" and "m" in garden[cell]:
            return [Feature(points, "stones", (cell,))]
    return []


def boats(garden: Grid, stones: Grid, points: int) -> list[Feature]:
    if "boat" not in stones:
        return []
    afloat = [cell for cell in ALL_CELLS if garden[cell] and "m" not in garden[cell]]
    return [Feature(points, "stones", (cell,)) for cell in afloat if stones[cell] == "boat"]


def fits(wanted: str, stone: str) -> bool:
    return bool(stone) and wanted in ("any", stone)


def famous_garden(settings: Settings, player: Player) -> list[Feature]:
    if player.card not in settings.box.cards:  # there is none, or the viewer does not know it
        return []
    card = settings.box.cards[player.card]
    wanted = card.wanted()
    is_built = all(fits(kind, player.stones[cell]) for cell, kind in wanted.items())
    return [Feature(card.points, "stones", tuple(wanted))] if is_built else []
