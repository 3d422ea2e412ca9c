"""The least that a board's click could take: a widget that only swaps in the next picture.

docs/performance.md gives the method and the figures.
"""

import json
from itertools import islice
from random import Random

import toolkit as tk
from tests.benchmarks.clicks import (
    CLICKS,
    TARGET,
    TRIVIAL,
    WARM_UP,
    compare_in_every_game,
    time_click,
)
from toolkit.model.game import draw_by_odds
from toolkit.model.seats import ALL_SEEING
from toolkit.model.secrets import clickable_picture, viewed_by

BARE = '''
from pathlib import Path
from toolkit.web.assets import script, styles

class Bare(anywidget.AnyWidget):
    _css = styles()
    _esm = script("redraw.js") + """export default { render({ model, el }) {
      const pictures = JSON.parse(model.get("pictures"));
      const holder = h("div", { class: "bl-picture", onclick: () => model.send({}) });
      el.append(h("div", { class: "bl-root bare" }, h("div", { class: "bl-columns" }, holder)));
      function draw() {
        redraw(holder, pictures[model.get("count")]);
        const { picked } = holder.firstChild.dataset;
        for (const part of holder.querySelectorAll("[data-when]"))
          part.classList.toggle("bl-picked", part.dataset.when === picked);
        el.firstChild.dataset.answer = model.get("count");
      }
      model.on("change:count", draw);
      draw();
    } }"""
    count = traitlets.Int(0).tag(sync=True)
    pictures = traitlets.Unicode(Path("pictures.json").read_text()).tag(sync=True)

bare = Bare()
bare.on_msg(lambda *_: bare.set_trait("count", bare.count + 1))
bare
'''


def pictures_of(name, rng):
    """One for each choice of a random game, which starts again when it ends."""
    start = state = tk.load(name).new(seed=7)
    while True:
        if state.to_move is None:
            state = start
        elif state.to_move == tk.CHANCE:
            state = state.play(draw_by_odds(state, rng))
        else:
            yield clickable_picture(viewed_by(state, ALL_SEEING), "en", state.moves())
            state = state.play(rng.choice(state.moves()))


def measure(lab, name):
    rng = Random(1)
    pictures = list(islice(pictures_of(name, rng), WARM_UP + CLICKS + 1))
    (lab.folder / "pictures.json").write_text(json.dumps(pictures))
    page = lab.open_cells(TRIVIAL, BARE, height=1500)
    trivial, bare = page.locator(".trivial"), page.locator(".bare")
    trivial_times, bare_times = [], []
    for _ in pictures[1:]:
        trivial_times.append(time_click(trivial, trivial.locator("button"), rng))
        bare_times.append(time_click(bare, bare.locator(".bl-picture"), rng))
    page.close()
    return trivial_times[WARM_UP:], bare_times[WARM_UP:]


if __name__ == "__main__":
    compare_in_every_game(measure, "bare picture", TARGET)
