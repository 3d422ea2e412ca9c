"""What a page puts together from the changes that it is sent is the frame that Python has."""

import json
from random import Random

import pytest

import toolkit as tk
from tests.screens.page import frame, request
from toolkit.catalog.features import games_with
from toolkit.web.assets import script

FOLLOW = """async ([source, first, allNews]) => {
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const { followNews } = await import(address);
  const traits = { _frame: first, _news: "null" };
  let take;
  followNews({
    get: (name) => traits[name],
    set: (name, value) => (traits[name] = value),
    on: (_, listener) => (take = listener),
  });
  return allNews.map((news) => ((traits._news = news), take(), traits._frame));
}"""


@pytest.mark.parametrize("name", games_with("size"))
def test_through_moves_refusals_and_undoing(lab, name):
    board = tk.Board(tk.load(name).new(seed=7), seed=7, keep=False, see_all=True)
    first, rng, news, frames = board._frame, Random(0), [], []
    for _ in range(80):
        if frame(board)["isDue"]:
            request(board, "advance")
        elif (luck := rng.random()) < 0.1 or not board.state.moves():
            request(board, "undo")
        else:
            request(board, "move", move=rng.choice(board.state.moves()) if luck > 0.2 else "xyz")
        news.append(board._news)
        frames.append(frame(board))
    assert len({each["picture"] for each in frames}) > 10
    with lab.browser.new_page() as page:
        followed = page.evaluate(FOLLOW, [script("news.js"), first, news])
    assert list(map(json.loads, followed)) == frames
