"""What joins the pages of a live class. It says who must be drawn again when something changes."""

from collections.abc import Callable
from typing import Any, Protocol

from toolkit.screens.classroom.board import ClassBoardScreen
from toolkit.screens.classroom.vote import Vote
from toolkit.screens.position.screen import PositionScreen
from toolkit.screens.screen import Frame, Screen
from toolkit.teaching.live.live_class import LiveClass, Mode
from toolkit.teaching.live.tables import SharedTable

TEACHER_PAUSE = 0.3  # seconds, in which the pupils' news is gathered for one frame

Job = Callable[[], None]


class Host(Protocol):
    """What the screens need of the server."""

    def later(self, job: Job, seconds: float = 0) -> None:
        """Do it when no click is waiting, and only once however often it is asked for."""

    def invitation(self) -> tuple[list[str], str] | None:
        """The addresses at which pupils may join, and the code."""

    def start_class(self) -> None: ...

    def end_class(self) -> None: ...

    def send_away(self, pupil: str) -> None: ...


class Hub:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.live: LiveClass | None = None
        self.ended: LiveClass | None = None  # the last, whose marks can still be shown
        # What draws each page again. A pupil's is under their id.
        self.teachers: set[Job] = set()
        self.pupils: dict[str, Job] = {}

        # What the pupils follow
        self.board: PositionScreen | None = None
        self.ink: list[Any] = []
        self.version = 0  # of its position
        self.frames: dict[object, Frame] = {}  # made once for all who see it alike
        self.looks: object = None  # all that decides those frames
        self._position: object = None

    def take(self, live: LiveClass | None) -> None:
        self.live, self.ended = live, self.live
        if live:
            live.on_work = self.tell_teachers
        self.tell_teachers()

    def tell_teachers(self) -> None:
        for draw in self.teachers:
            self.host.later(draw, TEACHER_PAUSE)

    def tell_pupils(self, table: SharedTable | None = None) -> None:
        for pupil, draw in self.pupils.items():
            if table is None or table.seat_of(pupil) is not None:
                self.host.later(draw)

    def set_mode(self, mode: Mode) -> None:
        if self.live:
            self.live.state.mode = mode
            self.live.save()
            self.tell_pupils()
            self.tell_teachers()

    # Following the teacher

    @property
    def vote(self) -> Vote | None:
        """The one that is open at the position on the teacher's board."""
        board = self.board
        is_here = isinstance(board, ClassBoardScreen) and board.voting.is_here
        return board.voting.vote if is_here and isinstance(board, ClassBoardScreen) else None

    def lead(self, screen: Screen | None) -> None:
        """A teacher's page shows this now."""
        is_drawn = screen is not None and "viewpoint" in screen.frame
        board = self.board = screen if is_drawn and isinstance(screen, PositionScreen) else None
        if isinstance(board, ClassBoardScreen):
            self._join_vote(board)
        vote = self.vote
        if self._position != (position := board and (board, board.version)):
            self._position, self.ink = position, []
            self.version += 1
        looks = board and (board.frame["viewpoint"], board.names, board.frame.get("card"))
        voting = vote and (vote, vote.poll.is_closed, vote.verdicts)
        if self.looks != (now := (position, looks, voting)):
            self.looks, self.frames = now, {}
            self._tell_followers()

    def draw_ink(self, marks: list[Any]) -> None:
        self.ink = marks
        self._tell_followers()

    def _tell_followers(self) -> None:
        if self.live and self.live.state.mode == "follow":
            self.tell_pupils()

    def _join_vote(self, board: ClassBoardScreen) -> None:
        """A board that was opened anew gets back the ballots that were cast on its question."""
        vote, live = board.voting.vote, self.live
        if live is None or live.state.poll is (vote and vote.poll):
            return
        if vote and live.state.poll and live.state.poll.question == vote.poll.question:
            vote.poll = live.state.poll
        elif vote and vote.is_taken_up and not vote.hands:  # its ballots were an earlier class's
            board.answer({"action": "vote"})
            return
        else:
            live.state.poll = vote.poll if vote else None
            self.set_mode("follow" if vote else live.state.mode)
        if vote:
            board.voting.ask_class(live.pupils)
            board.respond()
