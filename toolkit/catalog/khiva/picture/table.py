"""The picture of Khiva: piles at the top, a road to each player's mat, and the hand below."""

from toolkit.catalog.khiva.picture import art, desert
from toolkit.catalog.khiva.picture.mats import draw_mats
from toolkit.catalog.khiva.picture.piles import draw_piles
from toolkit.catalog.khiva.picture.tray import draw_tray
from toolkit.catalog.khiva.settings import Settings
from toolkit.catalog.khiva.state import Facts
from toolkit.drawing.svg import Canvas


def draw(settings: Settings, facts: Facts, canvas: Canvas) -> None:
    layout = desert.Layout(len(facts.players))
    canvas.background(desert.WIDTH, layout.bottom + desert.TRAY_HEIGHT, art.DUSK)
    desert.draw_desert(layout, canvas)
    draw_piles(facts, canvas)
    draw_mats(settings, facts, layout, canvas)
    desert.draw_camels(facts, layout, canvas)
    draw_tray(settings, facts, layout, canvas)
