"""The picture of Karesansui: one garden large, with its controls, and the others below it."""

from toolkit.catalog.karesansui.components import CELLS, MOST_VIRTUE, STONES
from toolkit.catalog.karesansui.picture import art, tray
from toolkit.catalog.karesansui.picture.cards import CARD_HEIGHT, draw_cards
from toolkit.catalog.karesansui.picture.click_targets import draw_targets
from toolkit.catalog.karesansui.picture.garden import Layout, draw_garden
from toolkit.catalog.karesansui.rules.actions import supply
from toolkit.catalog.karesansui.settings import Settings
from toolkit.catalog.karesansui.state import Facts
from toolkit.drawing.box import Box
from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.drawing.svg import Canvas, bold, dot, halo, line, placed, seat_badge, text

WIDTH, NARROW_WIDTH = 900, 624
ACTION_PITCH = 78
RIVALS_TOP, NARROW_RIVALS_TOP, NARROW_RIVAL_PITCH = 450, 836, 376


def draw(settings: Settings, facts: Facts, canvas: Canvas) -> None:
    """The large garden is the viewer's or, on a shared board, the mover's."""
    seat = facts.actor if canvas.facing is None else canvas.facing
    rivals = [(seat + step) % len(facts.players) for step in range(1, len(facts.players))]
    if canvas.is_narrow:
        size = NARROW_WIDTH, NARROW_RIVALS_TOP + NARROW_RIVAL_PITCH * len(rivals)
    else:
        size = WIDTH, RIVALS_TOP + (188 if len(rivals) == 1 else 236)
    canvas.background(*size, art.NIGHT)
    canvas.add(seat_badge(seat, 40, 23, 1.06))
    _draw_virtue(facts, seat, 82, 23, 1, canvas)
    if facts.is_closing and facts.stage != "over":
        _draw_sign("closing", "end.closing", Box(452, 9, 160, 28), art.VERMILION, canvas)
    layout = Layout(seat, 32, 66)
    draw_garden(settings, layout, facts.players[seat], canvas)
    if canvas.is_live and seat == facts.actor:
        draw_targets(settings, layout, facts, canvas)
    (_draw_in_a_column if canvas.is_narrow else _draw_around)(settings, facts, seat, rivals, canvas)


def _draw_around(
    settings: Settings, facts: Facts, seat: int, rivals: list[int], canvas: Canvas
) -> None:
    _draw_piles(facts, Box(622, 9, 268, 28).columns(2), canvas)
    tray.draw_tray(facts, seat, tray.BESIDE, canvas)
    with canvas.moved(9, 330):
        _draw_actions(settings, facts, seat, canvas)
    draw_cards(settings, facts.players[seat], seat, (562, 330, 1), canvas, is_own=True)
    for index, rival in enumerate(rivals):
        _draw_rival(settings, facts, rival, index, len(rivals), canvas)


def _draw_in_a_column(
    settings: Settings, facts: Facts, seat: int, rivals: list[int], canvas: Canvas
) -> None:
    """On a narrow screen all else lies below the garden, enlarged so that it can be read."""
    with canvas.moved(0, 328, 1.3):
        tray.draw_tray(facts, seat, tray.BELOW, canvas)
    with canvas.moved(4, 555, 1.127):
        _draw_actions(settings, facts, seat, canvas)
    draw_cards(settings, facts.players[seat], seat, (8, 686, 1.3), canvas, is_own=True)
    _draw_piles(facts, Box(446, 712, 170, 88).rows(2, 12), canvas)
    for index, rival in enumerate(rivals):
        player = facts.players[rival]
        with canvas.moved(8, NARROW_RIVALS_TOP + NARROW_RIVAL_PITCH * index):
            canvas.add(_rival_panel(facts, rival, Box(0, 0, 608, NARROW_RIVAL_PITCH - 8)))
            canvas.add(seat_badge(rival, 38, 24, 1.06))
            _draw_virtue(facts, rival, 82, 24, 1, canvas)
            draw_garden(settings, Layout(rival, 22, 58, 0.65), player, canvas)
            with canvas.moved(505, 134, 1.3):
                tray.draw_held(facts, rival, 0, 0, 0.68, canvas)
            draw_cards(settings, player, rival, (9, 230, 1.21), canvas)


def _draw_virtue(facts: Facts, seat: int, x: float, y: float, scale: float, canvas: Canvas) -> None:
    """A string of prayer beads, lit up to the player's virtue."""
    virtue = facts.players[seat].virtue
    parts = [halo(-4, -17, 266, 34, 17, "none")]
    parts.append(line("M78 0H246", art.PALE, 1.5))
    parts.append(text(canvas.words("picture:virtue"), 4, 6, 18, art.PAPER, 58, "start"))
    for level in range(MOST_VIRTUE + 1):
        is_here = level == virtue
        colour = art.GOLD if 0 < level <= virtue else art.PAPER if is_here else "#66786d"
        figure = bold(level, 0, 6, 18, art.INK) if is_here else ""
        parts.append(placed(78 + 28 * level, 0, dot(0, 0, 14 if is_here else 9, colour), figure))
    with canvas.place(f"virtue:{seat}", rule="pieces.virtue"):
        canvas.add(placed(x, y, *parts, scale=scale))


def _draw_piles(facts: Facts, boxes: list[Box], canvas: Canvas) -> None:
    _draw_sign("pile", "pieces.tiles", boxes[0], art.PANEL, canvas, len(facts.pile))
    _draw_sign("discards", "tile.reshuffle", boxes[1], art.PANEL, canvas, len(facts.discards))


def _draw_sign(place: str, rule: str, box: Box, fill: str, canvas: Canvas, count: int = 0) -> None:
    (x, y), label = box.middle, canvas.words(f"picture:{place}", count=count)
    with canvas.place(place, rule=rule):
        canvas.add(box.halo(fill, 14), text(label, x, y + 6, 18, "#fff", box.width - 10))


def _draw_actions(settings: Settings, facts: Facts, seat: int, canvas: Canvas) -> None:
    words, player = canvas.words, facts.players[seat]
    enso = line("M9-17A19 19 0 1 0 17-8", art.INK, 5)
    name = words("picture:meditate")
    with canvas.place("meditate", move="meditate", label=name):
        terms = words("picture:plus-one")
        canvas.add(_action(0, canvas.offers("meditate"), enso, name, terms, canvas))
    is_free = facts.stage == "gardener" and seat == facts.actor
    can_walk, name = canvas.offers_any("walk "), words("picture:walk")
    terms = words("picture:any-tile" if is_free and can_walk else "picture:one-tile")
    with canvas.pick("walk", name) if can_walk else canvas.place("walk", rule="action.walk"):
        canvas.add(_action(1, can_walk, art.monk(SEAT_STYLES[seat].colour), name, terms, canvas))
    with canvas.place("supply"):
        for column, kind in enumerate(STONES, start=2):
            can_set, name = canvas.offers_any(f"stone {kind} "), words.name(kind)
            # A stone that cannot be had is tried on the monk's tile, so that the rules say why.
            refused = f"stone {kind} {CELLS[player.monk or 0]}"
            left = words("picture:left", count=supply(settings, facts, kind))
            stone = placed(0, 4, canvas.reuse(f"stone-{kind}", art.STONES[kind]), scale=0.8)
            stone += text(left, 33, -21, 16, art.INK, anchor="end")
            key = "picture:free" if is_free and can_set else "picture:needs"
            terms = words(key, price=settings.box.stones[kind].price)
            with canvas.pick(kind, name) if can_set else canvas.place(f"supply:{kind}", refused):
                canvas.add(_action(column, can_set, stone, name, terms, canvas))


def _action(column: int, is_on: bool, icon: str, name: str, terms: str, canvas: Canvas) -> str:
    width, size = (75, 16) if canvas.is_narrow else (71, 14.5)
    return placed(
        ACTION_PITCH * (column + 0.5),
        0,
        halo(-width / 2, 0, width, CARD_HEIGHT, 8, art.PAPER if is_on else "#aab0a2"),
        placed(0, 37, icon),
        text(name, 0, 83, size, art.INK, width - 3, font_weight=None if canvas.is_narrow else 700),
        text(terms, 0, 101, size, art.INK, width - 3),
    )


def _rival_panel(facts: Facts, seat: int, box: Box) -> str:
    is_moving = seat == facts.actor and facts.stage != "over"
    return box.rect(art.PANEL, 10, stroke=art.GOLD if is_moving else None, stroke_width=2)


def _draw_rival(
    settings: Settings, facts: Facts, seat: int, index: int, count: int, canvas: Canvas
) -> None:
    """One rival lies across the picture, and several stand side by side."""
    top, player = RIVALS_TOP, facts.players[seat]
    width = (WIDTH - 12) / count - 8
    left = 10 + (width + 8) * index
    canvas.add(_rival_panel(facts, seat, Box(left, top, width, canvas.height - top - 8)))
    if count == 1:
        draw_garden(settings, Layout(seat, left + 20, top + 20, 0.6), player, canvas)
        head, held, cards = (left + 412, top + 26), (left + 456, top + 110), (562.0, top + 58, 0.96)
    else:
        left += (width - 288) / 2
        draw_garden(settings, Layout(seat, left + 16, top + 47, 0.457), player, canvas)
        head, held = (left + 35, top + 19), (left + 46, top + 196)
        cards = (left + 104, top + 169, 0.52)
    canvas.add(seat_badge(seat, *head))
    _draw_virtue(facts, seat, head[0] + 36, head[1], 0.8, canvas)
    tray.draw_held(facts, seat, *held, 0.6, canvas)
    draw_cards(settings, player, seat, cards, canvas)
