"""Real JupyterLab, started by the `boardlab` command and driven in Chromium."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import nbformat
from playwright.sync_api import expect, sync_playwright

WAIT_MS = 90_000  # patience for a slow machine: no test is about speed
LANGUAGES = ["en", "fa", "ja"]
NO_BROWSER = (
    "no browser found: install Chromium (on Debian, `apt install chromium`), "
    "or set BOARDLAB_BROWSER to the path of Chromium or Chrome"
)
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
OFFLINE = [
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]
CLOSE_NOTEBOOKS = """() => {
  for (const widget of [...jupyterapp.shell.widgets("main")]) if (widget.context) widget.dispose();
  for (const style of document.querySelectorAll("style"))
    if (style.textContent.includes(".bl-")) style.remove();
  delete window.boardlabPlotly;
  window.stopHurrying?.();
}"""
HURRY = """() => {
  const [wait, animate] = [setTimeout, Element.prototype.animate];
  window.setTimeout = (then, ms, ...rest) => wait(then, /"advance"/.test(then) ? 0 : ms, ...rest);
  Element.prototype.animate = function (...given) {
    return Object.assign(animate.apply(this, given), { playbackRate: 1000 });
  };
  window.stopHurrying = () => ([window.setTimeout, Element.prototype.animate] = [wait, animate]);
}"""
FOCUS = """(target) => {
  if (target === document.activeElement) return "on it";
  return target.closest(".bl-root").contains(document.activeElement) ? "inside" : "outside";
}"""
# `expect` would look less and less often, and so wait long after the answer has come.
UNTIL = """async ([index, name, not, patience]) => {
  for (const end = Date.now() + patience; Date.now() < end; ) {
    const root = document.querySelectorAll(".bl-root")[index];
    if (root?.dataset[name] !== undefined && root.dataset[name] !== not)
      return root.querySelector(".bl-strip.bl-error")?.textContent;
    await new Promise((then) => setTimeout(then, 10));
  }
  throw new Error(`data-${name} is still ${not}`);
}"""

expect.set_options(timeout=WAIT_MS)


def find_browser():
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
    return os.environ.get("BOARDLAB_BROWSER") or next(filter(None, map(shutil.which, names)), None)


@contextmanager
def running_lab(home, command=(sys.executable, "-m", "toolkit")):
    """Jupyter's settings and the notebooks' working folder all go under `home`."""
    home = Path(home)
    home.mkdir(parents=True, exist_ok=True)
    folders = {
        "JUPYTER_CONFIG_DIR": "config",
        "JUPYTER_RUNTIME_DIR": "runtime",
        "JUPYTER_DATA_DIR": "data",
        "IPYTHONDIR": "ipython",
    }
    environment = os.environ | {name: str(home / folder) for name, folder in folders.items()}
    flags = [
        "--no-browser",
        f"--port={free_port()}",
        "--LabApp.expose_app_in_browser=True",
        *OFFLINE,
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--allow-root")
    with (home / "lab.log").open("w") as log:
        server = subprocess.Popen(
            [*command, *flags],
            cwd=home,
            env=environment,
            stdout=log,
            stderr=log,
            stdin=subprocess.DEVNULL,
        )
    try:
        info = _server_info(home, server)
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=find_browser(), args=QUIET)
            yield Lab(browser, info, home / "boardlab-notebooks")
            browser.close()
    finally:
        server.terminate()
        try:
            server.wait(timeout=30)
        except subprocess.TimeoutExpired:
            server.kill()


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def _server_info(home, server):
    deadline = time.monotonic() + 300
    while time.monotonic() < deadline and server.poll() is None:
        is_up = "is running at" in (home / "lab.log").read_text()
        for file in (home / "runtime").glob("jpserver-*.json") if is_up else ():
            with suppress(json.JSONDecodeError):  # it may be half written
                return json.loads(file.read_text())
        time.sleep(0.1)
    raise RuntimeError(f"JupyterLab did not start:\n{(home / 'lab.log').read_text()}")


class Lab:
    """Loading JupyterLab costs more than most tests do, so one page is kept from test to test.

    Each notebook still has a new kernel, and finds none of our scripts or styles in the page.
    """

    def __init__(self, browser, info, folder):
        self.browser = browser
        self.info = info
        self.folder = folder
        self.page_errors = []
        self._opened = 0
        self._kept = None
        self._is_kept_in_use = False

    def open(self, notebook=None, width=1400, height=900, **context):
        """Open a notebook, or whatever the command opens, and run all its cells.

        With a `context`, or while another notebook is open, it gets a page of its own.
        """
        self._opened += 1
        viewport = {"width": width, "height": height}
        if not notebook or context or self._is_kept_in_use:
            page = self._load(notebook, viewport=viewport, **context)
        elif self._kept is None or self._kept.is_closed():
            page = self._kept = self._load(notebook, viewport=viewport)
        else:
            page = self._kept
            page.set_viewport_size(viewport)
            command(page, "docmanager:open", {"path": notebook})
        self._is_kept_in_use |= page is self._kept
        run_all(page)
        return page

    def _load(self, notebook, **context):
        page = self.browser.new_page(**context)
        page.set_default_timeout(WAIT_MS)
        page.on("pageerror", lambda error: self.page_errors.append(error.stack or str(error)))
        path = f"lab/workspaces/w{self._opened}/tree/{notebook}" if notebook else ""
        page.goto(f"{self.info['url']}{path}?token={self.info['token']}")
        return page

    def open_cells(self, *cells, **context):
        name = f"cells-{self._opened}.ipynb"
        notebook = nbformat.v4.new_notebook(
            cells=[nbformat.v4.new_code_cell(cell) for cell in cells],
            metadata={"kernelspec": {"name": "python3", "display_name": "Python 3"}},
        )
        nbformat.write(notebook, self.folder / name)
        return self.open(name, **context)

    def tidy(self, keep_page=True):
        """Close all that was opened, and shut its kernels down."""
        for context in self.browser.contexts:
            if not (keep_page and self._kept in context.pages):
                context.close()
            elif self._is_kept_in_use:
                self._kept.evaluate(CLOSE_NOTEBOOKS)
                self._kept.emulate_media(reduced_motion="null")
                self._kept.mouse.move(0, 0)
                expect(self._kept.locator(".bl-root, #jupyterlab-splash")).to_have_count(0)
        self._is_kept_in_use = False
        sessions = f"{self.info['url']}api/sessions"
        token = {"Authorization": f"token {self.info['token']}"}
        for session in json.loads(ask("GET", sessions, token)):
            ask("DELETE", f"{sessions}/{session['id']}", token)


def ask(method, address, headers):
    """A request to a server of ours, which no proxy gets to see."""
    parts = urlsplit(address)
    with closing(HTTPConnection(parts.netloc, timeout=WAIT_MS / 1000)) as server:
        server.request(method, parts.path, headers=headers)
        return server.getresponse().read()


def command(page, name, arguments=None):
    page.evaluate(
        "([name, a]) => void window.jupyterapp.commands.execute(name, a ?? {})", [name, arguments]
    )


def run_all(page):
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus === 'idle'"
    )
    command(page, "notebook:run-all-cells")


def restart(page):
    """Restart the kernel and run the cells again, so that each widget is a new one."""
    command(page, "notebook:clear-all-cell-outputs")
    expect(page.locator(".bl-root")).to_have_count(0)
    page.evaluate("window.jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    run_all(page)
    page.locator(".bl-root").first.wait_for()


def open_lesson(page, game, button="lesson"):
    """From the start notebook's games."""
    page.locator(f'.bl-game-cards [data-button="{game}"]').click()
    page.locator(f'.bl-game-menu [data-button="{button}"]').click()
    return Table(page, 1)


class Table:
    """A board or a lesson on the page, used as a person would."""

    def __init__(self, page, index=0):
        self.page = page
        self.index = index
        self.root = page.locator(".bl-root").nth(index)
        self.status = self.root.locator(".bl-status")
        self.strip = self.root.locator(".bl-strip")
        self.root.locator(".bl-picture > svg").wait_for()

    @contextmanager
    def answered(self):
        """Wait for Python's answer to what is done inside."""
        before = self.root.get_attribute("data-answer")
        yield
        error = self.page.evaluate(UNTIL, [self.index, "answer", before, WAIT_MS])
        assert error is None

    def touch(self, target):
        target.click()

    def click(self, selector):
        with self.answered():
            self.touch(self.root.locator(selector).first)

    def move(self, *moves):
        for move in moves:
            self.pick_up_for(move)
            self.click(f'[data-move="{move}"]')

    def pick_up_for(self, move):
        """Pick up or turn whatever must be in hand before a move can be clicked."""
        target = self.root.locator(f'[data-move="{move}"]').first
        needed = target.evaluate("target => target.closest('[data-when]')?.dataset.when")
        if needed is None or target.is_visible():
            return
        if not self.root.locator(f'[data-pick="{needed}"]:visible').count():
            self.touch(self.root.locator(f'[data-pick="{needed[2:] + needed[:2]}"]:visible').first)
        self.touch(self.root.locator(f'[data-pick="{needed}"]:visible').first)

    def type(self, move):
        field = self.root.locator("[name=move]")
        field.focus()
        with self.answered():
            self.page.keyboard.type(move)
            self.page.keyboard.press("Enter")

    def key(self, name):
        with self.answered():
            self.page.keyboard.press(name)
        self.settle()

    def tab_to(self, selector):
        """With the Tab key alone, from wherever the focus is in this widget."""
        target = self.root.locator(selector).first.element_handle()
        for key in ("Tab", "Shift+Tab"):
            for _ in range(150):
                focus = target.evaluate(FOCUS)
                if focus == "on it":
                    return
                if focus == "outside":
                    self.root.locator('[data-button="as-text"]').focus()
                    break
                self.page.keyboard.press(key)
        raise AssertionError(f"Tab does not reach {selector}")

    def speak(self, lang):
        self.root.locator('[data-button="lang"]').select_option(index=LANGUAGES.index(lang))
        expect(self.root).to_have_attribute("lang", lang)

    def press(self, name):
        self.click(f'[data-button="{name}"]')

    def save_as(self, name):
        self.press("save")
        self.root.locator("[name=file]").fill(name)
        self.press("submit")

    def settle(self):
        """Wait until chance and the bots have moved."""
        self.page.evaluate(UNTIL, [self.index, "due", "true", WAIT_MS])

    def hurry(self):
        """For a long game: bots and chance move without a pause, and a glide takes one frame."""
        self.page.evaluate(HURRY)

    def moves(self):
        found = self.root.locator("[data-move]").evaluate_all("all => all.map(e => e.dataset.move)")
        return list(dict.fromkeys(found))

    def totals(self):
        cells = self.root.locator(".bl-scores tfoot td").all_inner_texts()
        return [int(cell.replace("\N{MINUS SIGN}", "-").removesuffix("+?")) for cell in cells]
