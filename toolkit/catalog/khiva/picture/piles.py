"""The strip along the top: the three piles, the camels' order, and the cards played."""

from toolkit.catalog.khiva.components import COLOURS
from toolkit.catalog.khiva.picture import art
from toolkit.catalog.khiva.state import Facts
from toolkit.drawing.svg import Canvas, bold, dot, halo, piece, placed, text

PALE = "#cfe6e6"
ORDER_LEFT, PLAYED_WIDTH = 365, 312

PILES = {
    "tea": ("pieces.tea", art.TEA),
    "carpet": ("pieces.carpets", art.CARPET),
    "salt": ("pieces.salt", ""),
}


def draw_piles(facts: Facts, canvas: Canvas) -> None:
    for column, name in enumerate(PILES):
        draw_pile(facts, name, 8 + 117 * column, 10, canvas)
    _draw_order(facts, canvas)


def draw_pile(facts: Facts, name: str, x: float, y: float, canvas: Canvas) -> None:
    (rule, icon), count = PILES[name], len(getattr(facts, f"{name}_pile"))
    # The count is put in words, since the top token beside it may show a figure too.
    caption, left = canvas.words(f"picture:pile-{name}"), canvas.words("picture:left", count=count)
    with canvas.place(f"pile:{name}", rule=rule):
        canvas.add(
            halo(x, y, 110, 58, 10, art.PAPER),
            placed(x + 25, y + 29, icon),
            text(caption, x + 46, y + 25, 16, art.FAINT_INK, 60, "start"),
            bold(left, x + 46, y + 46, 16, art.INK, 56, "start"),
        )
        if name == "salt" and count:
            top = facts.salt_pile[0]
            canvas.add(piece(f"salt {top}", "pile:salt", x + 25, y + 29, art.salt(top)))


def _draw_panel(name: str, left: float, width: float, canvas: Canvas) -> None:
    title = text(canvas.words(f"picture:{name}"), left, 24, 16, PALE, anchor="start")
    canvas.add(halo(left - 6, 6, width, 66, 10, art.DUSK), title)


def _draw_order(facts: Facts, canvas: Canvas) -> None:
    is_moving = facts.stage not in ("pick", "deal", "over")
    with canvas.place("order", rule="camel.order"):
        _draw_panel("order", ORDER_LEFT, 200, canvas)
        for index, colour in enumerate(COLOURS):
            is_current = is_moving and index == facts.camel
            token = dot(0, 0, 17, art.GOLD if is_current else art.SAND)
            token += placed(-1, 0, art.camel(colour), scale=0.48)
            size = 1.2 if is_current else 1
            dimmed = 0.45 if is_moving and not is_current else None
            canvas.add(placed(ORDER_LEFT + 17 + 38 * index, 50, token, scale=size, opacity=dimmed))


def draw_played(facts: Facts, canvas: Canvas) -> None:
    pitch = min(25, (PLAYED_WIDTH - 6) / max(1, len(facts.played)))
    with canvas.place("played", rule="round.end"):
        _draw_panel("played", 0, PLAYED_WIDTH + 6, canvas)
        for index, card in enumerate(facts.played):
            canvas.add(placed(11 + pitch * index, 50, art.small_card(card)))
        if not facts.played:
            note = canvas.words("picture:none")
            canvas.add(text(note, 0, 55, 16, "#fff", anchor="start"))
