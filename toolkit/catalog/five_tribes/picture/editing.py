"""The editor's picture: its tabs, and the pages that do not show the board."""

from collections.abc import Sequence

from toolkit.catalog.five_tribes.components import CARDS, DJINNS, ELDER, PRICES, ROW_LENGTH, VIZIER
from toolkit.catalog.five_tribes.picture import art, cards, editing_board, track
from toolkit.catalog.five_tribes.picture.table import draw_desert
from toolkit.catalog.five_tribes.settings import Settings
from toolkit.catalog.five_tribes.state import Facts, Player
from toolkit.drawing.controls import COUNTER_HEIGHT, COUNTER_WIDTH, CROSS, Box, Controls
from toolkit.drawing.svg import Canvas, placed, rect, seat_badge, text
from toolkit.language.formatting import seat_name
from toolkit.model.editor import Draft

LEFT, WIDTH = 24, 952
HEIGHT = 576  # more than other editors have, so that the tiles are as large as in the game
STEPS = (-5, -1, 1, 5)


def draw_editor(settings: Settings, draft: Draft[Facts], controls: Controls) -> None:
    canvas, (table, page, seat, tool, _) = controls.canvas, draft
    draw_desert(HEIGHT, canvas)
    controls.tabs(Box(10, 9, canvas.width - 20, 38))
    if page in ("pieces", "tiles"):
        editing_board.draw_page(settings, draft, controls)
        return
    canvas.add(rect(8, 56, canvas.width - 16, HEIGHT - 64, 12, art.PAPER))
    if page == "cards":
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
    with canvas.moved(LEFT, top + 16, 1.5):
        controls.counters(what, area, CARDS, pile, lambda card: _named_card(card, canvas))


def _draw_cards(table: Facts, controls: Controls) -> None:
    canvas = controls.canvas
    controls.heading(controls.word("row"), LEFT, 90, WIDTH)
    *slots, last = Box(LEFT, 104, WIDTH, 66).columns(ROW_LENGTH + 1, 8)
    canvas.add(*map(cards.free_slot, slots[len(table.row) :]))
    for number, (card, slot) in enumerate(zip(table.row, slots, strict=False), start=1):
        with controls.place(f"remove card {number}"):
            canvas.add(
                *cards.resource_card(card, number, slot, canvas),
                placed(slot.x + slot.width - 11, slot.y + 11, CROSS, scale=0.4),
            )
    controls.command("clear row", last)
    controls.heading(controls.word("deal"), LEFT, 220, WIDTH)
    for card, box in zip(CARDS, Box(LEFT, 234, WIDTH, 76).columns(len(CARDS), 8), strict=True):
        controls.button(f"row {card}", box, art=placed(0, 0, _named_card(card, canvas), scale=1.35))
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
    spots = Box(LEFT + 210, 68, WIDTH - 210, 40).columns(6)
    for tool, spot in zip([*captions, *seats], spots, strict=False):
        look = seat_badge(seats[tool], 0, 0) if tool in seats else ""
        controls.button(f"tool {tool}", spot, captions.get(tool, ""), look, is_on=tool == chosen)
    for at, djinn in enumerate(DJINNS):
        spot = Box(LEFT + 240 * (at % 4), 124 + 73 * (at // 4), 232, 48)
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
    track.draw_track(table, Box(LEFT, 70, 440, track.HEIGHT), canvas)
    controls.heading(controls.word("mover"), 510, 96, 400)
    controls.seats("mover", Box(510, 110, 90 * len(table.players), 46), table.next_player)
    controls.heading(controls.word("markers"), LEFT, 210, WIDTH)
    for number, (seat, now) in enumerate(table.markers, start=1):
        top = 168 + 56 * number
        canvas.add(seat_badge(seat, LEFT + 30, top + 23))
        spots = Box(LEFT + 76, top, 640, 46).columns(len(PRICES))
        for price, spot in zip(PRICES, spots, strict=True):
            look = art.bold(price, 0, 7, 20)
            controls.button(f"marker {number} {price}", spot, art=look, is_on=price == now)
        spot = Box(LEFT + 732, top, 220, 46)
        controls.button(f"marker {number} queue", spot, controls.word("queue"), is_on=now is None)
    bidding, ending, last, new = Box(LEFT, 490, WIDTH, 50).columns(4, 12)
    controls.switch("bidding", bidding, controls.word("bidding"), table.stage != "take")
    controls.switch("last round", ending, canvas.words("picture:last-round"), table.is_ending)
    controls.command("last turn", last)
    controls.command("new round", new)


def _draw_player(player: Player, controls: Controls) -> None:
    canvas = controls.canvas
    counts = {
        "gold": ("gold", art.COIN),
        "viziers": ("yellow", placed(0, 0, art.meeple(VIZIER, canvas), scale=0.6)),
        "elders": ("white", placed(0, 0, art.meeple(ELDER, canvas), scale=0.6)),
    }
    *boxes, last = Box(LEFT, 110, WIDTH, 44).columns(4, 20)
    for (field, (word, look)), box in zip(counts.items(), boxes, strict=True):
        canvas.add(placed(box.x + 13, box.y - 18, look))
        controls.heading(canvas.words(f"picture:{word}"), box.x + 32, box.y - 11, box.width - 32)
        controls.stepper(field, box, getattr(player, field), STEPS)
    controls.button("clear player", last, controls.word("reset"))
    _draw_pile("cards", player.cards, 208, controls)
    _draw_pile("drawn", player.drawn, 390, controls)
