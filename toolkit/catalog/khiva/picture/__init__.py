"""The picture of Khiva: piles at the top, a road to each player's board, and the hand below."""

from __future__ import annotations

from toolkit.catalog.khiva.facts import Facts
from toolkit.catalog.khiva.picture import art
from toolkit.catalog.khiva.picture.boards import draw_boards
from toolkit.catalog.khiva.picture.desert import draw_camels, draw_desert
from toolkit.catalog.khiva.picture.piles import draw_piles
from toolkit.catalog.khiva.picture.plan import TRAY_HEIGHT, WIDTH, Plan
from toolkit.catalog.khiva.picture.tray import draw_tray
from toolkit.catalog.khiva.pieces import Components
from toolkit.drawing.svg import Canvas, tag


def draw_table(box: Components, facts: Facts, canvas: Canvas) -> None:
    plan = Plan(len(facts.players))
    canvas.width, canvas.height = WIDTH, plan.bottom + TRAY_HEIGHT
    canvas.add(tag("rect", width=WIDTH, height=canvas.height, rx=16, fill=art.DUSK))
    draw_desert(plan, canvas)
    draw_piles(facts, canvas)
    draw_boards(box, facts, plan, canvas)
    draw_camels(facts, plan, canvas)
    draw_tray(box, facts, plan, canvas)
