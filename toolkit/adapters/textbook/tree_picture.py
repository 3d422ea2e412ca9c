"""A tree from left to right, with payoffs at the leaves. Dashes join an information set.

If the whole of it is too large, it shows what lies just ahead.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import inf

from toolkit.adapters.textbook import page
from toolkit.adapters.textbook.tree import Node, Tree
from toolkit.drawing.box import Box
from toolkit.drawing.controls import CHOSEN, EDGE, INK, PLATE
from toolkit.drawing.seat_styles import SEAT_STYLES
from toolkit.drawing.svg import Canvas, bold, dot, line, tag, text
from toolkit.language.formatting import exactly, seat_name
from toolkit.model.seats import CHANCE

MOST_ROWS, MOST_LAYERS = 30, 8
MOST_ROOTS = 6  # of the nodes that the game may be at, in a tree that is too large
MOST_MOVES = 48  # at one node. The widget has plain buttons for any more.
ROW, RADIUS, SLOPE = 38, 16, 52
NARROW_ROW = 60  # for a finger
CHANCE_COLOUR = "#7a5c1e"


def draw_tree(tree: Tree, possible: Sequence[int], canvas: Canvas) -> None:
    nodes, widest = tree.nodes, page.WIDEST_ON_A_PHONE if canvas.is_narrow else inf
    layers = _layers(tree, [0], widest)
    if sum(map(len, layers)) < len(nodes):
        # Nothing lies ahead of a leaf, so it is shown among the ends that might have been.
        roots = (each if nodes[each].choice else nodes[each].parent or 0 for each in possible)
        layers = _layers(tree, list(dict.fromkeys(roots))[:MOST_ROOTS], widest)
    rows, rooms = _rows(tree, layers), [_room(tree, layer) for layer in layers[1:]]
    *lefts, width = _columns(tree, layers)
    pitch = NARROW_ROW if canvas.is_narrow else ROW
    left = page.draw_page(tree, width, pitch * (max(rows.values()) + 1), canvas)
    points = {
        number: (left + x, page.HEADING + pitch * (rows[number] + 0.5))
        for x, layer in zip(lefts, layers, strict=True)
        for number in layer
    }
    certain = set.intersection(*(set(tree.path(each)) for each in possible))

    for choice in dict.fromkeys(nodes[each].choice for each in points):
        if choice and choice.mover != CHANCE:
            for one, other in pairwise(points[each] for each in choice.nodes if each in points):
                canvas.add(_dashes(one, other, SEAT_STYLES[choice.mover].colour))
    for room, layer in zip(rooms, layers[1:], strict=True):
        for number in layer:
            node = nodes[number]
            assert node.parent is not None
            (x, y), (end, level) = points[node.parent], points[number]
            colour, thickness = (INK, 4) if number in certain else (EDGE, 2)
            canvas.add(line(f"M{x} {y}L{x + SLOPE - 8} {level}H{end}", colour, thickness))
            plate = Box(x + SLOPE, level + 5 - pitch / 2, room - 8, pitch - 10)
            with canvas.place(node.move, node.move if node.parent in possible else None):
                canvas.add(plate.halo(PLATE, stroke=colour))
                label = _label(tree, node)
                canvas.add(text(label, plate.middle[0], level + 5.5, page.SIZE, INK))
    for number, (x, y) in points.items():
        _draw_node(nodes[number], x, y, number in possible, canvas)
        if nodes[number].choice and points.keys().isdisjoint(nodes[number].children.values()):
            canvas.add(text("…", x + RADIUS + 14, y + 2, page.SIZE, INK))


def _layers(tree: Tree, roots: list[int], widest: float) -> list[list[int]]:
    """As many as fit, and at least one of moves."""
    layers, rows = [roots], len(roots)
    while len(layers) <= MOST_LAYERS:
        below = [list(tree.nodes[each].children.values())[:MOST_MOVES] for each in layers[-1]]
        rows += sum(len(each) - 1 for each in below if each)
        if not any(below):
            break
        more = [*layers, [child for each in below for child in each]]
        if len(layers) > 1 and (rows > MOST_ROWS or _columns(tree, more)[-1] > widest):
            break
        layers = more
    return layers


def _columns(tree: Tree, layers: list[list[int]]) -> list[float]:
    """Where each layer's nodes stand, and last the width of it all."""
    steps = (SLOPE + _room(tree, layer) + RADIUS + 8 for layer in layers[1:])
    lefts = list(accumulate(steps, initial=RADIUS + 8.0))
    payoffs = (page.payoff_text(tree.nodes[each].payoffs) for layer in layers for each in layer)
    return [*lefts, lefts[-1] + max(map(page.room_for, payoffs)) + RADIUS]


def _rows(tree: Tree, layers: list[list[int]]) -> dict[int, float]:
    """Each end has a row of its own, and any other node is level with the middle of its moves."""
    shown = {number for layer in layers for number in layer}
    below = {each: [c for c in tree.nodes[each].children.values() if c in shown] for each in shown}
    ends = sorted(number for number in shown if not below[number])
    rows = {number: float(row) for row, number in enumerate(ends)}
    for number in sorted(shown - rows.keys(), reverse=True):
        rows[number] = (rows[below[number][0]] + rows[below[number][-1]]) / 2
    return rows


def _label(tree: Tree, node: Node) -> str:
    choice = tree.nodes[node.parent or 0].choice
    if choice is None or choice.mover != CHANCE:
        return node.move
    return f"{node.move} ({exactly(choice.odds[choice.moves.index(node.move)])})"


def _room(tree: Tree, layer: list[int]) -> float:
    return max(page.room_for(_label(tree, tree.nodes[each])) for each in layer) + 28


def _dashes(one: tuple[float, float], other: tuple[float, float], colour: str) -> str:
    """They bow out, so as not to seem to join the nodes that lie between."""
    (x, y), (end, level) = one, other
    bow = min(70, 0.25 * abs(level - y))
    path = f"M{x} {y}C{x - bow} {y + 20} {end - bow} {level - 20} {end} {level}"
    return tag("path", d=path, fill="none", stroke=colour, stroke_width=2, stroke_dasharray="6 5")


def _draw_node(node: Node, x: float, y: float, is_possible: bool, canvas: Canvas) -> None:
    if is_possible:
        ring = RADIUS + 6 if node.choice else 10
        canvas.add(dot(x, y, ring, CHOSEN, stroke=INK, stroke_width=2))
    if node.choice is None:
        canvas.add(dot(x, y, 4, INK), page.draw_payoffs(node.payoffs, x + 15, y))
    elif node.choice.mover == CHANCE:
        pips = (dot(x + 6 * at, y + 6 * at, 2.5, "#fff") for at in (-1, 0, 1))
        canvas.add(Box(x - 13, y - 13, 26, 26).rect(CHANCE_COLOUR, 6), *pips)
    else:
        seat = node.choice.mover
        canvas.add(dot(x, y, RADIUS, SEAT_STYLES[seat].colour))
        canvas.add(bold(seat_name(seat), x, y + 5, 14, "#fff"))
