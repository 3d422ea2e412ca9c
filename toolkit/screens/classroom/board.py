"""A board with a teacher's tools: votes, values, chosen draws, autoplay and a clicker."""

from typing import Any

from toolkit.catalog.features import has
from toolkit.model.game import State
from toolkit.records.record import Record
from toolkit.screens.board.screen import BoardScreen
from toolkit.screens.board.seating import seated
from toolkit.screens.classroom.autoplay import Autoplay
from toolkit.screens.classroom.draws import ChosenDraws
from toolkit.screens.classroom.values import MoveValues
from toolkit.screens.classroom.voting import Voting
from toolkit.screens.position.screen import HandOn
from toolkit.screens.screen import Frame
from toolkit.storage.stores import Store


class ClassBoardScreen(BoardScreen):
    def __init__(self, state: State, store: Store, origin: str, lang: str, hand_on: HandOn) -> None:
        super().__init__(seated(Record(state)), store, origin, lang)
        # A game that is offered may have begun with the very hands that are on the board.
        self.table.privacy.sees_all = not self.autosave.offered
        self.autoplay = Autoplay(self)
        self.draws = ChosenDraws(self, self.autoplay)
        self.values = MoveValues(self)
        self.voting = Voting(self, self.autoplay, self.values)
        self.parts += [self.autoplay, self.draws, self.voting]
        self._hand_on = hand_on
        if (kept := self.autosave.offered) and "vote" in kept.data:
            self.guarded(lambda: self.autosave.on_resume(kept.name.file))
            self.voting.take_up()

    def start_from(self, state: State) -> None:
        """A position to show the class, which is no new game to be spoilt."""
        self.coach.review, sees_all = None, self.table.privacy.sees_all
        self.table.switch_to(seated(Record(state)), self.words("class:set-up"))
        self.table.privacy.sees_all = sees_all
        self.table.is_paused = False
        self.respond()

    def open_record(self, record: Record, news: str) -> None:
        """A game from elsewhere, which is played on at once unless it has moves to redo."""
        self.coach.review = None
        self.table.switch_to(seated(record), news)
        self.table.is_paused = record.node.next is not None
        self.respond()

    def start_against_bots(self, state: State) -> None:
        """A learner's first game, in which they take the first seat."""
        self.coach.review, bots = None, dict.fromkeys(range(1, state.game.players), "random")
        self.table.switch_to(seated(Record(state), bots), self.words("practice:game", seat=0))
        self.respond()

    # What the page shows

    def compose_position(self) -> Frame:
        frame, is_playing = super().compose_position(), self.autoplay.is_on
        if self.coach.review:
            return frame
        if is_playing:
            frame |= {"isDue": True, "canPause": False, "curtain": None}
        elif self.draws.is_waiting:
            frame |= {"isDue": False, "canPause": False}
        if not self.playback.scene:
            frame["status"] = self._own_status() or frame["status"]
        return frame | {
            "repeats": list(frame["previews"]) if self.voting.is_here else [],
            "teaching": {
                "isPlaying": is_playing,
                "canVote": self.table.takes_moves and len(self.state.moves()) > 1,
                "canEdit": has(self.game, "editor"),
                "vote": self.voting.data(),
                # Values would give a vote's answer away.
                "values": None if self.voting.vote or is_playing else self.values.rows(),
                "draws": self.draws.rows(),
            },
        }

    def _own_status(self) -> str | None:
        if self.autoplay.is_on:
            return self.words("class:autoplay")
        if self.draws.is_waiting:
            return self.words("tree:pick-draw")
        if not (self.voting.vote and self.voting.is_here):
            return None
        is_closed = self.voting.vote.poll.is_closed
        return self.words("vote:over" if is_closed else "vote:status", seat=self.state.to_move)

    def switches(self) -> list[dict[str, Any]]:
        own = {"values": self.values.is_on, "draws": self.draws.is_on}
        if self.game.has_secrets and self.table.privacy.sees_all:
            own["open"] = self.values.wants_open_hands
        return [switch | {"warning": None} for switch in super().switches()] + [
            {"name": name, "label": self.words(f"class:{name}"), "isOn": is_on}
            for name, is_on in own.items()
        ]

    # Requests that the teacher's tools take over

    def on_switch(self, name: str, is_on: bool) -> None:
        if name == "values":
            self.values.is_on = is_on
        elif name == "open":
            self.values.wants_open_hands = is_on
        elif name == "draws":
            self.draws.is_on = is_on
        else:
            super().on_switch(name, is_on)
        self.voting.follow_switches()

    def on_move(self, move: str) -> None:
        self.autoplay.stop()
        if self.coach.review:
            super().on_move(move)
        elif self.draws.is_waiting:
            self.table.play(move)
        elif self.voting.is_here and self.table.takes_moves and not self.hangs_on_a_secret(move):
            self.voting.on_count(move, 1)
        else:
            super().on_move(move)

    def on_undo(self) -> None:
        """A draw that the teacher chooses is a choice to go back to, like any other."""
        if self.draws.is_on and not self.coach.review:
            self.on_clicker(-1)
        else:
            super().on_undo()

    def advance(self) -> None:
        if self.autoplay.is_on and not self.coach.review:
            self.table.record.redo()
        elif self.coach.review or not self.draws.is_waiting:
            super().advance()

    def on_clicker(self, by: int) -> None:
        self.autoplay.stop()
        table = self.table
        if self.coach.review:
            self.coach.review.step(by)
        elif by > 0 and self.playback.scene:
            self.on_next_scene()
        elif by < 0 or self.node.next:
            table.is_paused = True
            (table.record.undo if by < 0 else table.record.redo)()
        else:
            table.is_paused = False

    def on_hand_on(self, activity: str) -> None:
        """The set-up works between turns."""
        turns = [node.state for node in self.node.path() if node.state.at_turn_start]
        goes_on = [state for state in turns if state.to_move is not None]
        state = goes_on[-1] if activity == "setup" and goes_on else self.state
        self._hand_on(activity, state, self.values.is_open_hand)
