"""The editor's picture: its tabs, and the pages that do not show the board."""

from collections.abc import Sequence
from contextlib import nullcontext
from math import ceil

from toolkit.catalog.five_tribes.components import CARDS, DJINNS, ELDER, PRICES, ROW_LENGTH, VIZIER
from toolkit.catalog.five_tribes.picture import art, cards, editing_board, track
from toolkit.catalog.five_tribes.picture.table import draw_desert
from toolkit.catalog.five_tribes.settings import Settings
from toolkit.catalog.five_tribes.state import Facts, Player
from toolkit.drawing.box import Box
from toolkit.drawing.column import COLUMN_WIDTH
from toolkit.drawing.controls import COUNTER_HEIGHT, COUNTER_WIDTH, CROSS, Controls
from toolkit.drawing.svg import Canvas, placed, rect, seat_badge, text
from toolkit.language.formatting import seat_name
from toolkit.model.editor import Draft

LEFT, WIDTH = 24, 952
HEIGHT = 576  # more than other editors have, so that the tiles are as large as in the game
PAGE = Box(8, 56, 984, HEIGHT - 64)
STEPS = (-5, -1, 1, 5)


def draw_editor(settings: Settings, draft: Draft[Facts], controls: Controls) -> None:
    canvas, (table, page, seat, tool, _) = controls.canvas, draft
    if canvas.is_narrow:
        controls.begin(art.PAPER)
    else:
        draw_desert(HEIGHT, canvas)
        paper = editing_board.SIDE if page in editing_board.PAGES else PAGE
        canvas.add(paper.rect(art.PAPER, 12))
    controls.tabs(Box(10, 9, canvas.width - 20, 38))
    if page in editing_board.PAGES:
        editing_board.draw_page(settings, draft, controls)
    elif page == "cards":
        _draw_cards(table, controls)
    elif page == "djinns":
        _draw_djinns(settings, table, tool, controls)
    elif page == "order":
        _draw_order(table, controls)
    else:
        _draw_player(table.players[seat], controls)


def _named_card(card: str, canvas: Canvas) -> str:
    name = text(canvas.words.name(card), 0, 20, 12, art.INK, 54)
    return placed(0, -6, art.card(card, canvas)) + name


def _draw_pile(what: str, pile: Sequence[str], top: float, controls: Controls) -> None:
    """Counters for the ten kinds of card, enlarged to fill the page's width."""
    canvas, area = controls.canvas, Box(0, 0, COUNTER_WIDTH * len(CARDS), COUNTER_HEIGHT)
    controls.heading(controls.word(what), LEFT, top, WIDTH)
    with nullcontext() if canvas.is_narrow else canvas.moved(LEFT, top + 16, 1.5):
        controls.counters(what, area, CARDS, pile, lambda card: _named_card(card, canvas))


def _draw_cards(table: Facts, controls: Controls) -> None:
    canvas = controls.canvas
    down = 2 if canvas.is_narrow else 1
    controls.heading(controls.word("row"), LEFT, 90, WIDTH)
    with controls.panel(Box(LEFT, 104, WIDTH, 66), (COLUMN_WIDTH, 140)) as area:
        *slots, last = area.cells((ROW_LENGTH + 1) // down, down, 8)
        canvas.add(*map(cards.free_slot, slots[len(table.row) :]))
        for number, (card, slot) in enumerate(zip(table.row, slots, strict=False), start=1):
            with controls.place(f"remove card {number}"):
                canvas.add(
                    *cards.resource_card(card, number, slot, canvas),
                    placed(slot.x + slot.width - 11, slot.y + 11, CROSS, scale=0.4),
                )
        controls.command("clear row", last)
    controls.heading(controls.word("deal"), LEFT, 220, WIDTH)
    with controls.panel(Box(LEFT, 234, WIDTH, 76), (430, 160)) as area:
        for card, box in zip(CARDS, area.cells(len(CARDS) // down, down, 8), strict=True):
            look = placed(0, 0, _named_card(card, canvas), scale=1.35)
            controls.button(f"row {card}", box, art=look)
    _draw_pile("discards", table.discards, 370, controls)


def djinn_places(table: Facts) -> dict[str, str]:
    """Where each djinn is, by the name of the tool that sends it there. The deck is left out."""
    places = dict.fromkeys(table.djinn_row, "row") | dict.fromkeys(table.djinn_discards, "discards")
    for seat, player in enumerate(table.players):
        places |= dict.fromkeys(player.djinns, seat_name(seat))
    return places


def _draw_djinns(settings: Settings, table: Facts, chosen: str, controls: Controls) -> None:
    canvas, places = controls.canvas, djinn_places(table)
    seats = {seat_name(seat): seat for seat in range(len(table.players))}
    captions = {"row": controls.word("on-offer"), "discards": controls.word("discards")}
    controls.heading(controls.word("send"), LEFT, 94, 200)
    with controls.panel(Box(LEFT + 210, 68, WIDTH - 210, 40), (COLUMN_WIDTH, 94)) as area:
        spots = area.cells(3, 2) if canvas.is_narrow else area.columns(6)
        for tool, spot in zip([*captions, *seats], spots, strict=False):
            look = seat_badge(seats[tool], 0, 0) if tool in seats else ""
            controls.button(f"tool {tool}", spot, captions.get(tool, ""), look, tool == chosen)
    across = 2 if canvas.is_narrow else 4
    with controls.panel(Box(LEFT, 124, 240 * across - 8, 73 * ceil(len(DJINNS) / across))):
        for at, djinn in enumerate(DJINNS):
            spot = Box(LEFT + 240 * (at % across), 124 + 73 * (at // across), 232, 48)
            place, (x, y) = places.get(djinn), (spot.middle[0], spot.y + 56)
            with controls.place(f"djinn {djinn}"):
                canvas.add(*cards.djinn_card(settings, djinn, spot, canvas))
                if place in seats:
                    canvas.add(placed(x, y, seat_badge(seats[place], 0, 0), scale=0.85))
                elif place:
                    fill = art.GOLD if place == "row" else "#ddd"
                    plate = rect(x - 55, y - 11, 110, 22, 11, fill, stroke=art.INK)
                    canvas.add(plate, art.bold(captions[place], x, y + 5, 15, room=104))


def _draw_order(table: Facts, controls: Controls) -> None:
    canvas = controls.canvas
    with controls.panel(Box(LEFT, 70, 440, track.HEIGHT)) as box:
        track.draw_track(table, box, canvas)
    controls.heading(controls.word("mover"), 510, 96, 400)
    controls.seats("mover", Box(510, 110, 90 * len(table.players), 46), table.next_player)
    controls.heading(controls.word("markers"), LEFT, 210, WIDTH)
    for number, (seat, now) in enumerate(table.markers, start=1):
        with controls.panel(Box(LEFT, 168 + 56 * number, WIDTH, 46), (COLUMN_WIDTH, 106)) as box:
            _draw_marker(number, seat, now, box.y, controls)
    bidding, ending, last, new = Box(LEFT, 490, WIDTH, 50).columns(4, 12)
    controls.switch("bidding", bidding, controls.word("bidding"), table.stage != "take")
    controls.switch("last round", ending, canvas.words("picture:last-round"), table.is_ending)
    controls.command("last turn", last)
    controls.command("new round", new)


def _draw_marker(number: int, seat: int, now: int | None, top: float, controls: Controls) -> None:
    if controls.canvas.is_narrow:
        prices, queue = Box(LEFT, top + 52, COLUMN_WIDTH, 46), Box(LEFT + 76, top, 304, 46)
    else:
        prices, queue = Box(LEFT + 76, top, 640, 46), Box(LEFT + 732, top, 220, 46)
    controls.canvas.add(seat_badge(seat, LEFT + 30, top + 23))
    for price, spot in zip(PRICES, prices.columns(len(PRICES)), strict=True):
        look = art.bold(price, 0, 7, 20)
        controls.button(f"marker {number} {price}", spot, art=look, is_on=price == now)
    controls.button(f"marker {number} queue", queue, controls.word("queue"), is_on=now is None)


def _draw_player(player: Player, controls: Controls) -> None:
    canvas = controls.canvas
    counts = {
        "gold": ("gold", art.COIN),
        "viziers": ("yellow", placed(0, 0, art.meeple(VIZIER, canvas), scale=0.6)),
        "elders": ("white", placed(0, 0, art.meeple(ELDER, canvas), scale=0.6)),
    }
    *boxes, last = Box(LEFT, 110, WIDTH, 44).columns(4, 20)
    for (field, (word, look)), box in zip(counts.items(), boxes, strict=True):
        with controls.panel(Box(box.x, box.y - 32, box.width, 76), (320, 76)) as area:
            canvas.add(placed(box.x + 13, box.y - 18, look))
            name = canvas.words(f"picture:{word}")
            controls.heading(name, box.x + 32, box.y - 11, area.width - 32)
            controls.stepper(field, box._replace(width=area.width), getattr(player, field), STEPS)
    controls.button("clear player", last, controls.word("reset"))
    _draw_pile("cards", player.cards, 208, controls)
    _draw_pile("drawn", player.drawn, 390, controls)
