"""The picture of tic-tac-toe: nine tiles in a wooden tray, with each player's mark beside it."""

from toolkit.catalog.tic_tac_toe.state import EMPTY, MARKS, SQUARES, full_line, next_seat
from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.drawing.svg import Canvas, bold, dot, halo, line, placed, rect, seat_badge

WIDTH, HEIGHT = 700, 500
PITCH, TILE = 134, 120
CLOTH, WOOD, DARK_WOOD, IVORY, GOLD = "#e9dfc9", "#8a5a33", "#5d3a1e", "#fffaf0", "#ffd75e"


def draw(cells: str, canvas: Canvas) -> None:
    canvas.background(WIDTH, HEIGHT, CLOTH)
    canvas.add(rect(118, 24, 464, 462, 26, DARK_WOOD), rect(118, 16, 464, 462, 26, WOOD))
    for at in range(3):
        x, y = _middle(4 * at)
        canvas.add(bold("abc"[at], x, 44, 22, IVORY), bold(at + 1, 137, y + 7, 22, IVORY))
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


def _tile(colour: str) -> str:
    shadow = rect(-TILE // 2, 5 - TILE // 2, TILE, TILE, 14, DARK_WOOD)
    return shadow + halo(-TILE // 2, -TILE // 2, TILE, TILE, 14, colour)


def _mark(mark: str) -> str:
    if mark == "X":
        return line("M-31-31L31 31M31-31L-31 31", SEAT_STYLES[0].colour, 16)
    if mark == "O":
        return dot(0, 0, 34, "none", stroke=SEAT_STYLES[1].colour, stroke_width=15)
    return ""


def _player(seat: int, x: int, is_next: bool) -> str:
    """The mover's stands on a card."""
    card = rect(-42, -62, 84, 124, 14, IVORY, stroke=SEAT_STYLES[seat].colour, stroke_width=3)
    mark = placed(0, 20, _mark(MARKS[seat]), scale=0.6)
    return placed(x, 250, card if is_next else "", seat_badge(seat, 0, -34, 1.2), mark)
