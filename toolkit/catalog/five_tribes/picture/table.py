"""The table of Five Tribes as a picture: the board, its cards below, and the players beside it."""

from typing import NamedTuple

from toolkit.catalog.five_tribes.picture import art, board, cards, mats, path, track
from toolkit.catalog.five_tribes.picture.tray import draw_tray
from toolkit.catalog.five_tribes.settings import Settings
from toolkit.catalog.five_tribes.state import Facts
from toolkit.drawing.box import Box
from toolkit.drawing.svg import Canvas, shape

WIDTH, HEIGHT = 1000, 666


class Layout(NamedTuple):
    """Where the panels lie."""

    tray: Box
    row: Box
    track: Box
    djinns: Box
    mats: Box


WIDE = Layout(
    tray=Box(8, 584, 671, 76),
    row=Box(board.LEFT, 523, 655, 56),
    track=Box(688, 6, 306, track.HEIGHT),
    djinns=Box(688, 113, 306, 146),
    mats=Box(688, 265, 306, 395),
)
# On a narrow screen they lie below the board, and are enlarged so that they can be read.
NARROW_WIDTH, NARROW_TOP, NARROW_SCALE, NARROW_MAT_PITCH = 686, 524, 1.42, 128
NARROW = Layout(
    tray=Box(4, 0, 475, 160),
    row=Box(4, 165, 475, 117),
    track=Box(4, 287, 475, track.HEIGHT),
    djinns=Box(4, 394, 475, 146),
    mats=Box(4, 545, 475, 0),
)


def draw(settings: Settings, facts: Facts, canvas: Canvas) -> None:
    if canvas.is_narrow:
        height = NARROW_MAT_PITCH * len(facts.players)
        layout = NARROW._replace(mats=NARROW.mats._replace(height=height - 5))
        if facts.stage == "bid":  # what is to be tapped lies next to the board
            track_box, tray = NARROW.track._replace(y=0), NARROW.tray._replace(y=107)
            layout = layout._replace(track=track_box, tray=tray, row=NARROW.row._replace(y=272))
        top, scale = NARROW_TOP, NARROW_SCALE
        canvas.background(NARROW_WIDTH, top + (layout.mats.y + height) * scale, art.SAND, rx=14)
    else:
        layout, top, scale = WIDE, 0, 1
        draw_desert(HEIGHT, canvas)
    _draw_board(settings, facts, canvas)
    with canvas.moved(0, top, scale):
        track.draw_track(facts, layout.track, canvas)
        if facts.stage == "bid" and canvas.is_live:
            track.draw_bids(layout.track, canvas)
        cards.draw_row(facts, layout.row, canvas)
        cards.draw_djinn_row(settings, facts, layout.djinns, canvas)
        mats.draw_mats(settings, facts, layout.mats, canvas)
        draw_tray(settings, facts, layout.tray, canvas)


def draw_desert(height: float, canvas: Canvas) -> None:
    canvas.background(WIDTH, height, art.SAND, rx=14)
    canvas.add(shape("M0 190Q180 110 400 190T1000 150V420Q760 500 520 430T0 470Z", "#e5c386"))


def _draw_board(settings: Settings, facts: Facts, canvas: Canvas) -> None:
    """In layers, from the tiles up to what can be pointed at."""
    has_tags = facts.stage == "drop" and canvas.foretells
    ends = path.best_ends(settings, facts, canvas) if has_tags else {}
    board.draw_tiles(facts, canvas)
    path.draw_path(facts, canvas)
    board.draw_meeples(facts, ends, canvas)
    if facts.stage == "drop":
        path.draw_ends(facts, ends, canvas)
        path.draw_drops(facts, ends, canvas)
    elif facts.stage == "take" and canvas.foretells:
        path.draw_previews(settings, facts, canvas)
    elif facts.stage in board.TILE_STAGES:
        board.dim_other_tiles(facts, canvas)
