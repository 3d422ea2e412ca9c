"""A picture for a printer that has only black ink: pale grounds, and dark words on them."""

import re

LIGHT = 0.6  # from 0 for black to 1 for white
SMALLEST_PLATE = 6  # the radius of a disc that something stands on; a smaller one is a detail
OUTLINE = "#555"

_ELEMENT = re.compile(r"<(rect|text|path|circle|ellipse)\b([^>]*?)(/?)>")
_ATTRIBUTE = re.compile(r'([\w:-]+)="([^"]*)"')


def for_paper(svg: str) -> str:
    """Pieces keep their tones, which help to tell them apart. Only what lies under them pales."""

    def redrawn(element: re.Match[str]) -> str:
        name, given = element[1], dict(_ATTRIBUTE.findall(element[2]))
        if not (changes := _changes(name, given)):
            return element[0]
        attributes = "".join(f' {key}="{value}"' for key, value in (given | changes).items())
        return f"<{name}{attributes}{element[3]}>"

    return _ELEMENT.sub(redrawn, svg)


def _changes(name: str, given: dict[str, str]) -> dict[str, str]:
    fill, stroke = (lightness(given.get(paint, "")) for paint in ("fill", "stroke"))
    outline = {"stroke": OUTLINE, "stroke-width": given.get("stroke-width", "1")}
    if name == "text":
        # Light words may stand on something that stays dark, so they get a white edge.
        edge = {
            "stroke": "#fff",
            "stroke-width": "3",
            "stroke-linejoin": "round",
            "paint-order": "stroke",
        }
        return {"fill": "#000"} | (edge if fill is not None and fill > LIGHT else {})
    if fill is None:
        return outline if name == "rect" and stroke is not None and stroke > LIGHT else {}
    if name == "rect" or float(given.get("r", 0)) >= SMALLEST_PLATE:
        return {"fill": _grey(0.88 + 0.12 * fill)} | outline
    return outline if fill > LIGHT and stroke is None else {}


def lightness(colour: str) -> float | None:
    """None for anything but a colour such as "#fc0" or "#ffcc00"."""
    if not re.fullmatch("#([0-9a-fA-F]{3}){1,2}", colour):
        return None
    digits = colour[1:] if len(colour) == 7 else "".join(2 * each for each in colour[1:])
    red, green, blue = bytes.fromhex(digits)
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255


def _grey(level: float) -> str:
    return "#" + 3 * f"{round(255 * level):02x}"
