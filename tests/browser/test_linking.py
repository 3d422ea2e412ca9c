"""Widgets that are linked to others, and what is left of one when its kernel has gone."""

import nbformat
from nbconvert import HTMLExporter
from playwright.sync_api import expect

from tests.browser.lab import Table, command
from toolkit.files.bundled import NOTEBOOKS

BOARD = "import toolkit as tk\ntk.Board(tk.load('khiva').new(7), see_all=True, keep=False)"


def test_the_notebook_of_linked_widgets_does_what_it_says(lab):
    cells = nbformat.read(NOTEBOOKS / "linked-widgets.ipynb", 4).cells
    page = lab.open_cells(*(cell.source for cell in cells if cell.cell_type == "code"), height=5000)
    board, small_board, explorer, preview, lesson = (Table(page, index) for index in range(5))

    points = page.locator(".js-plotly-plot").first.locator(".scatterlayer .point")
    expect(points).to_have_count(2)
    board.move("take A")
    expect(points).to_have_count(4)

    small_board.move("c3")
    expect(explorer.root.locator(".bl-crumbs")).to_contain_text("c3")
    explorer.move("a3")
    expect(small_board.root.locator(".bl-log")).to_contain_text("a3")

    page.locator(".widget-dropdown select").select_option("4")
    expect(preview.root.locator(".bl-scores:visible")).to_contain_text("P4")

    page.locator(".noUi-handle").last.press("ArrowRight")
    expect(lesson.root).to_contain_text("Step 2 of")


def test_a_saved_notebook_shows_a_still_once_its_kernel_has_gone(lab):
    page = lab.open_cells(BOARD)
    Table(page)
    still = page.locator(".bl-still")
    expect(still).to_have_count(1)
    expect(still).to_be_hidden()

    name = page.evaluate("jupyterapp.shell.currentWidget.context.path")
    page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    page.evaluate("jupyterapp.shell.currentWidget.dispose()")
    command(page, "docmanager:open", {"path": name})
    expect(still.locator("img")).to_be_visible()
    expect(still).to_contain_text("hand ?, ?, ?, ?, ?")

    html, _ = HTMLExporter().from_filename(str(lab.folder / name))
    export = lab.browser.new_page(java_script_enabled=False, offline=True)
    export.set_content(html, wait_until="domcontentloaded")
    expect(export.locator(".bl-still:visible")).to_have_count(1)
