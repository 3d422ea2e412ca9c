"""The editor's picture: tabs along the top, and one page below them."""

from __future__ import annotations

from toolkit.catalog.five_tribes.picture import art, editing_board, editing_pages
from toolkit.catalog.five_tribes.picture.table import WIDTH, draw_desert
from toolkit.catalog.five_tribes.settings import Settings
from toolkit.catalog.five_tribes.state import Facts
from toolkit.drawing.controls import Box, Controls
from toolkit.drawing.svg import rect
from toolkit.model.editor import Draft

HEIGHT = 576  # more than other editors have, so that the tiles are as large as in the game


def draw_editor(settings: Settings, draft: Draft[Facts], controls: Controls) -> None:
    canvas, (table, page, seat, tool, _) = controls.canvas, draft
    draw_desert(HEIGHT, canvas)
    controls.tabs(Box(10, 9, WIDTH - 20, 38))
    if page in ("pieces", "tiles"):
        editing_board.draw_page(settings, draft, controls)
        return
    canvas.add(rect(8, 56, WIDTH - 16, HEIGHT - 64, 12, art.PAPER))
    if page == "cards":
        editing_pages.draw_cards(table, controls)
    elif page == "djinns":
        editing_pages.draw_djinns(settings, table, tool, controls)
    elif page == "order":
        editing_pages.draw_order(table, controls)
    else:
        editing_pages.draw_player(table.players[seat], controls)
