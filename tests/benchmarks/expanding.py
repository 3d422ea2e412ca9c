"""How long it takes to expand a node of a large tree, beside a click on a trivial widget.

docs/performance.md gives the method and the figures.
"""

import json
from random import Random

from tests.benchmarks.clicks import TRIVIAL, compare_in_every_game, time_click
from tests.browser.explorer import Tree

NODES = 2000
CLICKS = 40
WARM_UP = 5
TARGET = 5

LARGE_TREE = """
import toolkit as tk
from toolkit.analysis.work import finish

explorer = tk.Explorer(tk.load({name!r}).new(seed=7))
browsing = explorer._browsing
while len(explorer.graph) < {nodes}:
    for twig in [twig for twig in browsing.twigs() if not twig.is_open][:20]:
        finish(browsing.open(twig.node))
explorer._show()
explorer
"""

# The middle of one of the handles that open a node, of those in sight.
PICK_HANDLE = """(pane, share) => {
  const { left, top, right, bottom } = pane.getBoundingClientRect();
  const places = [...pane.querySelectorAll(".scatterlayer text")]
    .filter((text) => text.textContent === "+")
    .map((text) => text.getBoundingClientRect())
    .map((box) => [box.left + box.width / 2, box.top + box.height / 2])
    .filter(([x, y]) => x > left + 10 && x < right - 30 && y > top + 10 && y < bottom - 30);
  return places[Math.floor(share * places.length)];
}"""


class Spot:
    """A place on the page, which can be clicked as an element can."""

    def __init__(self, page, place):
        self.hover = lambda: page.mouse.move(*place)
        self.click = lambda: page.mouse.click(*place)


def closed_node(tree, rng):
    """Anywhere in the tree."""
    while True:
        shares = json.dumps([rng.random(), rng.random()])
        tree.pane.evaluate(
            f"p => p.scrollTo({shares}[0] * p.scrollWidth, {shares}[1] * p.scrollHeight)"
        )
        tree.page.wait_for_timeout(600)
        if place := tree.pane.evaluate(PICK_HANDLE, rng.random()):
            return Spot(tree.page, place)


def measure(lab, name):
    page = lab.open_cells(TRIVIAL, LARGE_TREE.format(name=name, nodes=NODES), height=2200)
    page.set_default_timeout(600_000)
    tree, trivial, rng = Tree(page), page.locator(".trivial"), Random(1)
    trivial_times, tree_times = [], []
    for _ in range(WARM_UP + CLICKS):
        trivial_times.append(time_click(trivial, trivial.locator("button"), rng))
        tree_times.append(time_click(tree.root, closed_node(tree, rng), rng))
        assert tree.root.locator('[data-button="toggle"]').inner_text() == "Collapse"
    page.close()
    return trivial_times[WARM_UP:], tree_times[WARM_UP:]


if __name__ == "__main__":
    compare_in_every_game(measure, "explorer", TARGET)
