"""What all our widgets share: taking requests from the page, and answering in frames."""

from __future__ import annotations

import json
import logging
from collections.abc import Callable
from typing import Any

import anywidget
import traitlets

from toolkit.inputs.errors import InvalidInput
from toolkit.language.messages import Messages, check_language, messages_for
from toolkit.model.errors import IllegalMove, ImpossiblePosition
from toolkit.screens.context import common_book
from toolkit.screens.plots import plotly_source
from toolkit.screens.position.frame import event_data
from toolkit.search.match import BotFailed

_LOG = logging.getLogger(__name__)


class PageWidget(anywidget.AnyWidget):
    """The page sends `{action, ...}`, and the method `_on_<action>` carries it out.

    Each answer is a whole frame. The book holds what seldom changes, such as the labels.
    """

    # JSON text, which ipywidgets passes on without walking through it.
    _book = traitlets.Unicode("{}").tag(sync=True)
    _frame = traitlets.Unicode("{}").tag(sync=True)

    def __init__(self, lang: str) -> None:
        check_language(lang)
        super().__init__()
        self._lang = lang
        self._version = 0
        self._answers = 0
        self._notice: dict[str, Any] | None = None
        self.on_msg(self._receive)

    def close(self) -> None:
        """Take the widget off the page and out of the kernel."""
        if self.comm:
            self.layout.close()  # a widget of its own, which would stay behind
        super().close()

    def _compose(self) -> dict[str, Any]:
        """The frame for what is to be shown now."""
        raise NotImplementedError

    @property
    def _words(self) -> Messages:
        return messages_for("core", self._lang)

    def _tell(self, kind: str, text: str, remedy: str | None = None) -> None:
        """`remedy` is an action for which the notice has a button."""
        self._notice = {"kind": kind, "text": text} | ({"remedy": remedy} if remedy else {})

    def _receive(self, _widget: object, request: dict[str, Any], buffers: list[Any]) -> None:
        if request.get("action") == "plotly":  # which changes nothing, and so needs no frame
            self.send({"plotly": True}, [plotly_source()])
            return
        details = {name: request[name] for name in request.keys() - {"action", "version"}}
        if buffers:
            details["contents"] = [bytes(buffer) for buffer in buffers]
        self._notice = None
        if not self._is_stale(request):
            self._guarded(lambda: getattr(self, f"_on_{request.get('action')}")(**details))
        self._answer()

    def _is_stale(self, request: dict[str, Any]) -> bool:
        return False

    def _answer(self) -> None:
        if not self._guarded(self._show):
            self._send_frame(json.loads(self._frame) | {"isDue": False})

    def _guarded(self, work: Callable[[], object]) -> bool:
        """Show what goes wrong, because Jupyter drops the exceptions of widget callbacks."""
        try:
            work()
        except IllegalMove as refusal:
            self._notice = {"kind": "refusal", **event_data(refusal.reason, self._lang)}
        except ImpossiblePosition as problem:
            # In English the message also names the file and the field.
            self._tell("problem", str(problem) if self._lang == "en" else problem.text(self._lang))
        except (InvalidInput, OSError) as problem:
            self._tell("problem", str(problem))
        except BotFailed as failure:
            self._tell("error", str(failure))
        except KeyboardInterrupt:  # the way out of a bot that never answers
            self._tell("error", self._words("board:interrupted"))
        except Exception as error:
            _LOG.exception("a Boardlab widget failed")
            self._tell("error", self._words("board:error", error=repr(error)))
        else:
            return True
        return False

    def _show(self) -> None:
        frame = self._compose()
        with self.hold_sync():
            self._book = json.dumps(common_book(self._words))
            self._send_frame(frame)

    def _send_frame(self, frame: dict[str, Any]) -> None:
        self._answers += 1  # so that the same refusal twice is still news to the page
        stamp = {"version": self._version, "answer": self._answers, "notice": self._notice}
        self._frame = json.dumps(frame | stamp, ensure_ascii=False)

    def _download(self, name: str, content: bytes) -> None:
        """Give a file to the browser."""
        self.send({"download": name}, [content])

    def _on_lang(self, lang: str) -> None:
        check_language(lang)
        if lang != self._lang:
            self._lang, self._notice = lang, None
