"""The editor's three pages: the roads, the travel cards, and a player's tokens."""

from collections.abc import Callable, Sequence
from typing import Any

from toolkit.catalog.khiva.components import CARDS, COLOURS, OUTPOST
from toolkit.catalog.khiva.picture import art
from toolkit.catalog.khiva.picture.desert import CITY_X, Layout, draw_desert
from toolkit.catalog.khiva.picture.piles import PALE, PILES, draw_pile
from toolkit.catalog.khiva.settings import Settings
from toolkit.catalog.khiva.state import CITY, Facts, Spot
from toolkit.drawing.box import Box
from toolkit.drawing.controls import COUNTER_HEIGHT, HEIGHT, INK, WIDTH, Controls
from toolkit.drawing.svg import bold, halo, piece, placed, rect, round_halo, seat_badge, tag, text
from toolkit.language.formatting import seat_name
from toolkit.model.editor import Draft

TOP = 54  # below the tabs
SIDE, SIDE_WIDTH = 584, 366
GEM_STEPS = (-5, -1, 1, 5)


def spaces(roads: int) -> list[Spot]:
    """Where a camel can stand outside the city. None stays on an outpost."""
    return [Spot(road, space) for road in range(roads) for space in range(1, OUTPOST)]


def spot_move(spot: Spot) -> str:
    return "put city" if spot == CITY else f"put {seat_name(spot.road)} {spot.space}"


def draw_editor(settings: Settings, draft: Draft[Facts], controls: Controls) -> None:
    if controls.canvas.is_narrow:
        controls.begin(art.DUSK)
    else:
        controls.canvas.background(WIDTH, HEIGHT, art.DUSK)
    controls.tabs(Box(10, 9, WIDTH - 20, 38))
    if draft.page == "camels":
        with controls.panel(Box(6, TOP, SIDE - 18, HEIGHT - TOP - 10)):
            _draw_roads(draft, controls)
        with controls.panel(Box(SIDE, TOP + 4, SIDE_WIDTH, 322)):
            _draw_camel_tools(draft, controls)
        with controls.panel(Box(SIDE, 380, SIDE_WIDTH, 136)):
            _draw_endings(draft.table, controls)
    elif draft.page == "cards":
        with controls.panel(Box(10, TOP + 4, 606, 450)):
            _draw_cards(settings, draft.table, controls)
        with controls.panel(Box(630, TOP, 320, 122 + 44 * len(draft.table.players))):
            _draw_card_tools(draft, controls)
        with controls.panel(Box(630, 417, 320, 92)) as box:
            _draw_hand_sizes(draft.table, box, controls)
    else:
        _draw_tokens(settings, draft, controls)


def _draw_roads(draft: Draft[Facts], controls: Controls) -> None:
    canvas, camels = controls.canvas, draft.table.camels
    layout = Layout(len(draft.table.players), TOP, HEIGHT - TOP - 10)
    draw_desert(layout, canvas)
    canvas.add(rect(SIDE - 12, TOP - 1, 340, HEIGHT - TOP, 0, art.DUSK))  # the desert ends here
    targets = {CITY: halo(CITY_X - 76, layout.city_y - 76, 152, 192, 10, "transparent")}
    for spot in spaces(layout.roads):
        targets[spot] = placed(*layout.space(spot), round_halo(0, 0, 31, "transparent"))
    chosen = [str(colour) for colour in COLOURS].index(draft.tool)
    ghost = canvas.reuse(f"ghost-{draft.tool}", tag("g", art.camel(draft.tool), opacity=0.6))
    for spot, target in targets.items():
        with controls.place(spot_move(spot)):
            canvas.add(target)
        canvas.ghost(spot_move(spot), placed(*layout.camel(spot, chosen), ghost))
    for index, (colour, camel) in enumerate(zip(COLOURS, camels, strict=True)):
        x, y = layout.camel(camel.spot, index)
        if camel.spot != CITY:  # a draft may have several on one space, and all must show
            x += 12 * [other.spot for other in camels[:index]].count(camel.spot)
        # Clicks go through a camel to the city, so that another can join it there.
        look = piece(f"camel {colour}", "desert", x, y, art.loaded_camel(colour, camel.tea))
        canvas.add(tag("g", look, pointer_events="none"))


def _draw_camel_tools(draft: Draft[Facts], controls: Controls) -> None:
    controls.heading(controls.word("camel"), SIDE, TOP + 22, 200, PALE)
    controls.heading(controls.word("load"), SIDE + 216, TOP + 22, 150, PALE)
    for row, (colour, camel) in enumerate(zip(COLOURS, draft.table.camels, strict=True)):
        top, name = TOP + 32 + 50 * row, controls.canvas.words.name(colour)
        look = placed(-62, 0, art.camel(colour), scale=0.75)
        look += bold(name, -24, 6, 18, art.INK, 116, "start")
        plate = Box(SIDE, top, 200, 44)
        controls.button(f"tool {colour}", plate, art=look, is_on=colour == draft.tool)
        shown = "-" if camel.tea is None else camel.tea
        controls.stepper(f"load {colour}", Box(SIDE + 216, top, 150, 44), shown)
    controls.command("clear board", Box(SIDE, TOP + 282, SIDE_WIDTH, 42))


def _draw_endings(table: Facts, controls: Controls) -> None:
    controls.heading(controls.word("endings"), SIDE, 400, SIDE_WIDTH, PALE)
    columns = Box(SIDE, 472, SIDE_WIDTH, 42).columns(3, gap=18)
    for pile, name, box in zip(PILES, ("tea", "carpets", "salt"), columns, strict=True):
        draw_pile(table, pile, box.x, 410, controls.canvas)
        controls.button(f"last {name}", box, controls.word("leave-one"))


def _draw_cards(settings: Settings, table: Facts, controls: Controls) -> None:
    """Every card of the game, each with a note of where it is."""
    size = 17 if controls.canvas.is_narrow else 15
    for at, card in enumerate(CARDS):
        cell = Box(10 + 122 * (at % 5), TOP + 4 + 91 * (at // 5), 118, 86)
        seat = table.holder_of(card)
        is_out = seat is not None or card in table.played
        x, y = cell.middle
        ink = art.INK if is_out else PALE
        parts = [
            cell.halo(art.SAND if is_out else "#245d6b"),
            placed(x - 30, y, art.large_card(card, settings.box.slots_on(card)), scale=0.7),
        ]
        if seat is None:
            note = controls.word("is-played" if is_out else "is-unseen")
            parts.append(text(note, x + 27, y + 5, size, ink, 60))
        else:
            parts.append(seat_badge(seat, x + 27, y))
            if table.players[seat - 1].passed == card:
                parts.append(text(controls.word("is-passed"), x + 27, y + 32, size, ink, 60))
        with controls.place(f"card {card}"):
            controls.canvas.add(*parts)


def _draw_card_tools(draft: Draft[Facts], controls: Controls) -> None:
    table, left, width = draft.table, 630, 320
    controls.heading(controls.word("send-to"), left, TOP + 20, width, PALE)
    for seat, player in enumerate(table.players):
        pitch = min(26, 216 / max(1, len(player.hand) - 1))
        look = seat_badge(seat, -124, 0) + "".join(
            placed(-76 + pitch * at, 0, art.small_card(card)) for at, card in enumerate(player.hand)
        )
        row, tool = Box(left, TOP + 30 + 44 * seat, width, 39), seat_name(seat)
        controls.button(f"tool {tool}", row, art=look, is_on=tool == draft.tool)
    top = TOP + 30 + 44 * len(table.players)
    boxes = [*Box(left, top, width, 39).columns(2), Box(left, top + 50, width, 39)]
    for tool, box in zip(("played", "unseen", "passed"), boxes, strict=True):
        controls.button(f"tool {tool}", box, controls.word(tool), is_on=tool == draft.tool)


def _draw_hand_sizes(table: Facts, box: Box, controls: Controls) -> None:
    left, width = box.x, box.width
    sizes = sorted({len(player.hand) for player in table.players})
    shown = sizes[0] if len(sizes) == 1 else f"{sizes[0]}\N{EN DASH}{sizes[-1]}"
    controls.heading(controls.word("hands"), left, 443, 144, PALE)
    controls.stepper("hands", Box(left + 180, 417, 140, 40), shown)
    last_turn, clear = Box(left, 464, width, 44).columns(2)
    controls.command("last turn", last_turn)
    controls.command("clear cards", clear)


def _draw_tokens(settings: Settings, draft: Draft[Facts], controls: Controls) -> None:
    canvas, player = controls.canvas, draft.table.players[draft.seat]
    ink = PALE if canvas.is_narrow else INK
    if not canvas.is_narrow:
        canvas.add(rect(8, TOP + 76, WIDTH - 16, HEIGHT - TOP - 84, 12, art.PAPER))
    with controls.panel(Box(10, TOP + 16, 384, 44)):
        canvas.add(seat_badge(draft.seat, 40, TOP + 38), placed(96, TOP + 38, art.GEM, scale=1.3))
        controls.heading(controls.word("gems"), 116, TOP + 44, 62, PALE)
        controls.stepper("gems", Box(182, TOP + 16, 212, 44), player.gems, GEM_STEPS)
    controls.button("clear player", Box(420, TOP + 18, 160, 40), controls.word("reset"))
    with controls.panel(Box(604, TOP + 9, 346, 58)):
        for column, pile in enumerate(PILES):
            draw_pile(draft.table, pile, 604 + 118 * column, TOP + 9, canvas)

    rows: dict[str, tuple[float, float, float, Sequence[Any], Callable[[Any], str]]] = {
        "tea": (16, 172, 500, settings.box.tea_pile(), _tea_set),
        "salt": (574, 172, 374, settings.box.salt_pile(), art.salt),
        "unscored": (16, 298, 932, settings.box.carpet_pile(), _carpet),
        "carpets": (16, 424, 932, settings.box.carpet_pile(), _carpet),
    }
    for pile, (left, top, width, kinds, look) in rows.items():
        controls.heading(controls.word(pile), left, top - 12, width, ink)
        area = Box(left, top, width, COUNTER_HEIGHT)
        controls.counters(pile, area, kinds, getattr(player, pile), look)


def _tea_set(value: int) -> str:
    return placed(0, 0, art.tea_set(value), scale=1.25)


def _carpet(token: str) -> str:
    return placed(0, 2, art.carpet(token), scale=1.3)
