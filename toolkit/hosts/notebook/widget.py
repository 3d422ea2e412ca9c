"""What carries any screen in a notebook: requests come as messages, and frames go as traits."""

from __future__ import annotations

import json
from typing import Any

import anywidget
import ipywidgets
from traitlets import Unicode

from toolkit.hosts.notebook.languages import ChosenLanguage
from toolkit.hosts.notebook.news import change_between
from toolkit.hosts.notebook.stills import as_mimebundle, leave_for_reopening
from toolkit.hosts.notebook.traits import ScreenTrait
from toolkit.inputs.errors import unknown_name
from toolkit.screens.screen import Screen
from toolkit.web.assets import plotly_source


class BoardlabWidget(ipywidgets.DOMWidget):  # type: ignore[misc]
    """What makes a widget of ours behave like those of ipywidgets. It has a `screen`."""

    lang = ScreenTrait(help='The language: "en", "fa" or "ja".')

    def __init__(self, screen: Screen, **traits: Any) -> None:
        known = [name for name in self.class_trait_names() if not name.startswith("_")]
        if unknown := traits.keys() - set(known):
            raise TypeError(unknown_name("argument", min(unknown), known))
        self.screen = screen
        self._screen_traits = [
            each for each in self.class_traits().values() if isinstance(each, ScreenTrait)
        ]
        self._has_own_layout = "layout" not in traits
        super().__init__(**traits)

    def follow_screen(self) -> None:
        for trait in self._screen_traits:
            trait.follow(self)

    def close(self) -> None:
        """Take the widget off the page and out of the kernel."""
        if self.comm and self._has_own_layout:
            self.layout.close()  # a widget of its own, which would stay behind
        super().close()

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        leave_for_reopening(self.screen)
        view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        live = {"application/vnd.jupyter.widget-view+json": view} if self.comm else {}
        return as_mimebundle(self.screen.still()) | live

    def __repr__(self) -> str:
        return self.screen.still().text


class ScreenWidget(BoardlabWidget, anywidget.AnyWidget):
    """A subclass names its script in `_esm`, and its styles in `_css`."""

    # JSON text, which ipywidgets passes on without walking through it.
    _context = Unicode("{}").tag(sync=True)
    _frame = Unicode("{}").tag(sync=True)
    _progress = Unicode("null").tag(sync=True)
    _news = Unicode("null").tag(sync=True)  # which goes in place of a whole frame

    def __init__(self, screen: Screen, **traits: Any) -> None:
        self._language = ChosenLanguage(screen)
        if screen.context.get("lang") != screen.lang:
            screen.draw()
        # The page gets all with the first message, as a busy one can miss those just after it.
        self._carried: dict[str, object] = {}
        self._carry(screen)
        self._on_the_page = json.loads(self._frame)  # a copy, which the screen cannot change
        super().__init__(screen, **traits)
        self.show()
        screen.show = self.show
        screen.send = lambda message, files: self.send(message, files)
        self.on_msg(self._receive)

    @classmethod
    def carrying(cls, screen: Screen) -> ScreenWidget:
        """A widget of this kind, for a screen that exists already."""
        widget: ScreenWidget = cls.__new__(cls)
        ScreenWidget.__init__(widget, screen)
        return widget

    def _receive(self, _widget: object, request: dict[str, Any], buffers: list[Any]) -> None:
        if request.get("action") == "plotly":
            self.send({"plotly": True}, [plotly_source()])
            return
        if request.get("action") == "whole":
            self.send_state("_frame")
            return
        files = {"contents": list(map(bytes, buffers))} if buffers else {}
        self.screen.answer(request | files)
        if request.get("action") == "lang":
            self._language.keep()

    def show(self) -> None:
        context, frame = self._context, self._frame
        with self.hold_sync():
            self._carry(self.screen)
            if frame != self._frame:
                old, new = self._on_the_page, json.loads(self._frame)
                self._on_the_page = new
                if context == self._context:
                    answers = {"after": old["answer"], "answer": new["answer"]}
                    self._news = json.dumps(change_between(old, new) | answers, ensure_ascii=False)
        self.follow_screen()

    def send_state(self, key: Any = None) -> None:
        """A page that opens later asks for all the traits, and so gets the whole frame."""
        super().send_state(key - {"_frame"} if isinstance(key, set) and "_news" in key else key)

    def _carry(self, screen: Screen) -> None:
        for name in ("context", "frame", "progress"):
            value = getattr(screen, name)
            if value is not self._carried.get(name):
                self._carried[name] = value
                setattr(self, f"_{name}", json.dumps(value, ensure_ascii=False))
