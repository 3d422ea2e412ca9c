"""The editor's picture: the ring with the meeples to pick in its middle, and a page beside it."""

from functools import partial

from toolkit.catalog.five_tribes_ring.components import COLOURS, DJINNS, GOODS, MARKET_SIZE, REGIONS
from toolkit.catalog.five_tribes_ring.picture import art, market, mats, ring
from toolkit.catalog.five_tribes_ring.picture.table import draw_desert
from toolkit.catalog.five_tribes_ring.settings import Settings
from toolkit.catalog.five_tribes_ring.state import PROVISO_SEAT, Facts, owner, region_place
from toolkit.drawing.box import Box
from toolkit.drawing.controls import COUNTER_HEIGHT, CROSS, FINGER, Controls
from toolkit.drawing.svg import bold, dot, piece, placed, rect, round_halo, text
from toolkit.model.editor import Draft

LEFT, WIDTH = market.LEFT + 8, 388
STEPS = (-5, -1, 1, 5)


def draw_editor(settings: Settings, draft: Draft[Facts], controls: Controls) -> None:
    canvas = controls.canvas
    if canvas.is_narrow:
        controls.begin(art.PAPER)
    else:
        draw_desert(canvas)
        canvas.add(rect(LEFT - 10, 6, WIDTH + 20, canvas.height - 12, 12, art.PAPER))
    controls.tabs(Box(LEFT, 14, WIDTH, 38))
    if draft.page == "table":
        _draw_ring(draft, controls)
        with controls.panel(Box(LEFT, 56, WIDTH, 162)):
            _draw_clock(settings, draft.table, controls)
        with controls.panel(Box(LEFT, 218, WIDTH, 296)):
            _draw_market(settings, draft.table, controls)
    else:
        _draw_piles(draft, controls)
        _draw_cards(settings, draft, controls)
        _draw_ring(draft, controls)


def _draw_ring(draft: Draft[Facts], controls: Controls) -> None:
    with controls.panel(Box(14, 0, 528, 516)) as box:
        if controls.canvas.is_narrow:
            controls.canvas.add(box.rect(art.SAND, 12))
        ring.draw_road(controls.canvas)
        for index, meeples in enumerate(draft.table.regions):
            _draw_region(index, meeples, draft.tool, controls)
        _draw_tools(draft.tool, controls)
    controls.command("clear board", Box(14, 14, 160, 38))


def _draw_region(index: int, meeples: str, tool: str, controls: Controls) -> None:
    """The region is the control for adding a meeple, and each meeple for its own removal."""
    canvas, name = controls.canvas, REGIONS[index]
    x, y = ring.on_ring(index)
    with canvas.place(region_place(index)), controls.place(f"put {name}", glows=True):
        canvas.add(*ring.empty_region(index, ring.RIM))
        if tool != "remove":
            canvas.add(*ring.standing(index, meeples))
    if tool != "remove":
        return
    for letter, (dx, dy, scale) in zip(meeples, ring.standing_room(len(meeples)), strict=True):
        with controls.place(f"remove {name} {COLOURS[letter]}", glows=True):
            disc = round_halo(0, 0, 21, art.PAPER)
            canvas.add(
                placed(x + dx, y + dy, disc, scale=scale),
                piece(letter, region_place(index), x + dx, y + dy, art.meeple(letter), scale),
            )


def _draw_tools(chosen: str, controls: Controls) -> None:
    x, y = ring.CENTRE_X, ring.CENTRE_Y
    looks = {colour: art.meeple(letter) for letter, colour in COLOURS.items()} | {"remove": CROSS}
    controls.canvas.add(dot(x, y, 108, "#f9ecd0"))
    for at, (tool, look) in enumerate(looks.items()):
        box = Box(x - 89 + 60 * (at % 3), y - 61 + 60 * (at // 3), 57, 57)
        controls.button(f"tool {tool}", box, art=look, is_on=tool == chosen)
    caption = controls.word("remove" if chosen == "remove" else "add")
    controls.canvas.add(bold(caption, x, y + 78, 17, art.INK, 130))


def _draw_clock(settings: Settings, table: Facts, controls: Controls) -> None:
    past, within = divmod(table.turn, settings.turns_per_round)
    shown = {
        "round": f"{past + 1} / {settings.rounds}" if settings.rounds else past + 1,
        "turn": f"{within + 1} / {settings.turns_per_round}",
    }
    boxes = Box(LEFT, 78, WIDTH, FINGER).columns(2, 16)
    for (what, figure), box in zip(shown.items(), boxes, strict=True):
        controls.heading(controls.word(what), box.x, box.y - 7, box.width)
        controls.stepper(what, box, figure)
    seats = Box(LEFT + WIDTH + 6 - 70 * settings.players, 126, 70 * settings.players - 6, FINGER)
    controls.heading(controls.word("mover"), LEFT, 153, WIDTH - seats.width - 6)
    controls.seats("mover", seats, owner(settings, table))
    last_round, last_turn, extra = Box(LEFT, 174, WIDTH, FINGER).columns(3)
    controls.command("last round", last_round)
    controls.command("last turn", last_turn)
    controls.switch("extra", extra, controls.word("extra"), table.extra)


def _draw_market(settings: Settings, table: Facts, controls: Controls) -> None:
    canvas, words, shift = controls.canvas, controls.canvas.words, LEFT - market.LEFT
    middle, room = LEFT + market.WIDTH / 2, market.WIDTH - 16
    controls.heading(words("picture:market"), LEFT, 236, market.WIDTH)
    for slot in range(MARKET_SIZE):
        top = 246 + 68 * slot
        if slot >= len(table.market):
            hint = text(controls.word("free-slot"), middle, top + 37, 16, art.FAINT_INK, room)
            canvas.add(placed(shift, 0, market.free_slot(top)), hint)
            continue
        djinn = table.market[slot]
        cross = dot(0, 0, 11, art.INK) + dot(0, 0, 10, "#fff") + placed(0, 0, CROSS, scale=0.4)
        card = market.djinn_card(settings, djinn, LEFT, top, words)
        with controls.place(f"market {djinn} -1"):
            canvas.add(*card, placed(LEFT + 5, top + 6, cross))
    for at, djinn in enumerate(DJINNS):
        box = Box(LEFT + 272 + 60 * (at % 2), 226 + 57 * (at // 2), 56, 52)
        face = mats.card_face(settings, words, "djinns", djinn)
        controls.button(f"market {djinn} +1", box, art=face)
    market.draw_decks(table, LEFT, 450, canvas)


def _draw_piles(draft: Draft[Facts], controls: Controls) -> None:
    player = draft.table.players[draft.seat]
    for (pile, icon, _), wide in zip(
        mats.PILES, Box(LEFT, 56, WIDTH, 122).cells(2, 2), strict=True
    ):
        with controls.panel(wide, (WIDTH, 26 + FINGER)) as box:
            controls.canvas.add(placed(box.x + 12, box.y + 11, icon, scale=0.9))
            controls.heading(controls.word(pile), box.x + 30, box.y + 18, box.width - 30)
            below = box._replace(y=box.y + 26, height=box.height - 26)
            controls.stepper(pile, below, getattr(player, pile), STEPS)


def _draw_cards(settings: Settings, draft: Draft[Facts], controls: Controls) -> None:
    player, words = draft.table.players[draft.seat], controls.canvas.words
    left, top = LEFT + 72, 189
    rows = {
        "goods": (GOODS, Box(left, top, 316, COUNTER_HEIGHT)),
        "djinns": (DJINNS, Box(left, top + 82, 316, 2 * COUNTER_HEIGHT)),
        "cards": (settings.box.score_deck(), Box(left, top + 244, 190, COUNTER_HEIGHT)),
    }
    for pile, (kinds, box) in rows.items():
        title = words(f"picture:deck-{pile.replace('cards', 'score')}")
        controls.heading(title, LEFT, box.y + 30, 68)
        face = partial(mats.card_face, settings, words, pile)
        controls.counters(pile, box, kinds, getattr(player, pile), face)
    if draft.seat == PROVISO_SEAT:
        caption = words("picture:proviso")
        controls.switch("proviso", Box(LEFT + 266, top + 244, 122, 34), caption, player.proviso)
    controls.button("clear player", Box(LEFT + 266, top + 284, 122, 34), controls.word("reset"))
