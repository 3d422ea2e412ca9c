"""Showing one long move scene by scene. The game itself is already past it."""

from __future__ import annotations

from toolkit.core.events import Event, Scene
from toolkit.core.history import Node


class Playback:
    def __init__(self) -> None:
        self.is_on = True  # whether a new move is played back unasked
        self.is_held = False  # whether it waits for a click between scenes
        self.was_shown = False  # whether the current move has had its scenes
        self._node: Node | None = None
        self._index = 0

    def start(self, node: Node) -> None:
        self._node, self._index = node, 0
        self.was_shown = bool(node.scenes)

    def stop(self) -> None:
        self._node = None

    def step(self) -> None:
        self._index += 1

    @property
    def scene(self) -> Scene | None:
        scenes = self._node.scenes if self._node else []
        return scenes[self._index] if self._index < len(scenes) else None

    @property
    def news(self) -> list[Event]:
        """What this scene adds to the last."""
        assert self._node is not None
        scene = self._node.scenes[self._index]
        told_before = self._node.scenes[self._index - 1].told if self._index else 0
        caption = [scene.caption] if scene.caption else []
        return self._node.events[told_before : scene.told] + caption
