"""The editor's two pages that show the board, with their tools beside it."""

from math import ceil

from toolkit.catalog.five_tribes.components import CELLS, COLOURS, Tile
from toolkit.catalog.five_tribes.picture import art, board
from toolkit.catalog.five_tribes.settings import Settings
from toolkit.catalog.five_tribes.state import Facts, tile_place
from toolkit.drawing.box import Box
from toolkit.drawing.column import COLUMN_WIDTH
from toolkit.drawing.controls import CROSS, Controls
from toolkit.drawing.svg import placed, text
from toolkit.language.formatting import seat_name
from toolkit.model.editor import Draft

TOP, LEFT, WIDTH = 72, 700, 282
PAGES = ("pieces", "tiles")
SIDE = Box(LEFT - 10, 56, WIDTH + 20, 512)


def tile_tools(settings: Settings) -> dict[str, Tile]:
    return {f"{tile.kind} {tile.value}": tile for tile in settings.box.all_tiles()}


def draw_page(settings: Settings, draft: Draft[Facts], controls: Controls) -> None:
    canvas = controls.canvas
    with controls.panel(Box(4, TOP - 22, 678, 520)):
        canvas.add(board.coordinates(canvas, TOP))
        for cell in range(len(CELLS)):
            _draw_tile(draft.table, cell, draft.tool, controls)
    if draft.page == "pieces":
        with controls.panel(Box(LEFT, 64, WIDTH, 496), (COLUMN_WIDTH, 496)) as box:
            _draw_piece_tools(draft.table, draft.tool, box.width, controls)
    else:
        _draw_tile_tools(settings, draft.tool, controls)


def _draw_tile(table: Facts, cell: int, tool: str, controls: Controls) -> None:
    """The tile is the control for most tools, and each meeple for its own removal."""
    canvas, name, box = controls.canvas, CELLS[cell], board.tile_box(cell, TOP)
    spots = board.standing_room(table.meeples[cell], box)
    with canvas.place(tile_place(cell)), controls.place(f"put {name}"):
        canvas.add(*board.tile(table, cell, box, canvas))
        if tool != "remove":
            canvas.add(*board.standing(spots, cell, canvas))
    if tool == "remove":
        for meeple in dict.fromkeys(table.meeples[cell]):
            with controls.place(f"remove {name} {COLOURS[meeple]}"):
                canvas.add(*board.singled_out(spots, meeple, cell, canvas))


def _draw_piece_tools(table: Facts, chosen: str, width: float, controls: Controls) -> None:
    canvas = controls.canvas

    def row(top: float, count: int) -> list[Box]:
        return Box(LEFT, top, width, 52).columns(count)

    def tool(name: str, box: Box, look: str = "", caption: str = "") -> None:
        controls.button(f"tool {name}", box, caption, look, is_on=name == chosen)

    controls.heading(controls.word("meeples"), LEFT, 82, width)
    for (meeple, colour), box in zip(COLOURS.items(), row(92, 5), strict=True):
        count = art.bold(table.bag.count(meeple), 0, 42, 15, art.FAINT_INK)
        tool(colour, box, art.meeple(meeple, canvas) + count)
    canvas.add(text(controls.word("in-bag"), LEFT, 176, 14, art.FAINT_INK, width, "start"))
    for name, box in zip(("remove", "empty"), row(188, 2), strict=True):
        tool(name, box, caption=controls.word(name))

    controls.heading(controls.word("camels"), LEFT, 270, width)
    for seat, box in enumerate(row(280, len(table.players))):
        look = placed(0, -8, art.camel(seat, canvas)) + art.bold(seat_name(seat), 0, 21, 14)
        tool(f"camel {seat_name(seat)}", box, look)
    controls.heading(controls.word("buildings"), LEFT, 362, width)
    looks = {"palm": art.PALM, "palace": art.PALACE, "bare": placed(0, 0, CROSS, scale=0.7)}
    for (name, look), box in zip(looks.items(), row(372, 3), strict=True):
        tool(name, box, placed(0, 0, look, scale=1.4))

    controls.command("clear meeples", Box(LEFT, 466, width, 44))
    controls.command("clear board", Box(LEFT, 516, width, 44))


def _draw_tile_tools(settings: Settings, chosen: str, controls: Controls) -> None:
    canvas, tools = controls.canvas, tile_tools(settings)
    pitch = 70 if canvas.is_narrow else 60
    narrow = 2 * WIDTH + 8, pitch * ceil(len(tools) / 2)
    with controls.panel(Box(LEFT, 68, WIDTH, 496), narrow) as area:
        spots = area.grid(len(tools), WIDTH + 4 * canvas.is_narrow, pitch)
        for (tool, tile), spot in zip(tools.items(), spots, strict=True):
            look = (
                placed(-114, 0, art.KINDS[tile.kind][2], scale=1.3)
                + art.heading(canvas.words.name(tile.kind), -86, 6, 17, room=180)
                + placed(114, 0, board.value_badge(tile, canvas), scale=1.3)
            )
            with canvas.moved(*spot):
                plate = Box(0, 0, WIDTH, pitch - 7)
                controls.button(f"tool {tool}", plate, art=look, is_on=tool == chosen)
