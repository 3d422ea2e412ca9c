"""What the pictures of a tree and a table share: the page, its heading, and payoffs."""

from collections.abc import Sequence
from fractions import Fraction

from toolkit.adapters.textbook.tree import Tree
from toolkit.drawing.box import Box
from toolkit.drawing.controls import EDGE, INK, PLATE
from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.drawing.svg import Canvas, bold, seat_badge, tag, text
from toolkit.language.formatting import exactly
from toolkit.language.writing_systems import width_of

MARGIN, HEADING = 20, 84
NARROWEST, NARROWEST_ON_A_PHONE = 560, 390
WIDEST_ON_A_PHONE = 500  # of a drawing whose type can still be read there
SIZE, LETTER = 16, 9.6  # of the type, and the room that each character is given


def room_for(label: str) -> float:
    return LETTER * width_of(label)


def draw_page(tree: Tree, width: float, height: float, canvas: Canvas) -> float:
    """A page with room for a drawing below its heading. Gives the drawing's left edge."""
    names = [76 + room_for(name) for name in tree.players]
    least = NARROWEST_ON_A_PHONE if canvas.is_narrow else NARROWEST
    canvas.width = max(least, width + 2 * MARGIN, sum(names) + 2 * MARGIN)
    canvas.height = HEADING + height + MARGIN
    room = canvas.width - 2 * MARGIN
    canvas.add(Box(1, 1, canvas.width - 2, canvas.height - 2).rect(PLATE, 12, stroke=EDGE))
    canvas.add(bold(tree.title[:100], MARGIN, 30, 18, INK, 0.8 * room, "start"))
    for seat, name in enumerate(tree.players):
        x = MARGIN + sum(names[:seat])
        canvas.add(seat_badge(seat, x + 28, 56), text(name, x + 62, 62, SIZE, INK, anchor="start"))
    return (canvas.width - width) / 2


def payoff_text(payoffs: Sequence[Fraction]) -> str:
    return ", ".join(map(exactly, payoffs))


def draw_payoffs(payoffs: Sequence[Fraction], x: float, y: float, anchor: str = "start") -> str:
    """In the seats' order, and in their colours."""
    parts = [
        tag("tspan", exactly(payoff), fill=style.colour)
        for payoff, style in zip(payoffs, SEAT_STYLES, strict=False)
    ]
    look = {"font_size": SIZE, "font_weight": 700, "text_anchor": anchor, "fill": INK}
    return tag("text", ", ".join(parts), x=x, y=y + 0.35 * SIZE, **look)
