"""The picture of Khiva: piles at the top, a road to each player's mat, and the hand below."""

from toolkit.catalog.khiva.picture import art, desert, mats
from toolkit.catalog.khiva.picture.piles import draw_piles, draw_played
from toolkit.catalog.khiva.picture.tray import draw_tray
from toolkit.catalog.khiva.settings import Settings
from toolkit.catalog.khiva.state import Facts
from toolkit.drawing.svg import Canvas

NARROW_WIDTH, NARROW_MAT_SCALE = 560, 1.2


def draw(settings: Settings, facts: Facts, canvas: Canvas) -> None:
    """On a narrow screen the mats and the played cards lie below the hand."""
    seats = range(len(facts.players))
    layout = desert.Layout(len(seats))
    foot = layout.bottom + desert.TRAY_HEIGHT
    if canvas.is_narrow:
        pitch = (mats.HEIGHT + 6) * NARROW_MAT_SCALE
        spots = [(7.0, foot + pitch * seat, NARROW_MAT_SCALE) for seat in seats]
        played = (14.0, foot + pitch * len(seats))
        canvas.background(NARROW_WIDTH, played[1] + 76, art.DUSK)
    else:
        spots = [(558, layout.row(seat) - mats.HEIGHT / 2, 1) for seat in seats]
        played = (578, 0)
        canvas.background(desert.WIDTH, foot, art.DUSK)
    desert.draw_desert(layout, canvas)
    draw_piles(facts, canvas)
    with canvas.moved(*played):
        draw_played(facts, canvas)
    for seat, spot in enumerate(spots):
        with canvas.moved(*spot):
            mats.draw_mat(settings, facts, seat, canvas)
    desert.draw_camels(facts, layout, canvas)
    draw_tray(settings, facts, layout, canvas)
