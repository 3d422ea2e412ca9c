"""Showing long moves scene by scene. The game itself is already past them."""

from collections import deque

from toolkit.model.events import Event, Scene
from toolkit.records.node import Node


class Playback:
    def __init__(self) -> None:
        self.is_on = True  # whether a new move is played back unasked
        self.is_held = False  # whether it waits for a click between scenes
        self.was_shown = False  # whether the current move has had its scenes
        self._waiting: deque[tuple[Node, int, Scene]] = deque()  # with the events told before it

    def start(self, *nodes: Node) -> None:
        self._waiting = deque(each for node in nodes for each in _scenes_of(node))
        self.was_shown = bool(self._waiting)

    def replay(self, nodes: list[Node]) -> None:
        """Show these moves again. One that has no scenes is shown whole, if all could see it."""
        self.start()
        for node in nodes:
            whole = node, 0, Scene(node.state.facts, len(node.events), None)
            self._waiting += _scenes_of(node) or [whole] * node.move_is_known_to(None)
        self.was_shown, self.is_held = True, False

    def stop(self) -> None:
        self._waiting.clear()

    def step(self) -> None:
        if self._waiting:
            self._waiting.popleft()

    @property
    def scene(self) -> Scene | None:
        return self._waiting[0][2] if self._waiting else None

    def told_of(self, node: Node) -> int | None:
        """How many of a move's events have been shown. None unless it is being shown now."""
        return self.scene.told if self.scene and self._waiting[0][0] is node else None

    @property
    def news(self) -> list[Event]:
        """What this scene adds to the last."""
        node, told_before, scene = self._waiting[0]
        return node.events[told_before : scene.told] + ([scene.caption] if scene.caption else [])


def _scenes_of(node: Node) -> list[tuple[Node, int, Scene]]:
    told = [0, *(scene.told for scene in node.scenes)]
    return [(node, told[at], scene) for at, scene in enumerate(node.scenes)]
