"""The picture of the ring game: the ring, the market beside it, and the players' mats below."""

import math

from toolkit.catalog.five_tribes_ring.picture import art
from toolkit.catalog.five_tribes_ring.picture.market import (
    LEFT,
    draw_decks,
    draw_legend,
    draw_market,
)
from toolkit.catalog.five_tribes_ring.picture.mats import MAT_PITCH, draw_mats
from toolkit.catalog.five_tribes_ring.picture.plain_text import clock
from toolkit.catalog.five_tribes_ring.picture.ring import draw_ring
from toolkit.catalog.five_tribes_ring.settings import Settings
from toolkit.catalog.five_tribes_ring.state import Facts, owner
from toolkit.drawing.svg import Canvas, bold, halo, placed, rect, shape, text

WIDTH, NARROW_WIDTH = 820, 556

DUNES = (
    "M0 150Q110 95 230 140T470 120T820 150V330H0Z",
    "M0 330Q140 275 290 325T560 310T820 330V500H0Z",
)


def draw(settings: Settings, facts: Facts, canvas: Canvas) -> None:
    """On a narrow screen the market lies below the ring, and the mats below that."""
    if canvas.is_narrow:
        width, mats_top, mat_scale, across = NARROW_WIDTH, 776, 1.34, 1
        market, decks, legend = (10 - LEFT, 508), (284, 520), (284 - LEFT, 589)
    else:
        width, mats_top, mat_scale, across = WIDTH, 522, 1, 2
        market, decks, legend = (0, 0), (LEFT, 260), (0, 334)
    canvas.width = width
    canvas.height = mats_top + MAT_PITCH * mat_scale * math.ceil(settings.players / across)
    draw_desert(canvas)
    with canvas.place("clock", rule="order.leaders"):
        round_line, turn_line = clock(settings, facts, canvas.words)
        canvas.add(
            halo(8, 8, 166, 56, 10, art.SAND),
            bold(round_line, 18, 32, 19, art.INK, 154, "start"),
            text(turn_line, 18, 54, 17, art.INK, 154, "start"),
        )
    with canvas.moved(*market):
        draw_market(settings, facts, canvas)
    draw_decks(facts, *decks, canvas)
    with canvas.moved(*legend):
        draw_legend(canvas)
    with canvas.moved(0, mats_top, mat_scale):
        draw_mats(settings, facts, across, canvas)
    draw_ring(facts, owner(settings, facts), canvas)  # last, so that meeples glide over the rest


def draw_desert(canvas: Canvas) -> None:
    canvas.add(
        rect(0, 0, canvas.width, canvas.height, 16, art.SAND),
        shape(DUNES[0], "#ecd19c"),
        shape(DUNES[1], "#e7c88c"),
        rect(0, 480, canvas.width, canvas.height - 480, 16, "#e7c88c"),
        placed(455, 96, art.PALACE),
        placed(512, 98, art.PALM, scale=0.9),
        placed(38, 420, art.PALM),
        placed(66, 436, art.PALM, scale=0.7),
        placed(48, 492, art.TENT),
        placed(508, 478, art.PALM, scale=1.1),
    )
