from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.explorer import Tree
from tests.browser.lab import command

ENDING = """
import toolkit as tk
position = {"regions": ["bb", "bb", "", "b", "y"], "market": [], "turn": 38}
ending = tk.load("five-tribes-ring").position(position | {"players": [{}, {"proviso": False}]})
"""

COUNT_WIDGETS = """
from ipywidgets.widgets.widget import _instances
counts = [*globals().get("counts", []), len(_instances)]
print("live widgets:", counts)
"""


def assert_no_overlap(boxes):
    assert len(boxes) > 10
    for one, other in combinations(boxes, 2):
        is_apart = [one[at + 2] <= other[at] or other[at + 2] <= one[at] for at in (0, 1)]
        assert any(is_apart), (one, other)


def run_cell(page, index):
    page.evaluate("at => { jupyterapp.shell.currentWidget.content.activeCellIndex = at }", index)
    page.evaluate("async () => { await jupyterapp.commands.execute('notebook:run-cell') }")


def test_the_mouse_and_the_keys_move_tree_and_board_together(lab):
    tree = Tree(lab.open_cells(ENDING + "tk.Explorer(ending)"))
    tree.select("take B")
    tree.expect_crumbs("take B")
    assert tree.moves() == ["drop blue"]
    tree.move("drop blue", "drop blue")
    tree.expect_crumbs("take B", "drop blue on C", "drop blue on D")
    assert tree.totals() == [3, 0]
    expect(tree.pane).to_contain_text("★ take C")

    tree.open("take C")
    tree.key("ArrowRight")
    assert tree.totals() == [3, 3]
    tree.press("crumb 3")
    tree.pane.focus()
    tree.key("r")
    expect(tree.pane).not_to_contain_text("take B")
    tree.press("crumb 0")
    tree.open("take B")
    expect(tree.pane).not_to_contain_text("drop blue")
    assert tree.page.locator(".jp-CodeCell").count() == 1  # no key reached JupyterLab


def test_a_guess_then_a_cut_then_the_other_tabs_all_in_one_figure(lab):
    tree = Tree(lab.open_cells(ENDING + "tk.Explorer(ending, hide_values=True)"))
    expect(tree.pane).not_to_contain_text("proved")
    tree.select("take B")
    tree.press("guess")
    expect(tree.strip).to_have_text("“take A” is better, by 1.")

    tree.press("crumb 0")
    tree.press("tab watch")
    tree.settle()
    tree.press("next-cut")
    expect(tree.about).to_contain_text("P1 has already found a way to +1")
    expect(tree.pane.get_by_text("cut", exact=True).first).to_be_visible()
    tree.press("step-back")
    expect(tree.pane.get_by_text("cut", exact=True)).to_have_count(0)

    tree.press("tab effort")
    tree.settle()
    expect(tree.pane.locator(".iciclelayer .slice").first).to_be_visible()
    tree.choose("shape", "Sunburst")
    expect(tree.pane.locator(".sunburstlayer .slice").first).to_be_visible()
    tree.press("tab compare")
    tree.settle()
    expect(tree.root.locator(".bl-compared svg:visible")).to_have_count(2)
    tree.press("tab tree")
    tree.select("take E")
    expect(tree.root.locator(".js-plotly-plot")).to_have_count(1)


@pytest.mark.slow
def test_on_a_laptop_the_selected_turn_its_children_and_the_reason_are_in_sight(lab):
    cell = 'import toolkit as tk\ntk.Explorer(tk.load("khiva").new(seed=7), by="turn")'
    tree = Tree(lab.open_cells(cell, width=1366, height=768))
    tree.pane.focus()
    for _ in range(2):
        tree.key("ArrowRight")
        tree.settle()
    pane, boxes = tree.pane.bounding_box(), tree.text_boxes()
    assert len({round(left) for left, *_ in boxes}) == 2  # two levels
    assert all(
        pane["x"] <= left and right <= pane["x"] + pane["width"] for left, _, right, _ in boxes
    )
    why = tree.root.locator(".bl-tree-why")
    expect(why).to_contain_text("All in all")
    assert why.evaluate("box => box.scrollHeight <= box.clientHeight + 2")


@pytest.mark.slow
def test_no_words_are_cut_off_in_a_narrow_notebook(lab):
    cell = 'import toolkit as tk\ntk.Explorer(tk.load("khiva").new(seed=7))'
    tree = Tree(lab.open_cells(cell, width=1280))

    def expect_whole(selector):
        box = tree.root.locator(selector).first.element_handle()
        tree.page.wait_for_function("box => box.scrollHeight <= box.clientHeight + 2", arg=box)

    tree.press("estimate")
    expect(tree.strip).to_contain_text("before")
    expect_whole(".bl-strip")
    tree.press("tab compare")
    expect_whole(".bl-line-told")
    tree.press("tab payoffs")
    expect(tree.pane.locator(".xtick text:visible")).to_have_count(5)


def test_pointing_at_a_node_shows_its_board(lab):
    tree = Tree(lab.open_cells(ENDING + "tk.Explorer(ending)"))
    glance = tree.root.locator(".bl-glance")
    tree.page.mouse.move(*tree.find("take B"), steps=2)
    expect(glance.locator("svg").first).to_be_visible()
    tree.expect_crumbs()
    tree.page.mouse.move(0, 0)
    expect(glance).to_be_hidden()


def test_many_turns_stay_readable_when_they_are_unfolded(lab):
    cell = 'import toolkit as tk\nboxed = tk.load("five-tribes").new(seed=7)\n'
    cell += "for bid in (1, 0, 0, 0):\n    boxed = boxed.play(f'bid {bid}')\n"
    tree = Tree(lab.open_cells(cell + 'tk.Explorer(boxed, by="turn")'))
    fold = next(text for text in tree.texts() if text.endswith(" more…"))
    assert int(fold.split()[0]) > 50
    tree.select(fold)
    tree.press("more")
    tree.settle()
    assert_no_overlap(tree.text_boxes())
    with tree.answered():
        tree.pane.evaluate("pane => pane.scrollTo(0, pane.scrollHeight)")
    expect(tree.pane.get_by_text("wins").last).to_be_in_viewport()
    assert_no_overlap(tree.text_boxes())


@pytest.mark.slow
def test_clicks_and_reruns_leave_no_widgets_behind(lab):
    page = lab.open_cells(ENDING + "tk.Explorer(ending)", COUNT_WIDGETS)
    tree = Tree(page)
    expect(page.get_by_text("live widgets: [2]")).to_be_attached()
    places = [tree.find("take A"), tree.find("take E", ["handles"])]
    for number in range(200):
        tree.click_at(*places[number % 2])
    for _ in range(10):
        run_cell(page, 0)
    run_cell(page, 1)
    expect(page.get_by_text("live widgets: [2, 2]")).to_be_attached()
    tree = Tree(page)
    tree.select("take D")
    tree.expect_crumbs("take D")


def test_labels_follow_the_dark_theme(lab):
    page = lab.open_cells(ENDING + "tk.Explorer(ending)")
    label = Tree(page).pane.get_by_text("take B")
    try:
        command(page, "apputils:change-theme", {"theme": "JupyterLab Dark"})
        expect(label).to_have_css("fill", "rgba(255, 255, 255, 0.87)")
    finally:
        command(page, "apputils:change-theme", {"theme": "JupyterLab Light"})
        expect(label).to_have_css("fill", "rgba(0, 0, 0, 0.87)")
