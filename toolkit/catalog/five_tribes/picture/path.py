"""The move on the board: its path so far, the next drop, and everywhere that it could end."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from toolkit.catalog.five_tribes.components import CELLS, COLOURS, MERCHANT
from toolkit.catalog.five_tribes.forecast.outcomes import outcomes, outcomes_from
from toolkit.catalog.five_tribes.picture import art
from toolkit.catalog.five_tribes.picture.board import HEIGHT, WIDTH, tile_box
from toolkit.catalog.five_tribes.picture.mats import is_face_up
from toolkit.catalog.five_tribes.rules.paths import drop_move, drops, endings
from toolkit.catalog.five_tribes.rules.sowing import under_way
from toolkit.catalog.five_tribes.settings import Settings
from toolkit.catalog.five_tribes.state import Facts
from toolkit.drawing.box import Box
from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.drawing.svg import Canvas, dot, line, placed, rect, tag

TAG_WIDTH, TAG_HEIGHT = 35, 33
TAG_COLOUR = "#2a2118"


class End(NamedTuple):
    meeple: str
    collected: int
    has_camel: bool
    points: int
    may_be_more: bool  # the mover's face-down cards could add to what merchants bring


Ends = dict[int, list[End]]  # by tile


def best_ends(settings: Settings, facts: Facts, canvas: Canvas, start: int | None = None) -> Ends:
    """The best for each tile and colour: of the move under way, or of a take from `start`."""
    has_secrets = bool(facts.player.hand) and not is_face_up(facts, facts.seat, canvas)
    if has_secrets:  # the points must not give the cards away
        facts = facts.with_player(facts.seat, cards=(), drawn=())
    found = outcomes(settings, facts) if start is None else outcomes_from(settings, facts, start)
    best: dict[int, dict[str, End]] = {}
    for each in sorted(found, key=lambda one: (one.points, one.has_camel, one.collected)):
        cell, meeple = each.ending.cell, each.ending.meeple
        may_be_more = has_secrets and meeple == MERCHANT
        end = End(meeple, each.collected, each.has_camel, each.points, may_be_more)
        best.setdefault(cell, {})[meeple] = end
    return {cell: sorted(ends.values()) for cell, ends in sorted(best.items())}


def draw_path(facts: Facts, canvas: Canvas) -> None:
    """It runs under the meeples, with an arrowhead at each edge that it crosses."""
    if not facts.path:
        return
    colour = SEAT_STYLES[facts.seat].colour
    points = [tile_box(cell).middle for cell in facts.path]
    route = "M" + "L".join(f"{x:g} {y:g}" for x, y in points)
    start = dot(*points[0], 13, "#fff") + dot(*points[0], 10, colour)
    arrows = [_arrow(*step, colour) for step in pairwise(facts.path)]
    here = tile_box(facts.at).rect(colour, fill_opacity=0.16)
    road = tag("g", line(route, "#fff", 11), line(route, colour, 7), opacity=0.75)
    canvas.add(art.overlay(here, road, start, *arrows))


def _arrow(start: int, end: int, colour: str) -> str:
    (x, y), (to_x, to_y) = tile_box(start).middle, tile_box(end).middle
    angle = (0 if to_x > x else 180) if y == to_y else (90 if to_y > y else 270)
    head = art.outlined("M-7-11L10 0-7 11Z", colour, "#fff", 2)
    return placed((x + to_x) / 2, (y + to_y) / 2, tag("g", head, transform=f"rotate({angle})"))


def draw_ends(facts: Facts, ends: Ends, canvas: Canvas) -> None:
    for cell, own in ends.items():
        canvas.add(tag("g", *_tags(cell, own, facts.seat, canvas), data_end=CELLS[cell]))


def draw_previews(settings: Settings, facts: Facts, canvas: Canvas) -> None:
    """The ends of each take, shown while its tile is pointed at."""
    for start, name in enumerate(CELLS):
        if canvas.offers(f"take {name}"):
            ends = best_ends(settings, facts, canvas, start)
            tags = [t for cell, own in ends.items() for t in _tags(cell, own, facts.seat, canvas)]
            canvas.ghost(f"take {name}", *tags)


def draw_drops(facts: Facts, ends: Ends, canvas: Canvas) -> None:
    """For each colour in hand, a clear pane over every tile. A wrong one explains itself."""
    if not canvas.is_live:
        return
    for meeple in dict.fromkeys(facts.hand):
        with canvas.when(COLOURS[meeple]):
            for cell, name in enumerate(CELLS):
                move = drop_move(cell, meeple)
                label = canvas.words("label:drop", cell=name, colour=COLOURS[meeple])
                halo = "bl-halo" if canvas.offers(move) else None
                with canvas.place(f"drop:{name}", move, label):
                    canvas.add(tile_box(cell).rect("transparent", class_=halo))
    for cell, meeple in drops(under_way(facts)):
        canvas.ghost(drop_move(cell, meeple), *_next_step(facts, ends, cell, meeple, canvas))


def _next_step(facts: Facts, ends: Ends, cell: int, meeple: str, canvas: Canvas) -> Iterator[str]:
    """The step, and a veil over each end that it would give up."""
    after = under_way(facts).dropped(cell, meeple)
    left = {ending[:2] for ending in endings(after)} if after.hand else {(cell, meeple)}
    for last, own in ends.items():
        for end, box in zip(own, _tag_boxes(last, len(own), canvas), strict=True):
            if (last, end.meeple) not in left:
                yield box.rect(art.PAPER, 5, opacity=0.85)
    yield _arrow(facts.at, cell, SEAT_STYLES[facts.seat].colour)
    x, y, *_ = tile_box(cell)
    yield placed(x + 52, y + 13, dot(0, 0, 26, "#fff"), art.meeple(meeple, canvas), scale=0.65)


def _tag_boxes(cell: int, count: int, canvas: Canvas) -> list[Box]:
    """Along the foot of the tile: one wide tag, or several narrow ones."""
    x, y, *_ = tile_box(cell)
    if count == 1:
        return [Box(x + 2, y + HEIGHT - 28, WIDTH - 4, 26)]
    widest, height = (52, 43) if canvas.is_narrow else (TAG_WIDTH, TAG_HEIGHT)
    width = min(widest, WIDTH / count)
    left, top = x + (WIDTH - count * width) / 2, y + HEIGHT - height
    return [Box(left + at * width, top, width, height) for at in range(count)]


def _tags(cell: int, ends: list[End], seat: int, canvas: Canvas) -> Iterator[str]:
    look = _wide_tag if len(ends) == 1 else _narrow_tag
    for end, box in zip(ends, _tag_boxes(cell, len(ends), canvas), strict=True):
        # The same few tags recur in the previews of thirty takes, so each is drawn once.
        name = "-".join(f"{part:.0f}" for part in (box.width, canvas.is_narrow, seat, *end[1:]))
        shared = canvas.reuse(f"ft-end-{end.meeple}-{name}", look(end, box, seat, canvas))
        yield placed(box.x, box.y, shared)


def _points(end: End) -> str:
    return f"\N{GREATER-THAN OR EQUAL TO}{end.points}" if end.may_be_more else f"{end.points:+}"


def _camel(end: End, x: float, y: float, scale: float, seat: int, canvas: Canvas) -> str:
    disc = dot(0, 0, 18, art.PAPER)
    return placed(x, y, disc, art.camel(seat, canvas), scale=scale) if end.has_camel else ""


def _wide_tag(end: End, box: Box, seat: int, canvas: Canvas) -> str:
    size = 20 if canvas.is_narrow else 18
    return (
        rect(0, 0, box.width, box.height, 7, TAG_COLOUR, stroke="#fff")
        + rect(1, 1, 25, 24, 6, art.PAPER)
        + placed(13.5, 13, art.meeple(end.meeple, canvas), scale=0.54)
        + art.bold(end.collected, 34, 20, size, "#fff", 18)
        + _camel(end, 54, 13, 0.64, seat, canvas)
        + art.bold(_points(end), 98, 20, size, art.GOLD, 34 if end.has_camel else 56, "end")
    )


def _narrow_tag(end: End, box: Box, seat: int, canvas: Canvas) -> str:
    """Four or five must share a tile after a large take, and then the plus sign has no room."""
    _, _, width, height = box
    size = (height - 3) / 2
    points = _points(end) if width >= 2.3 * size else _points(end).removeprefix("+")
    look, scale = art.meeple(end.meeple, canvas), min(0.2 + width / 165, size / 38)
    return (
        rect(0, 0, width, height, 5, TAG_COLOUR, stroke="#fff")
        + rect(1, 1, width - 2, size + 2, 4, art.PAPER)
        + placed(width * 0.31, size / 2 + 2, look, scale=scale)
        + art.bold(end.collected, width * 0.78, size, size, room=width / 3 + 1)
        + _camel(end, width / 2, -7, 0.5, seat, canvas)
        + art.bold(points, width / 2, height - 3, size, art.GOLD, width - 3)
    )
