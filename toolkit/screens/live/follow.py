"""The teacher's board on a pupil's device, where a tap is a vote."""

from collections.abc import Mapping, Sequence
from typing import Any

from toolkit.model.game import Game
from toolkit.model.move_words import in_words
from toolkit.screens.classroom.board import ClassBoardScreen
from toolkit.screens.classroom.vote import Vote, rating
from toolkit.screens.lesson.card import card_data, status_text
from toolkit.screens.lesson.screen import LessonScreen
from toolkit.screens.live.hub import Hub
from toolkit.screens.position.frame import make_frame
from toolkit.screens.position.screen import PositionScreen
from toolkit.screens.position.telling import Viewpoint
from toolkit.screens.screen import Frame, Screen

AT_REST = {"isDue": False, "playback": {"isRunning": False, "isHeld": False, "canReplay": False}}
CARD_PARTS = ("kind", "title", "paragraphs", "task", "choices", "places", "verdict", "explanation")


class FollowScreen(Screen):
    """Its frames are made from the position, and not copied, so they hold no value or hint."""

    def __init__(self, hub: Hub, board: PositionScreen, pupil: str, lang: str) -> None:
        super().__init__(lang)
        self.board = board
        self._hub = hub
        self._pupil = pupil
        self._looks = hub.looks  # as it was last drawn

    @property
    def game(self) -> Game[Any]:
        return self.board.game

    @property
    def names(self) -> Sequence[str]:
        return self.board.names

    def is_stale(self, request: Mapping[str, Any]) -> bool:
        return request.get("action") == "move" and request.get("version") != self._hub.version

    @property
    def _open_vote(self) -> Vote | None:
        vote, board = self._hub.vote, self.board
        takes_moves = isinstance(board, ClassBoardScreen) and board.table.takes_moves
        return vote if vote and takes_moves and not vote.poll.is_closed else None

    def catch_up(self) -> None:
        """The class has news. A notice holds until the position or the vote changes."""
        if self._looks != self._hub.looks:
            self.notice = None

    def compose(self) -> Frame:
        hub, board, is_voting = self._hub, self.board, self._open_vote is not None
        self._looks = hub.looks
        self.version, alike = hub.version, (self.lang, self.is_narrow, is_voting)
        if alike not in hub.frames:
            own = {"lang": self.lang, "is_narrow": self.is_narrow}
            viewpoint = Viewpoint(**board.frame["viewpoint"] | own)
            frame = make_frame(board.node, viewpoint, is_voting, board.playback)
            if not board.frame.get("scores"):  # they would answer a question in Practice
                frame["scores"] = None
            pace = {name: board.frame.get(name) for name in ("followsOn", "isAtRest")}
            hub.frames[alike] = frame | AT_REST | pace | self._words_on_show()
        frame = hub.frames[alike] | {"ink": hub.ink, "isFollowing": True}
        return frame | self._vote_data(hub.vote) if hub.vote else frame

    def _words_on_show(self) -> Frame:
        """A lesson's step can be read in the pupil's own language."""
        words, board = self.words, self.board
        shown: Frame = {"note": words("live:following")}
        if not isinstance(board, LessonScreen):
            return shown
        attempt, is_watching = board.course.attempt, board.playback.scene is not None
        if not is_watching and status_text(attempt, words):  # the game's prompt would mislead
            shown["status"] = ""
        card = card_data(attempt, words, self.lang, is_watching)
        return shown | {"card": {part: card[part] for part in CARD_PARTS}}

    def _vote_data(self, vote: Vote) -> Frame:
        words, state = self.words, vote.node.state
        move = vote.poll.ballots.get(self._pupil)
        own = [words("live:voted", move=in_words(state, [move], words))] if move else []
        if not vote.poll.is_closed:
            notes = [*own, words("live:may-change" if move else "live:how-to-vote")]
            status = words("live:question", seat=state.to_move)
            return {"status": status, "note": " ".join(notes), "suggested": move}
        if vote.verdicts:
            if move and (rated := rating(state, move, vote.verdicts, words))["isBest"]:
                own.append(words("live:was-best"))
            elif move:
                own.append(words("live:worth", value=rated["value"]))
            own.append(vote.outcome(words))
        return {"status": words("vote:over"), "note": " ".join(own)}

    def on_move(self, move: str) -> None:
        hub, board, vote = self._hub, self.board, self._open_vote
        if not (vote and hub.live and isinstance(board, ClassBoardScreen)):
            self.tell("info", self.words("vote:over" if hub.vote else "live:following"))
        elif board.hangs_on_a_secret(move):  # even a refusal would tell of it
            self.tell("info", self.words("live:hidden-move"))
        else:
            vote.poll.ballots[self._pupil] = vote.node.state.checked(move)
            hub.live.save()
            hub.tell_teachers()
