"""The editor's pages: a garden with its tools, the two decks of cards, and the whole table."""

from math import ceil

from toolkit.catalog.karesansui.components import GARDENERS, orientations
from toolkit.catalog.karesansui.picture import art, cards, workshop
from toolkit.catalog.karesansui.picture.garden import Layout, draw_garden
from toolkit.catalog.karesansui.picture.tile_art import tile
from toolkit.catalog.karesansui.picture.tray import draw_held
from toolkit.catalog.karesansui.settings import Settings
from toolkit.catalog.karesansui.state import Facts, GardenDraft, Player
from toolkit.drawing.box import Box
from toolkit.drawing.controls import CHOSEN, COUNTER_HEIGHT, HEIGHT, TICK, WIDTH, Controls
from toolkit.drawing.svg import bold, placed, rect, seat_badge
from toolkit.language.formatting import seat_name
from toolkit.model.editor import Draft

SIDE, SIDE_WIDTH = 622, 328


def draw_editor(settings: Settings, draft: Draft[Facts], controls: Controls) -> None:
    canvas, player = controls.canvas, draft.table.players[draft.seat]
    if canvas.is_narrow:
        controls.begin(art.NIGHT)
    else:
        canvas.background(WIDTH, HEIGHT, art.NIGHT)
    controls.tabs(Box(10, 9, WIDTH - 20, 38))
    if draft.page == "garden":
        garden_draft = GardenDraft(player, draft.tool)
        workshop.draw_cells(settings, Layout(draft.seat, 30, 76), garden_draft, controls)
        _draw_tools(settings, draft.tool, controls)
        with controls.panel(Box(SIDE, 56, SIDE_WIDTH, 458)):
            workshop.draw_in_hand(garden_draft, SIDE + 88, 122, canvas)
            _draw_holdings(settings, draft, controls)
    elif draft.page == "table":
        _draw_gardens(settings, draft.table, controls)
        _draw_discards(settings, draft.table, controls)
    else:
        _draw_deck(settings, draft, controls)


def _draw_tools(settings: Settings, chosen: str, controls: Controls) -> None:
    canvas, faces = controls.canvas, settings.box.tiles
    with controls.panel(Box(10, 338, 608, 108), (455, 54 * ceil(len(faces) / 6))) as area:
        for face, spot in zip(faces, area.grid(len(faces), 75.7, 54), strict=True):
            look, is_on = placed(0, 0, tile(face, canvas), scale=0.55), chosen in orientations(face)
            with canvas.moved(*spot):
                controls.button(f"tool {face}", Box(0, 0, 70, 50), art=look, is_on=is_on)
    with controls.panel(Box(10, 447, 600, 65), (540, 65)) as area:
        plates = area.columns(len(workshop.OTHER_TOOLS))
        for (tool, icon), plate in zip(workshop.OTHER_TOOLS.items(), plates, strict=True):
            name = bold(workshop.tool_name(tool, canvas.words), 0, 26, 16, art.INK, plate.width - 4)
            look = placed(0, -9, icon, scale=0.6) + name
            controls.button(f"tool {tool}", plate, art=look, is_on=tool == chosen)


def _draw_holdings(settings: Settings, draft: Draft[Facts], controls: Controls) -> None:
    canvas, player = controls.canvas, draft.table.players[draft.seat]
    draw_held(draft.table, draft.seat, SIDE + 258, 91, 0.78, canvas)
    controls.command("hold", Box(SIDE + 188, 132, 140, 38))
    controls.command("clear held", Box(SIDE + 188, 175, 140, 38))
    canvas.add(seat_badge(draft.seat, SIDE + 28, 244))
    controls.heading(controls.word("virtue"), SIDE + 68, 250, 110, art.PAPER)
    controls.stepper("virtue", Box(SIDE + 188, 224, 140, 40), player.virtue)
    with controls.place("page card"):
        canvas.add(placed(SIDE, 278, cards.garden_card(settings, player, canvas)))
    with controls.place("page gardener"):
        left = SIDE + SIDE_WIDTH - cards.GARDENER_CARD_WIDTH
        canvas.add(placed(left, 278, cards.gardener_card(player, canvas)))
    nearly, full = Box(SIDE, 404, SIDE_WIDTH, 52).columns(2)
    controls.command("nearly fill", nearly)
    controls.command("fill", full)
    controls.command("clear garden", Box(SIDE, 464, SIDE_WIDTH, 48))


def _draw_deck(settings: Settings, draft: Draft[Facts], controls: Controls) -> None:
    """Every card of one deck, with a badge on those that are held."""
    player, is_garden = draft.table.players[draft.seat], draft.page == "card"
    if not is_garden and (player.gardener or player.gardener_used):
        caption = controls.word("used", seat=draft.seat)
        controls.switch("used", Box(10, 386, 372, 44), caption, player.gardener_used)
    names = ("", *(settings.box.cards if is_garden else GARDENERS))
    wide = Box(10, 66, WIDTH - 18, 450 if is_garden else 380)
    with controls.panel(wide, (2 * 188, 150 * ceil(len(names) / 2))) as area:
        for name, spot in zip(names, area.grid(len(names), 188, 150), strict=True):
            with controls.canvas.moved(*spot):
                _draw_card(settings, draft, name, controls)


def _draw_card(settings: Settings, draft: Draft[Facts], name: str, controls: Controls) -> None:
    canvas, field, players = controls.canvas, draft.page, draft.table.players
    if field == "card":
        look = cards.garden_card(settings, players[draft.seat]._replace(card=name), canvas)
        width = cards.GARDEN_CARD_WIDTH
    else:
        look, width = cards.gardener_card(Player(gardener=name), canvas), cards.GARDENER_CARD_WIDTH
    is_on = getattr(players[draft.seat], field) == name
    holders = [at for at, each in enumerate(players) if name and getattr(each, field) == name]
    pitch = 60 if len(holders) < 4 else 40
    with controls.place(f"{field} {name or 'none'}", is_on=is_on):
        canvas.add(
            rect(0, 0, 184, cards.CARD_HEIGHT + 36, 10, CHOSEN if is_on else art.PANEL),
            placed((184 - width) / 2, 4, look),
            *(seat_badge(seat, 32 + pitch * at, 128) for at, seat in enumerate(holders)),
            placed(180, 2, TICK) if is_on else "",
        )


def _draw_gardens(settings: Settings, table: Facts, controls: Controls) -> None:
    """Each garden in small, under the button that makes it that seat's turn."""
    canvas, seats = controls.canvas, len(table.players)
    controls.heading(controls.word("mover"), 10, 76, 400, art.PAPER)
    across, height = (2, 52) if canvas.is_narrow else (seats, 36)
    down = ceil(seats / across)
    with controls.panel(Box(10, 86, 237 * across - 8, (height + 124) * down - 8)) as area:
        cells = area.cells(across, down, gap=8)
        for (seat, player), cell in zip(enumerate(table.players), cells, strict=False):
            badge, plate = seat_badge(seat, 0, 0), cell._replace(height=height)
            controls.button(f"mover {seat_name(seat)}", plate, art=badge, is_on=seat == table.turn)
            layout = Layout(seat, cell.x + 8, cell.y + height + 14, 0.38)
            draw_garden(settings, layout, player, canvas)
    nearly, clear = Box(10, 243, WIDTH - 20, 38).columns(2, gap=8)
    controls.command("nearly fill all", nearly)
    controls.command("clear board", clear)


def _draw_discards(settings: Settings, table: Facts, controls: Controls) -> None:
    canvas = controls.canvas

    def look(face: str) -> str:
        return placed(0, 1, tile(face, canvas), scale=0.48)

    if not canvas.is_narrow:
        canvas.add(rect(10, 294, WIDTH - 20, 218, 10, art.PANEL))
    title = canvas.words("picture:discards", count=len(table.discards))
    controls.heading(title, 24, 324, 500, art.PAPER)
    area = Box(24, 344, 500, 2 * COUNTER_HEIGHT)
    controls.counters("discards", area, list(settings.box.tiles), table.discards, look)
    controls.heading(canvas.words("picture:pile", count=len(table.pile)), 600, 324, 336, art.PAPER)
    controls.command("last tile", Box(600, 344, 336, 48))
    controls.command("clear discards", Box(600, 402, 336, 48))
