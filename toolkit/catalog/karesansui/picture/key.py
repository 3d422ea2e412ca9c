"""The symbols that a picture does not name, for the key of a sheet that is printed in grey."""

from toolkit.catalog.karesansui.picture import art
from toolkit.catalog.karesansui.picture.tile_art import tile
from toolkit.drawing.svg import Canvas, placed


def symbols(canvas: Canvas) -> dict[str, str]:
    words = canvas.words
    faces = {"sand": "ssss", "whirl": "wsss", "moss": "mmss"}
    tiles = {words(f"symbol:{name}"): tile(face, canvas) for name, face in faces.items()}
    stones = {words.name(kind): placed(0, 0, look, scale=0.56) for kind, look in art.STONES.items()}
    return {
        **{name: placed(0, 0, look, scale=0.42) for name, look in tiles.items()},
        words("symbol:monk"): placed(0, 0, art.monk(art.VERMILION), scale=0.9),
        **stones,
    }
