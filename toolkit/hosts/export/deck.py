"""A page to step through: slides, each with a position, and a table of contents."""

from typing import Any

from toolkit.hosts.export.html import render
from toolkit.language.messages import messages_for
from toolkit.model.game import Game
from toolkit.records.node import Node
from toolkit.screens.context import page_context
from toolkit.screens.position.frame import make_frame
from toolkit.screens.position.playback import Playback
from toolkit.screens.position.telling import Viewpoint, line_data, move_in_words
from toolkit.web.assets import script, styles

SEAM = "<!---->"


class Deck:
    def __init__(self, title: str, lang: str) -> None:
        self.title = title
        self.lang = lang
        self.slides: list[dict[str, Any]] = []
        self.contents: list[dict[str, Any]] = []  # each has a `label`, a `slide`, maybe `children`
        self._parts: dict[str, int] = {}  # pictures differ little, so each part is kept once
        self._contexts: dict[Game[Any], int] = {}  # a lesson's steps may differ in seats and values

    def add(self, node: Node, viewpoint: Viewpoint, after: int | None, **card: Any) -> int:
        """A slide that follows another. One that has several followers offers a choice."""
        frame, number = make_frame(node, viewpoint, False, Playback()), len(self.slides)
        parts = frame["picture"].split(SEAM)
        known = viewpoint.knows(node.events)
        slide = {
            "context": self._contexts.setdefault(node.state.game, len(self._contexts)),
            "picture": [self._parts.setdefault(part, len(self._parts)) for part in parts],
            "status": frame["status"],
            "scores": frame["scores"],
            "happened": frame["happened"],
            "lines": [line_data(event, node.state.game, self.lang) for event in known],
            "move": move_in_words(node, viewpoint) if node.parent else "",
            "back": after,
            "next": [],
        }
        self.slides.append(slide | card)
        if after is not None:
            self.slides[after]["next"].append(number)
        return number

    def html(self) -> str:
        words = messages_for("core", self.lang)
        data = {
            "title": self.title,
            "slides": self.slides,
            "contents": self.contents,
            "parts": list(self._parts),
            "contexts": [page_context(game, self.lang) for game in self._contexts],
            "words": {name: words(f"export:{name}") for name in ("contents", "keys")},
        }
        css = styles("lesson.css", "viewer.css")
        return render("deck", words, title=self.title, data=data, css=css, js=script("viewer.js"))
