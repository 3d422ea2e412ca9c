"""A table for two, with both payoffs in each cell. A click on a heading chooses it."""

from collections.abc import Sequence

from toolkit.adapters.textbook import page
from toolkit.adapters.textbook.tree import Tree
from toolkit.drawing.box import Box
from toolkit.drawing.controls import CHOSEN, EDGE, PLATE
from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.drawing.svg import Canvas, text

MOST_CHOICES = 20
ROW_HEIGHT, PADDING = 52, 36
NARROW_ROW_HEIGHT = 66  # for a finger


def can_draw_table(tree: Tree) -> bool:
    sizes = [len(node.children) for node in tree.nodes[:2]]
    return tree.is_table and len(tree.players) == 2 and max(sizes) <= MOST_CHOICES


def draw_table(tree: Tree, possible: Sequence[int], canvas: Canvas) -> None:
    rows = {move: tree.nodes[each].children for move, each in tree.nodes[0].children.items()}
    columns = list(tree.nodes[1].children)
    cells = [page.payoff_text(node.payoffs) for node in tree.nodes]
    side = max(map(page.room_for, rows)) + PADDING
    width = max(map(page.room_for, [*columns, *cells])) + PADDING
    height = NARROW_ROW_HEIGHT if canvas.is_narrow else ROW_HEIGHT
    left = page.draw_page(tree, side + width * len(columns), height * (len(rows) + 1), canvas)
    made = tree.moves_to(possible[0]) if len(possible) == 1 else []
    mover = tree.nodes[possible[0]].depth

    def box(row: int, column: int) -> Box:
        """The headings are row -1 and column -1."""
        x, y = left + side + width * column, page.HEADING + height * (row + 1)
        return Box(left, y, side, height) if column < 0 else Box(x, y, width, height)

    for row, (move, leaves) in enumerate(rows.items()):
        for column, (answer, leaf) in enumerate(leaves.items()):
            is_lit = made in ([move], [move, answer])
            cell = box(row, column)
            canvas.add(cell.rect(CHOSEN if is_lit else PLATE, 0, stroke=EDGE))
            canvas.add(page.draw_payoffs(tree.nodes[leaf].payoffs, *cell.middle, "middle"))
    for seat, moves in enumerate((rows, columns)):
        for at, move in enumerate(moves):
            cell = box(-1, at) if seat else box(at, -1)
            button = Box(cell.x + 6, cell.y + 6, cell.width - 12, cell.height - 12)
            x, y = button.middle
            with canvas.place(move, move if seat == mover else None):
                canvas.add(button.halo(SEAT_STYLES[seat].colour))
                canvas.add(text(move, x, y + 6, page.SIZE, "#fff"))
