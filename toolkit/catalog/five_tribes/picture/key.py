"""The symbols that a picture does not name, for the key of a sheet that is printed in grey."""

from toolkit.catalog.five_tribes.components import COLOURS, Tile
from toolkit.catalog.five_tribes.picture import art
from toolkit.catalog.five_tribes.picture.board import value_badge
from toolkit.drawing.svg import Canvas, placed


def symbols(canvas: Canvas) -> dict[str, str]:
    words = canvas.words
    meeples = {
        words("symbol:meeple", colour=colour): art.meeple(letter, canvas)
        for letter, colour in COLOURS.items()
    }
    others = {
        "blue-tile": value_badge(Tile("village", 5), canvas),
        "red-tile": value_badge(Tile("oasis", 8), canvas),
        "camel": art.camel(0, canvas),
        "palm": art.PALM,
        "palace": art.PALACE,
        "gold": art.COIN,
        "marker": art.marker(0, canvas),
    }
    return meeples | {
        words(f"symbol:{name}"): placed(0, 0, look, scale=1.3) for name, look in others.items()
    }
