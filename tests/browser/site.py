"""A site on a plain file server, and browsers that can reach nothing else."""

import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.browser.lab import QUIET, find_browser

NO_OTHER_HOST = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
LAUNCH = {"executable_path": find_browser(), "args": [*QUIET, NO_OTHER_HOST, "--no-proxy-server"]}


class Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        self.server.before(self.path)
        with suppress(ConnectionError):  # the page has been closed
            super().do_GET()

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder, port=0):
    """Gives the server. It lists what it was `asked`, and calls `before` with each path."""
    with ThreadingHTTPServer(("127.0.0.1", port), partial(Files, directory=folder)) as server:
        server.asked, server.before = [], lambda path: None
        server.address = f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def until_ready(page):
    page.locator("body[data-ready], .bl-loading .bl-alarm").first.wait_for()
    assert page.locator(".bl-loading").inner_text() == ""
