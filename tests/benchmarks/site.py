"""The site's download, its start beside a bare Pyodide's, and its clicks beside JupyterLab's."""

import shutil
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from tests.benchmarks.clicks import CLICKS, WARM_UP, time_click
from tests.benchmarks.size import sized
from tests.browser.lab import NO_BROWSER, Table, find_browser, running_lab
from tests.browser.presenter import PROJECTOR
from tests.browser.site import LAUNCH, serving, until_ready
from toolkit.catalog.features import games_with
from toolkit.catalog.registry import OURS
from toolkit.hosts.site.build import Site
from toolkit.hosts.site.downloads import pyodide_folder

STARTS = sized(5, 1)
BARE_PAGE = """<body><script type="module">
new Worker("bare.js", { type: "module" }).onmessage = () => (document.body.dataset.ready = true);
</script><p class="bl-loading">"""
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));"""


def start(browser, address, ready):
    """Seconds, in a browser that has nothing cached."""
    page = browser.new_page(viewport=PROJECTOR)
    begin = time.perf_counter()
    page.goto(address)
    ready(page)
    seconds = time.perf_counter() - begin
    page.context.close()
    return seconds


def bare_start(page):
    page.locator("body[data-ready]").wait_for(state="attached")


def first_move(page):
    """The visitor clicks as soon as there is a board, and Python's answer is waited for."""
    lesson = Table(page, 1)
    moves = lesson.moves()
    target = f'[data-move="{moves[0]}"]' if moves else '[data-button="step 2"]'
    version = lesson.root.get_attribute("data-version")
    lesson.root.locator(target).first.click()
    page.locator(f'.bl-lesson:not([data-version="{version}"])').wait_for()


def measure_starts(browser, server, folder):
    for game in games_with("lesson"):
        address, times = f"{server.address}site/?game={game}&activity=lesson", []
        for _ in range(STARTS):
            bare = start(browser, f"{server.address}bare/", bare_start)
            picture = start(browser, address, lambda page: Table(page, 1))
            server.asked.clear()
            times.append((bare, picture, start(browser, address, first_move)))
        # The other games and the explorer are asked for only after the first five files.
        files = [path.partition("?")[0] for path in server.asked if "icon" not in path][:5]
        size = sum(
            (folder / f"{f[1:]}{'index.html' * f.endswith('/')}").stat().st_size for f in files
        )
        bare, picture, move = map(median, zip(*times, strict=True))
        print(
            f"{game}: {size / 1e6:.2f} MB; picture {picture:.2f} s; first move {move:.2f} s; "
            f"bare Pyodide {bare:.2f} s; ratio {move / bare:.2f}",
            flush=True,
        )


def measure_clicks(browser, server, lab, game):
    """The classroom's board, in both, with the same moves in turn."""
    page = browser.new_page(viewport={"width": 1400, "height": 900})
    page.goto(f"{server.address}site/?game={game}&activity=board")
    until_ready(page)
    notebook = lab.open_cells(f"import toolkit as tk\ntk.Classroom({game!r})")
    notebook.locator('.bl-game-menu [data-button="board"]').click()
    boards, times = (Table(page, 1), Table(notebook, 1)), ([], [])
    for board in boards:
        if board.root.locator('[data-button="scenes"]').count():
            board.press("scenes")
    rngs = Random(1), Random(1)
    for _ in range(WARM_UP + CLICKS // 2):
        for board, own, rng in zip(boards, times, rngs, strict=True):
            board.settle()
            if not (moves := board.moves()):  # the game is over
                break
            board.pick_up_for(move := rng.choice(moves))
            target = board.root.locator(f'[data-move="{move}"]').first
            own.append(time_click(board.root, target, rng)[1])
    site, jupyter = (median(own[WARM_UP:]) for own in times)
    print(f"{game}: site {site:.0f} ms, JupyterLab {jupyter:.0f} ms, ratio {site / jupyter:.2f}")
    page.close()
    notebook.close()


if __name__ == "__main__":
    if not find_browser():
        sys.exit(NO_BROWSER)
    with tempfile.TemporaryDirectory() as home:
        (folder := Path(home, "public")).mkdir()
        Site(list(OURS), [], "en").write_folder(folder / "site")
        shutil.copytree(pyodide_folder(), folder / "bare")
        (folder / "bare/index.html").write_text(BARE_PAGE)
        (folder / "bare/bare.js").write_text(BARE_WORKER)
        with serving(folder) as server, running_lab(Path(home, "lab")) as lab:
            browser = lab.browser.browser_type.launch(**LAUNCH)
            measure_starts(browser, server, folder)
            for game in games_with("size"):
                measure_clicks(browser, server, lab, game)
