"""What all our charts share: the look of each mover, and labels that stay text."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape
from typing import Any, NamedTuple

from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.language.messages import Messages
from toolkit.language.writing_systems import in_own_direction, wrapped
from toolkit.model.seats import CHANCE

GREY = "#8b95a3"
DRAW_COLOUR = "#c98a12"
SECRET_COLOUR = "#d6336c"
MEETING_COLOUR = "#2f86d6"
# From worst to best. Orange and blue stay apart for the colour-blind.
VALUE_SCALE = [[0, "#e8710a"], [0.5, "#f6f1e7"], [1, "#1a66c2"]]


Figure = dict[str, Any]  # or a part of one; plotly's own objects are slow to build


class MoverStyle(NamedTuple):
    name: str
    colour: str
    shape: str


def style_of(mover: int | None, words: Messages) -> MoverStyle:
    if mover is None:
        return MoverStyle(words("chart:over"), "#5d6470", "x")
    if mover == CHANCE:
        return MoverStyle(words("chart:chance"), DRAW_COLOUR, "hexagon")
    style = SEAT_STYLES[mover]
    return MoverStyle(words("chart:seat", seat=mover), style.colour, style.shape)


def escaped(text: str) -> str:
    """In its labels plotly reads some tags, entities, `$math$` and `%{templates}`.

    >>> escaped("<b>$1</b> %{x}")
    '&lt;b&gt;&#36;1&lt;/b&gt; &#37;{x}'
    """
    safe = escape(in_own_direction(text), quote=False)
    return safe.replace("$", "&#36;").replace("%{", "&#37;{")


def hover_text(lines: Iterable[str], width: int = 70) -> str:
    return "<br>".join([_hover_line(line, width) for line in lines])


@lru_cache(maxsize=4096)
def _hover_line(line: str, width: int) -> str:
    return "<br>".join(map(escaped, wrapped(line, width)))
