"""A screen that shows a position: its playback, its log, and moves that come too late."""

from collections.abc import Mapping
from typing import Any, Protocol

from toolkit.drawing.svg import Canvas
from toolkit.language.players import naming
from toolkit.model.game import Game, State
from toolkit.records.node import Node
from toolkit.screens.position.explanations import Explanations
from toolkit.screens.position.meanwhile import meanwhile_data, missed_moves
from toolkit.screens.position.move_log import MOST_BEHIND, MOVES_BEHIND, make_log
from toolkit.screens.position.playback import Playback
from toolkit.screens.position.telling import Viewpoint
from toolkit.screens.screen import Frame, Screen, Still

# Other requests, such as Pause or Save, must work even while bots change the position.
_FOR_ONE_POSITION = ("move", "advance", "answer", "take_back", "peek", "draw", "take_over")


class HandOn(Protocol):
    """Opens a position in another of the classroom's activities."""

    def __call__(self, name: str, state: State, open_hand: bool = False) -> None: ...


class PositionScreen(Screen):
    def __init__(self, lang: str) -> None:
        super().__init__(lang)
        self.playback = Playback()
        self.explanations = Explanations(self)
        self.parts.append(self.explanations)
        self._log_length = MOVES_BEHIND
        self._shown: Node | None = None
        self._follows_on = False
        self._missed: list[Node] = []  # the moves that the frame's `meanwhile` tells of

    # What each of these screens writes for itself

    @property
    def node(self) -> Node:
        """The position on the board, with the moves that led to it."""
        raise NotImplementedError

    def compose_position(self) -> Frame:
        """The frame, less its playback. `isDue` in it has the page ask for `advance`."""
        raise NotImplementedError

    def advance(self) -> None:
        """Make the move that is due from chance or a bot, if one is."""

    def arrive(self, node: Node) -> None:
        """A new position is about to be shown."""

    # The rest is the same in all

    @property
    def game(self) -> Game[Any]:
        return self.node.state.game

    @property
    def place(self) -> Node:
        return self.node

    def is_stale(self, request: Mapping[str, Any]) -> bool:
        has_moved_on = request.get("version") != self.version or self.node is not self._shown
        return has_moved_on and request.get("action") in _FOR_ONE_POSITION

    def pass_over(self) -> None:
        """Count this position as shown, so that the next one follows on from it."""
        self._shown = self.node

    def compose(self) -> Frame:
        node, playback = self.node, self.playback
        if node is not self._shown:
            self._follows_on = self._shown is not None and node.parent is self._shown
            self._shown = node
            self.version += 1
            playback.start(*[node] * (self._follows_on and playback.is_on))
            self.arrive(node)
        self.explanations.offered.clear()
        self._missed = []
        frame, is_running = self.compose_position(), playback.scene is not None
        is_due = not self.task and (not playback.is_held if is_running else frame["isDue"])
        # A screen reader hears the whole position where play pauses, and not after every drop.
        is_pause = node.state.at_turn_start or not self._follows_on
        return frame | {
            "isDue": is_due,
            "isAtRest": is_pause and not (is_due or is_running),
            "followsOn": self._follows_on,
            "playback": {
                "isRunning": is_running,
                "isHeld": playback.is_held,
                "canReplay": len(self._missed) > 1 or any(step.scenes for step in node.turn()),
            },
        }

    def log(self, viewpoint: Viewpoint, ahead: int) -> dict[str, Any]:
        return make_log(self.node, viewpoint, self.playback, self._log_length, ahead)

    def meanwhile(self, viewpoint: Viewpoint) -> Frame:
        """For a frame in which a person is to move: what the others did since their last move."""
        self._missed = [] if self.playback.scene else missed_moves(self.node)
        return meanwhile_data(self._missed, viewpoint) if self._missed else {}

    def still(self) -> Still:
        """The position as a spectator sees it."""
        view, words = self.node.state.view(None), self.words
        with naming(self.names):
            picture = view.picture(Canvas(words, remembers=False))
            lines = [words("game:title"), self.game.text(view.facts, words)]
            return Still(picture, "\n".join([*lines, view.prompt().text(self.lang)]))

    def on_earlier(self) -> None:
        self._log_length = min(4 * self._log_length, MOST_BEHIND)

    def on_advance(self) -> None:
        if self.task:
            return
        if not self.playback.scene:
            self.advance()
        elif not self.playback.is_held:
            self.on_next_scene()

    def on_next_scene(self) -> None:
        self.playback.step()
        self.version += 1

    def on_hold(self) -> None:
        self.playback.is_held = not self.playback.is_held

    def on_skip_scenes(self) -> None:
        self.playback.stop()
        self.version += 1

    def on_replay(self) -> None:
        self.playback.replay(self._missed or [step for step in self.node.turn() if step.scenes])
        self.version += 1
