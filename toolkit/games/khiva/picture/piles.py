"""The strip along the top: the three piles, the camels' order, and the cards played."""

from __future__ import annotations

from toolkit.core.svg import Canvas, dot, piece, placed, tag, text
from toolkit.games.khiva.facts import Facts
from toolkit.games.khiva.picture import art
from toolkit.games.khiva.pieces import COLOURS

PALE = "#cfe6e6"
ORDER_LEFT, PLAYED_LEFT, PLAYED_WIDTH = 372, 578, 312


def draw_piles(facts: Facts, canvas: Canvas) -> None:
    piles = (
        ("tea", "pieces.tea", art.TEA, len(facts.tea_pile)),
        ("carpet", "pieces.carpets", art.CARPET, len(facts.carpet_pile)),
        ("salt", "pieces.salt", "", len(facts.salt_pile)),
    )
    for column, (name, rule, icon, count) in enumerate(piles):
        x = 10 + 118 * column
        plate = {"x": x, "y": 10, "width": 110, "height": 58, "rx": 10, "fill": art.PAPER}
        with canvas.place(f"pile:{name}", rule=rule):
            canvas.add(
                tag("rect", **plate, class_="bl-halo"),
                placed(x + 25, 39, icon),
                text(count, x + 48, 37, 22, fill=art.INK, font_weight=700),
                text(canvas.words(f"picture:pile-{name}"), x + 48, 57, 15, fill=art.FAINT_INK),
            )
            if name == "salt" and count:
                top = facts.salt_pile[0]
                value = text(top, 0, 6, 17, "middle", fill=art.INK, font_weight=700)
                token = placed(0, 0, art.SALT, scale=1.6) + value
                canvas.add(piece(f"salt {top}", "pile:salt", x + 25, 39, token))
    _draw_order(facts, canvas)
    _draw_played(facts, canvas)


def _draw_order(facts: Facts, canvas: Canvas) -> None:
    is_moving = facts.stage not in ("pick", "deal", "over")
    with canvas.place("order", rule="camel.order"):
        plate = {"x": ORDER_LEFT - 6, "y": 6, "width": 200, "height": 66, "rx": 10}
        canvas.add(
            tag("rect", **plate, fill=art.DUSK, class_="bl-halo"),
            text(canvas.words("picture:order"), ORDER_LEFT, 24, 15, fill=PALE),
        )
        for index, colour in enumerate(COLOURS):
            is_current = is_moving and index == facts.camel
            token = dot(0, 0, 17, art.GOLD if is_current else art.SAND)
            token += placed(-1, 0, art.camel(colour), scale=0.48)
            size = 1.2 if is_current else 1
            dimmed = 0.45 if is_moving and not is_current else None
            canvas.add(placed(ORDER_LEFT + 17 + 38 * index, 50, token, scale=size, opacity=dimmed))


def _draw_played(facts: Facts, canvas: Canvas) -> None:
    pitch = min(25, (PLAYED_WIDTH - 6) / max(1, len(facts.played)))
    with canvas.place("played", rule="round.end"):
        plate = {"x": PLAYED_LEFT - 6, "y": 6, "width": PLAYED_WIDTH + 6, "height": 66, "rx": 10}
        canvas.add(
            tag("rect", **plate, fill=art.DUSK, class_="bl-halo"),
            text(canvas.words("picture:played"), PLAYED_LEFT, 24, 15, fill=PALE),
        )
        for index, card in enumerate(facts.played):
            canvas.add(placed(PLAYED_LEFT + 11 + pitch * index, 50, art.small_card(card)))
        if not facts.played:
            canvas.add(text(canvas.words("picture:none"), PLAYED_LEFT, 55, 16, fill="#fff"))
