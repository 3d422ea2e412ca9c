"""How long a click takes to be answered, beside a trivial widget in the same notebook.

Run it with `python run.py bench`. docs/performance.md gives the method and the figures.
"""

import sys
import tempfile
from random import Random
from statistics import median, quantiles

import toolkit as tk
from tests.browser.lab import NO_BROWSER, Table, find_browser, running_lab

CLICKS = 100
WARM_UP = 10
TARGET = 2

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

# From the click to the end of the first screen refresh that shows Python's answer.
TIME_CLICK = """([root, target]) => new Promise((resolve, reject) => {
  const element = document.querySelector(root);
  const start = performance.now();
  new MutationObserver((_, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  }).observe(element, { attributeFilter: ["data-answer"] });
  element.querySelector(target).dispatchEvent(new MouseEvent("click", { bubbles: true }));
  setTimeout(() => reject(new Error("no answer")), 20000);
})"""


def measure(lab, name):
    cell = f"import toolkit as tk\ntk.Board(tk.load({name!r}).new(seed=7), seed=7, see_all=True)"
    page = lab.open_cells(TRIVIAL, cell, height=1500)
    board, rng = Table(page), Random(1)
    if board.root.locator('[data-button="scenes"]').count():
        board.press("scenes")  # off, or the run would be spent watching
    times = {"trivial": [], "board": []}
    while len(times["board"]) < WARM_UP + CLICKS:
        board.settle()
        if not (moves := board.moves()):
            board.press("new")
            board.root.locator("[name=seed]").fill(str(len(times["board"])))
            board.press("submit")
            continue
        clicks = {
            "trivial": [".trivial", "button"],
            "board": [".bl-root", f'[data-move="{rng.choice(moves)}"]'],
        }
        for widget, selectors in clicks.items():
            page.wait_for_function("!document.querySelector('.bl-flying')")
            page.wait_for_timeout(
                rng.uniform(40, 60)
            )  # so that no click keeps step with the screen
            times[widget].append(page.evaluate(TIME_CLICK, selectors))
    page.close()
    return times["trivial"][WARM_UP:], times["board"][WARM_UP:]


def main():
    if not find_browser():
        sys.exit(NO_BROWSER)
    with tempfile.TemporaryDirectory() as home, running_lab(home) as lab:
        for name in tk.games():
            trivial, board = measure(lab, name)
            print(f"{name}, {CLICKS} clicks each:")
            for label, times in (("trivial widget", trivial), ("board", board)):
                slow = quantiles(times, n=10)[-1]
                print(f"  {label:15} median {median(times):5.1f} ms, 9 in 10 under {slow:5.1f} ms")
            ratio = median(board) / median(trivial)
            print(f"  ratio of medians {ratio:.2f} (target: at most {TARGET})")


if __name__ == "__main__":
    main()
