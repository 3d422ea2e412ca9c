"""A widget that shows a position: its playback, its log, and long work on it."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

import traitlets

from toolkit.language.messages import Messages, messages_for
from toolkit.model.game import Game, State
from toolkit.records.node import Node
from toolkit.screens.context import make_book
from toolkit.screens.position.move_log import MOST_BEHIND, MOVES_BEHIND
from toolkit.screens.position.playback import Playback
from toolkit.screens.screen import PageWidget
from toolkit.screens.task import Task
from toolkit.search.work import Work

# Other requests, such as Pause or Save, must work even while bots change the position.
_FOR_ONE_POSITION = ("move", "advance", "answer", "take_back", "peek", "draw", "take_over")

HandOn = Callable[[str, State], None]  # opens a position in another of the classroom's activities


class TableWidget(PageWidget):
    """A frame's version changes with the position, so a move that was meant for an earlier
    position is recognised and dropped."""

    _progress = traitlets.Unicode("null").tag(sync=True)

    def __init__(self, lang: str) -> None:
        super().__init__(lang)
        self._log_length = MOVES_BEHIND
        self._playback = Playback()
        self._shown: Node | None = None
        self._follows_on = False
        self._book_for: tuple[Game[Any], str] | None = None
        self._task: Task | None = None
        self._ticks = 0

    @property
    def _node(self) -> Node:
        raise NotImplementedError

    def _advance_game(self) -> None:
        """Make the move that is due from chance or a bot, if one is."""
        raise NotImplementedError

    @property
    def _words(self) -> Messages:
        return messages_for(self._node.state.game.name, self._lang)

    def _receive(self, widget: object, request: dict[str, Any], buffers: list[Any]) -> None:
        if request.get("action") != "work":
            super()._receive(widget, request, buffers)
        # The widget may be on the page twice, and only one copy's request for work counts.
        elif request["tick"] == self._ticks:
            if self._work_on():
                self._answer()
            else:
                self._send_progress()

    def _is_stale(self, request: dict[str, Any]) -> bool:
        # The record may also have been moved by code in a cell.
        has_moved_on = request.get("version") != self._version or self._node is not self._shown
        return has_moved_on and request.get("action") in _FOR_ONE_POSITION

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
        # A screen reader hears the whole position where play pauses, and not after every drop.
        is_pause = node.state.at_turn_start or not self._follows_on
        frame["isAtRest"] = is_pause and not (frame["isDue"] or is_running)
        with self.hold_sync():
            if (game, self._lang) != self._book_for:
                self._book_for = game, self._lang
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
        self._log_length = min(4 * self._log_length, MOST_BEHIND)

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
