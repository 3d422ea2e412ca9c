"""The thirty tiles, and what stands on them."""

from collections import Counter
from collections.abc import Container, Iterator
from typing import NamedTuple

from toolkit.catalog.five_tribes.components import CELLS, COLOURS, COLUMNS, FAKIR, ROWS, Tile
from toolkit.catalog.five_tribes.picture import art
from toolkit.catalog.five_tribes.rules.assassins import fakirs_to_reach
from toolkit.catalog.five_tribes.state import NOBODY, Facts, tile_place
from toolkit.drawing.box import Box
from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.drawing.svg import Canvas, piece, placed, rect, round_halo, shape, tag, text

LEFT, TOP = 24, 22
WIDTH, HEIGHT, GAP = 105, 95, 5
GROUT = "#6b4a2b"
IN_A_ROW = 4  # meeples
DUNE = "M2 73Q26 64 52 71T103 68V86Q103 93 96 93H9Q2 93 2 86Z"
TILE_STAGES = ("take", "palm", "palace", "camel", "choose")  # whose move is a click on a tile


class Spot(NamedTuple):
    meeple: str
    x: float
    y: float
    scale: float
    copies: int = 1


def tile_box(cell: int, top: float = TOP) -> Box:
    row, column = divmod(cell, COLUMNS)
    return Box(LEFT + column * (WIDTH + GAP), top + row * (HEIGHT + GAP), WIDTH, HEIGHT)


def draw_tiles(facts: Facts, canvas: Canvas) -> None:
    # Against sand, the bright ring of a pale tile would hardly show.
    size = COLUMNS * (WIDTH + GAP) + GAP, ROWS * (HEIGHT + GAP) + GAP
    canvas.add(rect(LEFT - GAP, TOP - GAP, *size, 11, GROUT), coordinates(canvas, TOP - 2))
    for cell, name in enumerate(CELLS):
        move = label = None
        if facts.stage in TILE_STAGES:
            move = f"{facts.stage} {name}"
            colours = [COLOURS[meeple] for meeple in facts.meeples[cell]]
            label = canvas.words(f"label:{facts.stage}", cell=name, colours=colours)
        with canvas.place(tile_place(cell), move, label):
            canvas.add(*tile(facts, cell, tile_box(cell), canvas))
    for seat in range(len(facts.players)):
        owned = [tile_box(cell) for cell, owner in enumerate(facts.owners) if owner == seat]
        canvas.spotlight(f"camels:{seat}", *(b.halo("none") for b in owned))


def coordinates(canvas: Canvas, top: float) -> str:
    size = 20 if canvas.is_narrow else 17
    names = [art.bold(CELLS[at][0], tile_box(at).middle[0], top - 5, size) for at in range(COLUMNS)]
    for row in range(ROWS):
        names.append(
            art.bold(row + 1, LEFT / 2 - 2, tile_box(row * COLUMNS, top).middle[1] + 6, size)
        )
    return tag("g", *names)


def tile(facts: Facts, cell: int, box: Box, canvas: Canvas) -> list[str]:
    """All but its meeples. The dune of an owned tile has its owner's colour."""
    kind, owner = facts.tiles[cell].kind, facts.owners[cell]
    ground, dune, emblem = art.KINDS[kind]
    rim = art.BLUE if facts.tiles[cell].is_blue else art.RED
    dune, ink = (dune, art.INK) if owner == NOBODY else (SEAT_STYLES[owner].colour, "#fff")
    scenery = shape(DUNE, dune) + placed(17, 16, emblem, scale=0.9)
    if canvas.is_narrow:
        short = canvas.words(f"short:{kind}")
        tight = -1 if short.isascii() else None  # which would part Persian's letters
        name = text(short, box.middle[0], box.y + 89, 20, ink, 100, letter_spacing=tight)
    else:
        name = text(canvas.words.name(kind), box.middle[0], box.y + 88, 14, ink, 94)
    badge = value_badge(facts.tiles[cell], canvas)
    has_two_rows = IN_A_ROW < len(facts.meeples[cell]) <= 2 * IN_A_ROW
    return [
        box.halo(ground, stroke=rim, stroke_width=1.5),
        placed(box.x, box.y, canvas.reuse(f"ft-{kind}-{owner}", scenery)),
        placed(box.x + WIDTH - 15, box.y + 15, badge, scale=1.24 if canvas.is_narrow else 1),
        "" if has_two_rows else name,
        *_holdings(facts, cell, box, canvas),
    ]


def value_badge(tile: Tile, canvas: Canvas) -> str:
    """Blue ones are round and red ones square, since builders must tell them apart."""
    colour, corner = (art.BLUE, 12) if tile.is_blue else (art.RED, 3)
    plate = rect(-12, -11, 24, 23, corner, colour)
    badge = plate + art.bold(tile.value, 0, 6.5, 17 if tile.value < 10 else 16, "#fff")
    return canvas.reuse(f"ft-value-{tile.kind}-{tile.value}", badge)


def _holdings(facts: Facts, cell: int, box: Box, canvas: Canvas) -> Iterator[str]:
    """Palm trees, palaces and the camel: in the middle, or along the top if meeples stand there."""
    buildings = ("palm", art.PALM, facts.palms[cell]), ("palace", art.PALACE, facts.palaces[cell])
    things = [(name, canvas.reuse(f"ft-{name}", look), n) for name, look, n in buildings if n]
    if (owner := facts.owners[cell]) != NOBODY:
        things.append((f"camel-{owner}", art.camel(owner, canvas), 1))
    if facts.meeples[cell]:
        y, pitch = box.y + 16, min(24, 50 / max(1, len(things)))
    else:
        y, pitch = box.y + 48, min(40, 96 / max(1, len(things)))
    for at, (name, look, count) in enumerate(things):
        x, scale = box.x + 54 + pitch * (at - (len(things) - 1) / 2), pitch / 28
        yield piece(name, tile_place(cell), x, y, look, scale)
        if count > 1:
            badge = art.count_badge(count, 0, 0, canvas)
            yield placed(
                x + 8 * scale,
                y + 9 * scale,
                badge,
                scale=1 if canvas.is_narrow else max(0.75, 0.7 * scale),
            )


def standing_room(meeples: str, box: Box, is_tight: bool = False) -> list[Spot]:
    """One or two rows. A crowd that needs more stands as one of each colour, with its number."""
    x, y = box.middle[0], box.y + 46
    if len(meeples) > IN_A_ROW * (1 if is_tight else 2):
        counts = Counter(meeples)
        pitch = min(33, 100 / len(counts))
        return [
            Spot(meeple, x + pitch * (at - (len(counts) - 1) / 2), y - 3, pitch / 42, count)
            for at, (meeple, count) in enumerate(counts.items())
        ]
    across = len(meeples) if len(meeples) <= IN_A_ROW else (len(meeples) + 1) // 2
    rows = [row for row in (meeples[:across], meeples[across:]) if row]
    pitch = 33 if len(meeples) <= 3 else 25
    return [
        Spot(meeple, x + pitch * (at - (len(row) - 1) / 2), y + down, pitch / 41)
        for row, down in zip(rows, (0,) if len(rows) == 1 else (-1, 25), strict=False)
        for at, meeple in enumerate(row)
    ]


def standing(spots: list[Spot], cell: int, canvas: Canvas) -> list[str]:
    parts = []
    for meeple, x, y, scale, copies in spots:
        parts += [piece(meeple, tile_place(cell), x, y, art.meeple(meeple, canvas), scale)] * copies
        if copies > 1:
            parts.append(art.count_badge(copies, x, y + 20 * scale + 5, canvas))
    return parts


def singled_out(
    spots: list[Spot], meeple: str, cell: int, canvas: Canvas, fill: str = "transparent"
) -> list[str]:
    """Those of one colour, each on a disc that can light up."""
    own = [spot for spot in spots if spot.meeple == meeple]
    discs = [round_halo(x, y, 20 * scale, fill) for _, x, y, scale, _ in own]
    return discs + standing(own, cell, canvas)


def draw_meeples(facts: Facts, marked: Container[int], canvas: Canvas) -> None:
    """The `marked` tiles keep their lower part free."""
    crowded = crowded_victims(facts, canvas) if facts.stage == "kill" else []
    for cell, meeples in enumerate(facts.meeples):
        spots = standing_room(meeples, tile_box(cell), cell in marked)
        if facts.stage == "kill":
            _draw_victims(facts, cell, spots, cell in crowded, canvas)
        else:
            canvas.add(art.overlay(*standing(spots, cell, canvas)))


def dim_other_tiles(facts: Facts, canvas: Canvas) -> None:
    """Among thirty bright tiles, a ring alone does not show the few that can be chosen."""
    if canvas.offers_any(f"{facts.stage} "):
        others = [at for at, name in enumerate(CELLS) if not canvas.offers(f"{facts.stage} {name}")]
        veils = [tile_box(cell).rect(art.INK, fill_opacity=0.35) for cell in others]
        canvas.add(art.overlay(*veils))


def crowded_victims(facts: Facts, canvas: Canvas) -> list[int]:
    """A finger cannot hit one meeple of several. It picks their tile, and the tray shows them."""
    return [
        cell
        for cell, meeples in enumerate(facts.meeples)
        if canvas.is_narrow and len(set(meeples)) > 1 and canvas.offers_any(f"kill {CELLS[cell]} ")
    ]


def kill_and_label(facts: Facts, cell: int, meeple: str, canvas: Canvas) -> tuple[str, str]:
    name, colour = CELLS[cell], COLOURS[meeple]
    label = canvas.words("label:kill", cell=name, colour=colour, fakirs=_fakirs_for(facts, cell))
    return f"kill {name} {colour}", label


def _fakirs_for(facts: Facts, cell: int) -> int:
    return 0 if facts.target else fakirs_to_reach(facts, cell)


def _draw_victims(
    facts: Facts, cell: int, spots: list[Spot], is_crowded: bool, canvas: Canvas
) -> None:
    name, box, fakirs = CELLS[cell], tile_box(cell), _fakirs_for(facts, cell)
    colours = dict.fromkeys(facts.meeples[cell])
    if is_crowded:
        with canvas.pick(name, name):
            canvas.add(box.halo("transparent"), *standing(spots, cell, canvas))
    for meeple in () if is_crowded else colours:
        move, label = kill_and_label(facts, cell, meeple, canvas)
        fill = art.GOLD if canvas.offers(move) else "transparent"
        with canvas.place(f"victim:{name}:{COLOURS[meeple]}", move, label):
            if canvas.is_narrow and len(colours) == 1:
                canvas.add(box.rect("transparent"))
            canvas.add(*singled_out(spots, meeple, cell, canvas, fill))
    if fakirs and canvas.offers_any(f"kill {name} "):
        plate = rect(-48, -9, 96, 18, 7, art.PAPER, stroke=art.INK)
        face = placed(-14, 0, art.card(FAKIR, canvas), scale=0.6)
        cost = art.bold(f"\N{MINUS SIGN}{fakirs}", 10, 6.5, 20 if canvas.is_narrow else 16)
        y = box.y + HEIGHT - (10 if len(spots) <= IN_A_ROW else 2)  # clear of a second row
        canvas.add(art.overlay(placed(box.middle[0], y, plate, face, cost)))
