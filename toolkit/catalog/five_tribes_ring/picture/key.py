"""The symbols that a picture does not name, for the key of a sheet that is printed in grey."""

from toolkit.catalog.five_tribes_ring.components import COLOURS
from toolkit.catalog.five_tribes_ring.picture import art
from toolkit.drawing.svg import Canvas, placed


def symbols(canvas: Canvas) -> dict[str, str]:
    words = canvas.words
    meeples = {words.name(colour): art.meeple(letter) for letter, colour in COLOURS.items()}
    return meeples | {
        words.name(good): placed(0, 0, look, scale=1.4) for good, look in art.GOODS.items()
    }
