"""How long a hint's first answer takes, beside a click on a trivial widget.

docs/performance.md gives the method and the figures.
"""

import pickle
from random import Random

from playwright.sync_api import expect

from tests.benchmarks.clicks import TRIVIAL, compare_in_every_game, time_click
from tests.benchmarks.size import sized
from tests.benchmarks.waits import choices_in
from tests.browser.lab import Table

HINTS = sized(40, 5)
WARM_UP = 2
TARGET = 15
HINT = ".bl-advice p"

BOARD = """
import pickle
from pathlib import Path
import ipywidgets
import toolkit as tk

states = pickle.loads(Path("choices.pickle").read_bytes())
board = tk.Board(states[0], see_all=True, keep=False)
ahead = ipywidgets.Button(description="Next position")
ahead.on_click(lambda _: board.set_trait("state", states.pop()))
display(ahead, board)
"""


def measure(lab, name):
    (lab.folder / "choices.pickle").write_bytes(pickle.dumps(choices_in(name)[: WARM_UP + HINTS]))
    page = lab.open_cells(TRIVIAL, BOARD, height=2200)
    board, trivial, rng = Table(page), page.locator(".trivial"), Random(1)
    trivial_times, hint_times = [], []
    for _ in range(WARM_UP + HINTS):
        page.get_by_role("button", name="Next position").click()
        expect(board.root.locator(HINT)).to_have_count(0)
        board.settle()
        trivial_times.append(time_click(trivial, trivial.locator("button"), rng))
        hint = board.root.locator('[data-button="hint"]')
        hint_times.append(time_click(board.root, hint, rng, awaited=HINT))
    page.close()
    return trivial_times[WARM_UP:], hint_times[WARM_UP:]


if __name__ == "__main__":
    compare_in_every_game(measure, "95th percentile of hints", TARGET, percentile=95)
