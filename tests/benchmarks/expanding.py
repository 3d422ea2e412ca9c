"""How long it takes to expand a node of a large tree, beside a click on a trivial widget.

docs/performance.md gives the method and the figures.
"""

from random import Random

from tests.benchmarks.clicks import TRIVIAL, compare_in_every_game, time_click
from tests.benchmarks.size import sized
from tests.browser.explorer import Tree

NODES = sized(2000, 200)
CLICKS = sized(30, 5)
WARM_UP = sized(5, 1)
TARGET = 3

LARGE_TREE = """
import toolkit as tk
from toolkit.search.work import finish

explorer = tk.Explorer(tk.load({name!r}).new(seed=7))
selection = explorer.screen._selection
while len(explorer.graph) < {nodes}:
    closed = [item.node for item in selection.items() if item.kind == "node" and not item.is_open]
    for node in sorted(closed, key=lambda node: node.depth)[:20]:
        finish(selection.unfolding.open(node))
explorer.screen.draw()
explorer
"""

# The middle of one of the handles that open a node, in one of the rows in sight.
PICK_HANDLE = """(pane, share) => {
  const { left, top, bottom } = pane.getBoundingClientRect();
  const middle = (text) => {
    const box = text.getBoundingClientRect();
    return [box.left + box.width / 2, box.top + box.height / 2];
  };
  const handles = [...pane.querySelectorAll(".bl-rows text")]
    .filter((text) => text.textContent === "+")
    .filter((text) => middle(text)[1] > top + 10 && middle(text)[1] < bottom - 30);
  const handle = handles[Math.floor(share * handles.length)];
  pane.scrollLeft += middle(handle)[0] - left - 200;
  return middle(handle);
}"""


class Spot:
    """A place on the page, which can be clicked as an element can."""

    def __init__(self, page, place):
        self.hover = lambda: page.mouse.move(*place)
        self.click = lambda: page.mouse.click(*place)


def closed_node(tree, rng):
    """At any height in the tree."""
    tree.pane.evaluate(
        "(pane, share) => (pane.scrollTop = share * pane.scrollHeight)", rng.random()
    )
    tree.page.wait_for_timeout(500)
    return Spot(tree.page, tree.pane.evaluate(PICK_HANDLE, rng.random()))


def measure(lab, name):
    page = lab.open_cells(TRIVIAL, LARGE_TREE.format(name=name, nodes=NODES), height=2200)
    page.set_default_timeout(180_000)
    tree, trivial, rng = Tree(page), page.locator(".trivial"), Random(1)
    trivial_times, tree_times = [], []
    for _ in range(WARM_UP + CLICKS):
        trivial_times.append(time_click(trivial, trivial.locator("button"), rng))
        tree_times.append(time_click(tree.root, closed_node(tree, rng), rng))
        assert tree.root.locator('[data-button="toggle"]').inner_text() == "Collapse"
        tree.settle()  # the values follow
    page.close()
    return trivial_times[WARM_UP:], tree_times[WARM_UP:]


if __name__ == "__main__":
    compare_in_every_game(measure, "explorer", TARGET)
