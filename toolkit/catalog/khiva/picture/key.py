"""The symbols that a picture does not name, for the key of a sheet that is printed in grey."""

from toolkit.catalog.khiva.components import COLOURS
from toolkit.catalog.khiva.picture import art
from toolkit.drawing.svg import Canvas, placed


def symbols(canvas: Canvas) -> dict[str, str]:
    words = canvas.words
    camels = {words.name(colour): placed(0, 0, art.camel(colour), scale=0.8) for colour in COLOURS}
    tokens = {"gem": art.GEM, "tea": art.TEA, "carpet": art.CARPET, "salt": art.SALT}
    return camels | {
        words(f"symbol:{name}"): placed(0, 0, look, scale=1.2) for name, look in tokens.items()
    }
