"""Gardens for P1 to start from, with a pattern that random play would seldom build, or nearly."""

from random import Random

from toolkit.catalog.karesansui.components import CELLS, NEIGHBOURS, STONES, Components, turned
from toolkit.catalog.karesansui.scoring import mirrored
from toolkit.catalog.karesansui.state import EMPTY, Facts
from toolkit.model.tuples import without

SPOILT = 0.4  # the share of patterns that just miss

WHIRLS = (
    "ssws sssw swss wsss - swss wsss",  # a whole circle, and half a one on the border
    "ssws sssw ssss - - swss wsss ssss",
    "swss wsss ssws sssw - sssw ssss ssws sssw",  # only the half on the border counts
    "sssw ssws sssw - - wsss swss wsss",
)
PATTERNS = {
    "score.kinds": ("any a1, any c1, any b3, any e2", "any a2, any c3, any d1"),
    "score.knight": ("any a1, any c2", "any b1, any c3, any e2", "any a3, any b1, any d1, any e3"),
    "score.diagonal": ("any a1, any b2, any c3", "any e1, any d2, any c3, any b2, any a1"),
    "score.triad": ("small a1, large b1, small c1", "large c1, large d1, small e1"),
    "score.horai": ("large a1", "large e1"),
    "score.boat": ("boat b2", "boat d1", "boat c3"),
    "score.garden": (),  # it is on the player's card
}


def with_mirrored_rows(box: Components, facts: Facts, rng: Random) -> Facts:
    """A row that just misses has a tile that is copied or turned, where it should be mirrored."""
    sides, faces = rng.sample(["ssss", "wsss", "swss", "msss", "smss", "mmss"], 4), []
    for _ in range(rng.choice([1, 2])):
        left = [sides.pop(), sides.pop()]
        right = [mirrored(face) for face in reversed(left)]
        if rng.random() < SPOILT:
            at = rng.randrange(2)
            right[at] = rng.choice([left[1 - at], turned(right[at])])
        faces += [*left, rng.choice(["ssss", "mmss", "mmmm"]), *right]
    return _with_tiles(box, facts, 0, faces)


def with_whirls(box: Components, facts: Facts, rng: Random) -> Facts:
    faces = [face.strip("-") for face in rng.choice(WHIRLS).split()]
    if rng.random() < SPOILT:
        at = rng.randrange(len(faces))
        faces[at] = turned(faces[at])
    return _with_tiles(box, facts, 0, faces)


def with_stones(box: Components, facts: Facts, rule: str, rng: Random) -> Facts:
    """Both gardens are full, or nearly, so that the game is soon over."""
    card = box.cards[facts.players[0].card]
    pattern = rng.choice(PATTERNS[rule]).split(", ") if PATTERNS[rule] else card.stones
    wanted = {CELLS.index(cell): kind for kind, cell in map(str.split, pattern)}
    if rng.random() < SPOILT:
        cell = rng.choice(list(wanted))
        kind = wanted.pop(cell)
        if kind not in ("any", "boat") and rng.random() < 0.5:
            wanted[cell] = "any"
        else:
            wanted[rng.choice(NEIGHBOURS[cell])] = kind
    wanted.setdefault(rng.randrange(len(CELLS)), "any")  # a stray one
    supply: list[str] = [kind for kind in STONES for _ in range(box.stones[kind].supply[0])]
    rng.shuffle(supply)
    for kind in (each for each in wanted.values() if each != "any"):
        supply.remove(kind)
    stones = [wanted.get(cell, "") for cell in range(len(CELLS))]
    stones = [supply.pop() if kind == "any" else kind for kind in stones]

    pile, faces = rng.sample(facts.pile, len(facts.pile)), []
    for cell in range(len(CELLS)):
        needs_moss = stones[cell] and any(stones[other] for other in NEIGHBOURS[cell])
        faces.append(next(tile for tile in pile if "m" in tile or not needs_moss))
        pile.remove(faces[-1])
    facts = _with_tiles(box, facts, 1, pile[: len(CELLS) - 1])
    facts = _with_tiles(box, facts, 0, faces).with_player(0, stones=tuple(stones))
    return facts._replace(stage="rest")


def _with_tiles(box: Components, facts: Facts, seat: int, faces: list[str]) -> Facts:
    pile = facts.pile
    for face in filter(None, faces):
        pile = without(pile, box.tile_of(face))
    garden = (*faces, *EMPTY[len(faces) :])
    return facts.with_player(seat, garden=garden, monk=0)._replace(pile=pile, stage="act")
