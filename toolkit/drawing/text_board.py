"""The picture of a game that has none: its text, and a button for each move."""

from collections.abc import Sequence
from math import ceil

from toolkit.drawing.box import Box
from toolkit.drawing.controls import EDGE, INK, PLATE
from toolkit.drawing.svg import MONOSPACE, Canvas, rect, text
from toolkit.language.writing_systems import width_of

WIDTH, MARGIN, GAP = 640, 20, 10
NARROW_WIDTH, NARROW_MARGIN = 390, 8
PAGE_HEIGHT, BUTTON_HEIGHT = 300, 46
LARGEST_TYPE, SMALLEST_TYPE = 46, 14
LETTER, LEADING = 0.61, 1.3  # of the size of a monospace font
TABLE = "#35594d"

MOST_STANDING = 24  # so few moves keep their buttons when illegal, and a click asks why
MOST_BUTTONS = 48  # the widget has smaller buttons for any more
MOST_ROWS, SHRUNK = 6, 0.7  # with more rows of buttons, they are drawn at this scale
CAPTION_HEIGHT = 22


def draw_text_board(
    board: str, moves: Sequence[str], draws: set[str], canvas: Canvas, caption: str = ""
) -> None:
    """`moves` is the whole notation, and `draws` are those of them that chance makes."""
    width, side = (NARROW_WIDTH, NARROW_MARGIN) if canvas.is_narrow else (WIDTH, MARGIN)
    lines = board.expandtabs().splitlines() or [""]
    columns = max(1, *map(width_of, lines))
    size = min(LARGEST_TYPE, (PAGE_HEIGHT - 2 * MARGIN) / (LEADING * len(lines)))
    size = min(max(size, SMALLEST_TYPE), (width - 4 * side) / (LETTER * columns))
    height = max(PAGE_HEIGHT, LEADING * size * len(lines) + 2 * MARGIN)
    page = Box(side, MARGIN + CAPTION_HEIGHT * bool(caption), width - 2 * side, height)
    buttons = _laid_out(_shown(moves, draws, canvas), page, may_shrink=not canvas.is_narrow)

    lowest = max([page, *buttons.values()], key=lambda box: box.y)
    canvas.width, canvas.height = width, lowest.y + lowest.height + MARGIN
    canvas.add(rect(0, 0, width, canvas.height, 16, TABLE), page.rect(PLATE, 10))
    if caption:
        canvas.add(text(caption, width / 2, MARGIN + 9, 18, PLATE, page.width))
    left = page.middle[0] - LETTER * size * columns / 2
    top = page.middle[1] - LEADING * size * (len(lines) - 1) / 2 + 0.35 * size
    for at, line in enumerate(lines):
        kept = line.replace(" ", "\N{NO-BREAK SPACE}")  # SVG would run plain spaces together
        y = top + LEADING * size * at
        canvas.add(text(kept, left, y, size, INK, anchor="start", font_family=MONOSPACE))
    for move, box in buttons.items():
        _draw_button(move, box, canvas)


def _shown(moves: Sequence[str], draws: set[str], canvas: Canvas) -> list[str]:
    if not canvas.is_live:
        return []
    is_few = len(moves) - len(draws) <= MOST_STANDING
    shown = [move for move in moves if canvas.offers(move) or (is_few and move not in draws)]
    return shown if len(shown) <= MOST_BUTTONS else []


def _laid_out(moves: list[str], page: Box, may_shrink: bool, scale: float = 1) -> dict[str, Box]:
    """Below the page, in rows of about the same length, each in the middle."""
    if not moves:
        return {}
    room, top = page.width, page.y + page.height + MARGIN
    width = min(room, scale * max(56, 12 * max(map(width_of, moves)) + 24))
    height = scale * BUTTON_HEIGHT
    across = ceil(len(moves) / ceil(len(moves) / ((room + GAP) // (width + GAP))))
    if len(moves) > across * MOST_ROWS and may_shrink:
        return _laid_out(moves, page, False, SHRUNK)
    boxes = {}
    for at, move in enumerate(moves):
        row, column = divmod(at, across)
        in_row = min(across, len(moves) - row * across)
        x = page.middle[0] + (GAP - in_row * (width + GAP)) / 2 + column * (width + GAP)
        boxes[move] = Box(x, top + row * (height + GAP), width, height)
    return boxes


def _draw_button(move: str, box: Box, canvas: Canvas) -> None:
    fill, ink = (PLATE, INK) if canvas.offers(move) else (TABLE, "#c5d6cf")
    x, y = box.middle
    plate = box.halo(fill, stroke=EDGE)
    scale = box.height / BUTTON_HEIGHT
    caption = text(move, x, y + 7 * scale, 19 * scale, ink, 0.8 * box.width, font_family=MONOSPACE)
    with canvas.place(move, move):
        canvas.add(plate, caption)
