"""The picture of the workshop: a garden, and every tile and stone to put in it."""

from math import ceil

from toolkit.catalog.karesansui.components import CELLS, COLUMNS, FACES, ROWS, orientations, turned
from toolkit.catalog.karesansui.picture import art
from toolkit.catalog.karesansui.picture.cards import garden_card
from toolkit.catalog.karesansui.picture.click_targets import Targets
from toolkit.catalog.karesansui.picture.garden import FRAME, Layout, draw_garden
from toolkit.catalog.karesansui.picture.tile_art import HEIGHT, WIDTH, tile
from toolkit.catalog.karesansui.picture.tray import tile_rim
from toolkit.catalog.karesansui.settings import Settings
from toolkit.catalog.karesansui.state import GardenDraft
from toolkit.drawing.box import Box
from toolkit.drawing.column import Column
from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.drawing.svg import Canvas, bold, line, placed, text
from toolkit.language.messages import Messages

SIDE_X = 714
TILES_TOP, TILES_PER_ROW, NARROW_TILES_PER_ROW = 300, 8, 6

OTHER_TOOLS = {
    **art.STONES,
    "monk": art.monk(SEAT_STYLES[0].colour),
    "clear": line("M-15-15L15 15M15-15L-15 15", art.VERMILION, 6),
}


def draw_workshop(settings: Settings, draft: GardenDraft, canvas: Canvas) -> None:
    """A still picture shows the garden alone."""
    if not canvas.is_live:
        canvas.width, canvas.height = COLUMNS * WIDTH + 2 * FRAME, ROWS * HEIGHT + 2 * FRAME
        draw_garden(settings, Layout(0, FRAME, FRAME), draft.player, canvas)
        return
    column = Column(canvas)
    tools_top = TILES_TOP + 76 * ceil(len(settings.box.tiles) / TILES_PER_ROW)
    if canvas.is_narrow:
        column.begin(art.NIGHT)
    else:
        canvas.background(814, tools_top + 104, art.NIGHT)
    draw_cells(settings, Layout(0, 32, 32), draft, column)
    with canvas.quiet():
        _draw_tiles(settings, draft, column)
        _draw_other_tools(draft, tools_top, column)
    # The card lies below the tool in hand or, on a phone, beside it.
    with column.panel(Box(SIDE_X - 100, 8, 400, 146)):
        draw_in_hand(draft, SIDE_X, 70, canvas)
        with canvas.quiet(), canvas.moved(*(200, -140) if canvas.is_narrow else (0, 0)):
            _draw_card(settings, draft, canvas)


def tool_name(tool: str, words: Messages) -> str:
    return words(f"picture:{tool}") if tool in ("monk", "clear") else words.name(tool)


def _look(tool: str, canvas: Canvas) -> str:
    return tile(tool, canvas) if tool in FACES else OTHER_TOOLS[tool]


def draw_cells(settings: Settings, layout: Layout, draft: GardenDraft, column: Column) -> None:
    """The garden, in which a click on a cell uses the tool in hand."""
    canvas, size = column.canvas, (COLUMNS * WIDTH + 2 * FRAME, ROWS * HEIGHT + 2 * FRAME)
    with column.panel(Box(layout.x - FRAME, layout.y - FRAME, *size)):
        draw_garden(settings, layout, draft.player, canvas)
        targets, look = Targets(settings, layout, draft.player, canvas), _look(draft.tool, canvas)
        with canvas.quiet():
            for cell, name in enumerate(CELLS):
                targets.cell(cell, f"use {name}", draft.used_on(cell), look, draft.tool)


def draw_in_hand(draft: GardenDraft, x: float, y: float, canvas: Canvas) -> None:
    can_turn = draft.tool in FACES and turned(draft.tool) != draft.tool
    move = f"tool {turned(draft.tool)}" if can_turn else None
    look = placed(0, 0, _look(draft.tool, canvas), scale=1.35)
    with canvas.place("hand", move=move, label=canvas.words("picture:turn-tile"), key="r"):
        canvas.add(placed(x, y, tile_rim(1.35, fill=art.PALE), look))
    caption = canvas.words("picture:turn" if can_turn else "picture:hand")
    canvas.add(text(caption, x, y + 76, 16, art.GOLD, 180))


def _draw_card(settings: Settings, draft: GardenDraft, canvas: Canvas) -> None:
    caption = canvas.words("picture:next-card")
    with canvas.place("card:0", move=f"card {draft.next_card(settings)}", label=caption):
        canvas.add(placed(SIDE_X - 88, 160, garden_card(settings, draft.player, canvas)))
    canvas.add(text(caption, SIDE_X, 286, 15, art.PALE, 190))


def _draw_tiles(settings: Settings, draft: GardenDraft, column: Column) -> None:
    canvas, faces = column.canvas, settings.box.tiles
    across = NARROW_TILES_PER_ROW if canvas.is_narrow else TILES_PER_ROW
    with column.panel(Box(10, TILES_TOP, 99 * across, 76 * ceil(len(faces) / across) - 4)):
        for at, face in enumerate(faces):
            rim = tile_rim(0.82, fill=art.GOLD if draft.tool in orientations(face) else art.PANEL)
            label = canvas.words("pieces.garden:tool", kind="tile", tool=face)
            with canvas.place(f"tool:{face}", move=f"tool {face}", label=label):
                x, y = 60 + 99 * (at % across), TILES_TOP + 36 + 76 * (at // across)
                canvas.add(placed(x, y, rim, placed(0, 0, tile(face, canvas), scale=0.76)))


def _draw_other_tools(draft: GardenDraft, top: float, column: Column) -> None:
    canvas = column.canvas
    with column.panel(Box(12, top + 2, 790, 90), (590, 90)) as area:
        plates = area.columns(len(OTHER_TOOLS), gap=8)
        for (tool, look), plate in zip(OTHER_TOOLS.items(), plates, strict=True):
            name, x = tool_name(tool, canvas.words), plate.middle[0]
            with canvas.place(f"tool:{tool}", move=f"tool {tool}", label=name):
                canvas.add(
                    plate.halo(art.GOLD if tool == draft.tool else art.PAPER),
                    placed(x, plate.y + 35, look, scale=0.9),
                    bold(name, x, plate.y + 82, 17, art.INK, plate.width - 6),
                )
