"""The picture of tic-tac-toe: nine tiles in a wooden tray, with each player's mark beside it."""

from toolkit.catalog.tic_tac_toe.state import EMPTY, MARKS, SQUARES, full_line, next_seat
from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.drawing.svg import Canvas, line, placed, seat_badge, tag, text

WIDTH, HEIGHT = 700, 500
PITCH, TILE = 134, 120
CLOTH, WOOD, DARK_WOOD, IVORY, GOLD = "#e9dfc9", "#8a5a33", "#5d3a1e", "#fffaf0", "#ffd75e"


def draw(cells: str, canvas: Canvas) -> None:
    canvas.width, canvas.height = WIDTH, HEIGHT
    canvas.add(
        tag("rect", width=WIDTH, height=HEIGHT, rx=16, fill=CLOTH),
        tag("rect", x=118, y=24, width=464, height=462, rx=26, fill=DARK_WOOD),
        tag("rect", x=118, y=16, width=464, height=462, rx=26, fill=WOOD),
    )
    for at in range(3):
        x, y = _middle(4 * at)
        canvas.add(_label("abc"[at], x, 44), _label(at + 1, 137, y + 7))
    won = full_line(cells) or ()
    for at, square in enumerate(SQUARES):
        with canvas.place(square, move=square):
            canvas.add(placed(*_middle(at), _tile(GOLD if at in won else IVORY), _mark(cells[at])))
        canvas.ghost(square, placed(*_middle(at), _mark(MARKS[next_seat(cells)]), opacity=0.3))
    for seat, x in enumerate((59, WIDTH - 59)):
        is_next = seat == next_seat(cells) and EMPTY in cells and not won
        canvas.add(_player(seat, x, is_next))


def _middle(at: int) -> tuple[int, int]:
    return 222 + PITCH * (at % 3), 118 + PITCH * (at // 3)


def _label(name: object, x: int, y: int) -> str:
    return text(name, x, y, 22, "middle", fill=IVORY, font_weight=700)


def _tile(colour: str) -> str:
    box = {"x": -TILE // 2, "width": TILE, "height": TILE, "rx": 14}
    shadow = tag("rect", y=5 - TILE // 2, fill=DARK_WOOD, **box)
    return shadow + tag("rect", y=-TILE // 2, fill=colour, class_="bl-halo", **box)


def _mark(mark: str) -> str:
    if mark == "X":
        return line("M-31-31L31 31M31-31L-31 31", SEAT_STYLES[0].colour, 16)
    if mark == "O":
        return tag("circle", r=34, fill="none", stroke=SEAT_STYLES[1].colour, stroke_width=15)
    return ""


def _player(seat: int, x: int, is_next: bool) -> str:
    """The mover's stands on a card."""
    rim = {"fill": IVORY, "stroke": SEAT_STYLES[seat].colour, "stroke_width": 3}
    card = tag("rect", x=-42, y=-62, width=84, height=124, rx=14, **rim) if is_next else ""
    return placed(
        x, 250, card, seat_badge(seat, 0, -34), placed(0, 20, _mark(MARKS[seat]), scale=0.6)
    )
