"""What all our charts share: the look of each mover, and labels that stay text."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape
from typing import NamedTuple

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


class Look(NamedTuple):
    name: str
    colour: str
    shape: str


def look_of(mover: int | None, words: Messages) -> Look:
    if mover is None:
        return Look(words("chart:over"), "#5d6470", "x")
    if mover == CHANCE:
        return Look(words("chart:chance"), DRAW_COLOUR, "hexagon")
    style = SEAT_STYLES[mover]
    return Look(words("chart:seat", seat=mover), style.colour, style.shape)


def plain(text: str) -> str:
    """In its labels plotly reads some tags, entities, `$math$` and `%{templates}`.

    >>> plain("<b>$1</b> %{x}")
    '&lt;b&gt;&#36;1&lt;/b&gt; &#37;{x}'
    """
    escaped = escape(in_own_direction(text), quote=False)
    return escaped.replace("$", "&#36;").replace("%{", "&#37;{")


def hover_text(lines: Iterable[str]) -> str:
    return "<br>".join(plain(part) for line in lines for part in wrapped(line, 70))
