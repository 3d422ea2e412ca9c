"""How long a click takes to be answered, beside a trivial widget in the same notebook.

Run it with `python run.py bench`. docs/performance.md gives the method and the figures.
"""

import sys
import tempfile
import time
from random import Random
from statistics import median, quantiles

from tests.benchmarks.size import sized
from tests.browser.lab import NO_BROWSER, Table, find_browser, running_lab
from toolkit.catalog.features import games_with

CLICKS = sized(80, 10)
WARM_UP = 10
TARGET = 1.5

TRIVIAL = '''
import anywidget, traitlets

class Trivial(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
      el.className = "trivial";
      const button = el.appendChild(document.createElement("button"));
      button.onclick = () => model.send({});
      const draw = () => { button.textContent = el.dataset.answer = model.get("count"); };
      model.on("change:count", draw);
      draw();
    } }"""
    count = traitlets.Int(0).tag(sync=True)

trivial = Trivial()
trivial.on_msg(lambda *_: trivial.set_trait("count", trivial.count + 1))
trivial
'''

# Times the next click, to the end of the first screen refresh that shows Python's answer.
START_WATCH = """(root, awaited) => {
  window.answered = new Promise((resolve, reject) => {
    let start;
    const once = { capture: true, once: true };
    document.addEventListener("pointerup", () => (start = performance.now()), once);
    new MutationObserver((_, observer) => {
      if (awaited && !root.querySelector(awaited)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(root, { attributeFilter: ["data-answer"] });
    setTimeout(() => reject(new Error("no answer")), 20000);
  });
}"""


def time_click(root, target, rng, awaited=None):
    """In milliseconds: as the browser's driver sees it, and inside the page.

    `awaited` selects what the answer must show, if the first will not do.
    """
    page = root.page
    page.wait_for_function("!document.querySelector('.bl-flying')")
    target.hover()
    root.evaluate(START_WATCH, awaited)
    page.wait_for_timeout(rng.uniform(40, 60))  # so that no click keeps step with the screen
    start = time.perf_counter()
    target.click()
    in_page = page.evaluate("window.answered")
    return 1000 * (time.perf_counter() - start), in_page


def measure(lab, name):
    cell = f"import toolkit as tk\ntk.Board(tk.load({name!r}).new(seed=7), seed=7, see_all=True)"
    page = lab.open_cells(TRIVIAL, cell, height=1500)
    board, trivial, rng = Table(page), page.locator(".trivial"), Random(1)
    if board.root.locator('[data-button="scenes"]').count():
        board.press("scenes")  # off, or the run would be spent watching
    trivial_times, board_times = [], []
    while len(board_times) < WARM_UP + CLICKS:
        board.settle()
        if not (moves := board.moves()):
            with board.answered():  # back to the start, since a new game would hide the secrets
                board.root.locator("[type=range]").fill("0")
            continue
        move = rng.choice(moves)
        trivial_times.append(time_click(trivial, trivial.locator("button"), rng))
        board.pick_up_for(move)
        target = board.root.locator(f'[data-move="{move}"]').first
        board_times.append(time_click(board.root, target, rng))
    page.close()
    return trivial_times[WARM_UP:], board_times[WARM_UP:]


def compare_in_every_game(measure, widget, target, percentile=50):
    if not find_browser():
        sys.exit(NO_BROWSER)
    with tempfile.TemporaryDirectory() as home, running_lab(home) as lab:
        for name in games_with("size"):
            times = measure(lab, name)
            print(f"{name}, {len(times[0])} clicks (target: a ratio of at most {target})")
            for column, label in enumerate(("whole click", "inside the page")):
                trivial, own = ([click[column] for click in each] for each in times)
                trivial = median(trivial)
                own = quantiles(own, n=100, method="inclusive")[percentile - 1]
                figures = f"trivial {trivial:.0f} ms, {widget} {own:.0f} ms"
                print(f"  {label}: {figures}, ratio {own / trivial:.2f}", flush=True)


if __name__ == "__main__":
    compare_in_every_game(measure, "board", TARGET)
