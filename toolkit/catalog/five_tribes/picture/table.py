"""The table of Five Tribes as a picture: the board, its cards below, and the players beside it."""

from toolkit.catalog.five_tribes.picture import art, board, cards, mats, path, track
from toolkit.catalog.five_tribes.picture.tray import draw_tray
from toolkit.catalog.five_tribes.settings import Settings
from toolkit.catalog.five_tribes.state import Facts
from toolkit.drawing.controls import Box
from toolkit.drawing.svg import Canvas, shape

WIDTH, HEIGHT = 1000, 666

ROW = Box(board.LEFT, 523, 655, 56)
TRAY = Box(8, 584, 671, 76)
TRACK = Box(688, 6, 306, track.HEIGHT)
DJINN_ROW = Box(688, 113, 306, 146)
MATS = Box(688, 265, 306, 395)


def draw(settings: Settings, facts: Facts, canvas: Canvas) -> None:
    draw_desert(HEIGHT, canvas)
    _draw_board(settings, facts, canvas)
    track.draw_track(facts, TRACK, canvas)
    if facts.stage == "bid" and canvas.is_live:
        track.draw_bids(TRACK, canvas)
    cards.draw_row(facts, ROW, canvas)
    cards.draw_djinn_row(settings, facts, DJINN_ROW, canvas)
    mats.draw_mats(settings, facts, MATS, canvas)
    draw_tray(settings, facts, TRAY, canvas)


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
