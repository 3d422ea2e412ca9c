"""What all our widgets share: taking requests from the page, and answering in frames."""

from __future__ import annotations

import json
import logging
from collections.abc import Callable
from typing import Any

import anywidget
import traitlets

from toolkit.analysis.match import BotFailed
from toolkit.analysis.work import Work
from toolkit.core.errors import IllegalMove, InvalidInput
from toolkit.core.game import Game
from toolkit.core.history import Node
from toolkit.core.messages import Catalogue, catalogue
from toolkit.widgets.book import make_book
from toolkit.widgets.frame import event_data
from toolkit.widgets.move_log import MOVES_BEHIND
from toolkit.widgets.playback import Playback
from toolkit.widgets.plots import plotly_source
from toolkit.widgets.task import Task

_LOG = logging.getLogger(__name__)

# Other requests, such as Pause or Save, must work even while bots change the position.
_FOR_ONE_POSITION = ("move", "advance", "answer", "take_back", "peek")


class TableWidget(anywidget.AnyWidget):
    """The page sends `{action, version, ...}`, and the method `_on_<action>` carries it out.

    Each answer is a whole frame. Its version changes with the position, so a move that was
    meant for an earlier position is recognised and dropped.
    """

    # JSON text, which ipywidgets passes on without walking through it.
    _book = traitlets.Unicode("{}").tag(sync=True)
    _frame = traitlets.Unicode("{}").tag(sync=True)
    _progress = traitlets.Unicode("null").tag(sync=True)

    def __init__(self, lang: str) -> None:
        super().__init__()
        self._lang = lang
        self._log_length = MOVES_BEHIND
        self._playback = Playback()
        self._version = 0
        self._answers = 0
        self._shown: Node | None = None
        self._follows_on = False
        self._book_game: Game[Any] | None = None
        self._notice: dict[str, Any] | None = None
        self._task: Task | None = None
        self._ticks = 0
        self.on_msg(self._receive)

    def close(self) -> None:
        """Take the widget off the page and out of the kernel."""
        if self.comm:
            self.layout.close()  # a widget of its own, which would stay behind
        super().close()

    @property
    def _node(self) -> Node:
        raise NotImplementedError

    def _compose(self) -> dict[str, Any]:
        """The frame for the current node."""
        raise NotImplementedError

    def _advance_game(self) -> None:
        """Make the move that is due from chance or a bot, if one is."""
        raise NotImplementedError

    @property
    def _words(self) -> Catalogue:
        return catalogue(self._node.state.game.name, self._lang)

    def _tell(self, kind: str, text: str) -> None:
        self._notice = {"kind": kind, "text": text}

    def _receive(self, _widget: object, request: dict[str, Any], buffers: list[Any]) -> None:
        details = dict(request)
        action, version = details.pop("action", None), details.pop("version", None)
        if action == "plotly":
            self.send({"plotly": True}, [plotly_source()])
            return
        if action == "work":
            # The widget may be on the page twice, and only one copy's request counts.
            if details["tick"] != self._ticks:
                return
            if not self._work_on():
                self._send_progress()
                return
        else:
            self._notice = None
            if buffers:
                details["content"] = bytes(buffers[0])
            # The record may also have been moved by code in a cell.
            is_stale = version != self._version or self._node is not self._shown
            if not (is_stale and action in _FOR_ONE_POSITION):
                self._guarded(lambda: getattr(self, f"_on_{action}")(**details))
        if not self._guarded(self._show):
            last_frame = json.loads(self._frame)
            self._send_frame(last_frame | {"isDue": False})

    def _guarded(self, work: Callable[[], object]) -> bool:
        """Show what goes wrong, because Jupyter drops the exceptions of widget callbacks."""
        try:
            work()
        except IllegalMove as refusal:
            self._notice = {"kind": "refusal", **event_data(refusal.reason, self._lang)}
        except (InvalidInput, OSError) as problem:
            self._tell("problem", str(problem))
        except BotFailed as failure:
            self._tell("error", str(failure))
        except Exception as error:
            _LOG.exception("a Boardlab widget failed")
            self._tell("error", self._words("board:error", error=repr(error)))
        else:
            return True
        return False

    def _show(self) -> None:
        node, game = self._node, self._node.state.game
        if node is not self._shown:
            self._arrive(node, follows_on=self._shown is not None and node.parent is self._shown)
        if self._task and self._task.node is not node:
            self._task = None
        frame = self._compose()
        playback, is_running = self._playback, self._playback.scene is not None
        frame["followsOn"] = self._follows_on
        frame["playback"] = {
            "isRunning": is_running,
            "isHeld": playback.is_held,
            "canReplay": any(step.scenes for step in node.turn()),
        }
        if is_running:
            frame["isDue"] = not playback.is_held
        if self._task:
            frame["isDue"] = False
        with self.hold_sync():
            if game != self._book_game:
                self._book_game = game
                self._book = json.dumps(make_book(game, self._lang))
            self._send_frame(frame)
            self._send_progress()

    def _arrive(self, node: Node, follows_on: bool) -> None:
        self._shown, self._follows_on = node, follows_on
        self._version += 1
        self._playback.stop()
        self._playback.was_shown = False
        if follows_on and self._playback.is_on:
            self._playback.start(node)

    def _send_frame(self, frame: dict[str, Any]) -> None:
        self._answers += 1  # so that the same refusal twice is still news to the page
        stamp = {"version": self._version, "answer": self._answers, "notice": self._notice}
        self._frame = json.dumps(frame | stamp, ensure_ascii=False)

    # Long work

    def _begin(
        self,
        work: Work[None],
        label: str,
        stop_label: str = "",
        on_stop: Callable[[], None] | None = None,
    ) -> None:
        """Start work in place of any other. What is quick is over before the page hears of it."""
        stop_label = stop_label or self._words("task:stop")
        self._task = Task(work, label, self._node, stop_label, on_stop)
        self._work_on()

    def _work_on(self) -> bool:
        """Do one slice. Whether there is no work left."""
        task, self._task = self._task, None  # so that work that fails is not tried again

        def run() -> None:
            if task and task.node is self._node and not task.run_slice():
                self._task = task

        self._guarded(run)
        return self._task is None

    def _send_progress(self) -> None:
        self._ticks += 1
        task = self._task
        self._progress = json.dumps(
            task
            and {
                "tick": self._ticks,
                "label": task.label,
                "share": task.share,
                "stop": task.stop_label,
            }
        )

    def _on_stop(self) -> None:
        task, self._task = self._task, None
        if task and task.on_stop and task.node is self._node:
            task.on_stop()

    # The log and playback

    def _on_earlier(self) -> None:
        self._log_length *= 4

    def _on_advance(self) -> None:
        if self._task:
            return
        if not self._playback.scene:
            self._advance_game()
        elif not self._playback.is_held:
            self._on_next_scene()

    def _on_next_scene(self) -> None:
        self._playback.step()
        self._version += 1

    def _on_hold(self) -> None:
        self._playback.is_held = not self._playback.is_held

    def _on_skip_scenes(self) -> None:
        self._playback.stop()
        self._version += 1

    def _on_replay(self) -> None:
        self._playback.start(*self._node.turn())
        self._playback.is_held = False
        self._version += 1
