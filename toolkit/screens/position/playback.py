"""Showing long moves scene by scene. The game itself is already past them."""

from collections import deque

from toolkit.model.events import Event, Scene
from toolkit.records.node import Node


class Playback:
    def __init__(self) -> None:
        self.is_on = True  # whether a new move is played back unasked
        self.is_held = False  # whether it waits for a click between scenes
        self.was_shown = False  # whether the current move has had its scenes
        self._waiting: deque[tuple[Node, int]] = deque()

    def start(self, *nodes: Node) -> None:
        self._waiting = deque((node, index) for node in nodes for index in range(len(node.scenes)))
        self.was_shown = bool(self._waiting)

    def stop(self) -> None:
        self._waiting.clear()

    def step(self) -> None:
        if self._waiting:
            self._waiting.popleft()

    @property
    def scene(self) -> Scene | None:
        if not self._waiting:
            return None
        node, index = self._waiting[0]
        return node.scenes[index]

    def told_of(self, node: Node) -> int | None:
        """How many of a move's events have been shown. None unless it is being shown now."""
        return self.scene.told if self.scene and self._waiting[0][0] is node else None

    @property
    def news(self) -> list[Event]:
        """What this scene adds to the last."""
        node, index = self._waiting[0]
        scene = node.scenes[index]
        told_before = node.scenes[index - 1].told if index else 0
        return node.events[told_before : scene.told] + ([scene.caption] if scene.caption else [])
