"""All that the presenter serves over HTTP: one page, and plotly.js. No address names a file."""

import gzip
from functools import cache

from tornado.web import RequestHandler

from toolkit.hosts.export.html import render
from toolkit.hosts.presenter.line import Server, make_teacher
from toolkit.language.messages import language_name, languages, messages_for
from toolkit.web.assets import plotly_source, room_styles, script

POLICY = "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'; frame-ancestors 'self'"


def page(lang: str, theme: str) -> bytes:
    settings = {
        "languages": [[each, language_name(each)] for each in languages()],
        "directions": {each: messages_for("core", each).direction for each in languages()},
        "labels": {each: messages_for("core", each).group("join-label") for each in languages()},
    }
    parts = {"script": script("presenter.js"), "styles": room_styles("live.css")}
    words = messages_for("core", lang)
    return gzip.compress(
        render("presenter", words, theme=theme, settings=settings, **parts).encode()
    )


class Packed(RequestHandler):
    def send_packed(self, content: bytes, kind: str) -> None:
        takes_gzip = "gzip" in self.request.headers.get("Accept-Encoding", "")
        self.set_header("Content-Type", f"{kind}; charset=utf-8")
        self.set_header("Cache-Control", "no-cache")
        if takes_gzip:
            self.set_header("Content-Encoding", "gzip")
        self.write(content if takes_gzip else gzip.decompress(content))


class Page(Packed):
    def initialize(self, server: Server, content: bytes) -> None:
        self._server, self._content = server, content

    def get(self) -> None:
        if ticket := self.get_argument("ticket", ""):
            if self._server.gate.take_ticket(ticket):
                make_teacher(self, self._server)
            self.redirect("./")
            return
        self.set_header("Content-Security-Policy", POLICY)
        self.set_header("Referrer-Policy", "no-referrer")
        self.send_packed(self._content, "text/html")


class Plotly(Packed):
    def get(self) -> None:
        self.send_packed(_packed_plotly(), "text/javascript")


@cache
def _packed_plotly() -> bytes:
    return gzip.compress(plotly_source(), compresslevel=3)
