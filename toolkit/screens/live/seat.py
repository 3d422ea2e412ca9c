"""A game that a class plays, as one seat sees it, or as the projector does."""

from collections.abc import Sequence

from toolkit.language.formatting import seat_name
from toolkit.language.players import set_apart
from toolkit.language.writing_systems import listed
from toolkit.records.node import Node
from toolkit.screens.live.hub import Hub
from toolkit.screens.position.frame import make_frame
from toolkit.screens.position.screen import PositionScreen
from toolkit.screens.position.telling import Viewpoint
from toolkit.screens.screen import Frame
from toolkit.teaching.live.live_class import LiveClass
from toolkit.teaching.live.tables import HOLD_SECONDS, SharedTable


class SeatScreen(PositionScreen):
    """Each page goes through the game's moves at its own pace. With no pupil, it is a spectator."""

    def __init__(
        self, hub: Hub, live: LiveClass, table: SharedTable, pupil: str, lang: str
    ) -> None:
        super().__init__(lang)
        self.table, self.seat, self._pupil = table, table.seat_of(pupil), pupil
        self._hub, self._live = hub, live
        self._node = table.record.node

    @property
    def node(self) -> Node:
        return self._node

    @property
    def names(self) -> Sequence[str]:
        is_hidden = self.seat is None and self._live.state.hides_names
        return () if is_hidden else self._live.names_at(self.table)

    @property
    def _takes_moves(self) -> bool:
        is_now = self._node is self.table.record.node and not self.playback.scene
        return is_now and self.seat is not None and self._node.state.to_move == self.seat

    def compose_position(self) -> Frame:
        viewpoint = Viewpoint(self.seat, self.lang, False, self.is_narrow)
        frame = make_frame(self._node, viewpoint, self._takes_moves, self.playback)
        if self._takes_moves:
            frame |= self.meanwhile(viewpoint)
        elif self.seat is not None and (mover := self._waited_for()) is not None:
            key = "live:waiting-for" if self.table.teams[mover] else "live:empty-seat"
            frame["status"] = self.words(key, seat=mover)
        return frame | {
            "log": self.log(viewpoint, ahead=0),
            "isDue": self._node.next is not None,
            "note": self._note(),
        }

    def _waited_for(self) -> int | None:
        is_now = self._node.next is None and not self.playback.scene
        return self._node.state.to_move if is_now else None

    def _note(self) -> str:
        if self.seat is None:
            return ""
        team = [set_apart(self._live.pupils[each].name) for each in self.table.teams[self.seat]]
        key = "live:your-seat" if len(team) == 1 else "live:your-team"
        names = listed(team, self.words("list:comma"), self.words.direction)
        return self.words(key, seat=seat_name(self.seat), team=names)

    def catch_up(self) -> None:
        """The class has news. A page that has fallen behind skips to the last whole turn."""
        if later := self.table.record.node.path()[self._node.depth + 1 :]:
            self.notice = None
        if len(ends := [node for node in later if node.state.at_turn_start]) > 1:
            self._node = ends[-2]
        elif not self.frame.get("isDue") and not self.playback.scene:
            self.advance()

    def advance(self) -> None:
        self._node = self._node.next or self._node

    def on_move(self, move: str) -> None:
        # Out of turn, even a refusal would tell something about the mover's secrets.
        if not self._takes_moves:
            self.tell("info", self.words("board:wait"))
            return
        if other := self.table.teammate_at_work(self._pupil):
            name = set_apart(self._live.pupils[other].name)
            self.tell("info", self.words("live:teammate-moves", name=name, seconds=HOLD_SECONDS))
            return
        self.table.play(self._pupil, move)
        self.advance()
        self._hub.tell_pupils(self.table)
        self._hub.tell_teachers()
        self._live.save_table(self.table)
