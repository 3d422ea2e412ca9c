"""The part of a classroom's board that holds a vote, and then reveals the best move."""

from collections.abc import Sized
from random import Random
from typing import Any

from toolkit.coach.advice import best_plan, plan_from
from toolkit.model.game import draw_by_odds
from toolkit.model.seats import CHANCE
from toolkit.records.node import Node
from toolkit.records.record import Record
from toolkit.records.record_file import VoteForm
from toolkit.screens.board.screen import BoardScreen
from toolkit.screens.classroom.autoplay import Autoplay
from toolkit.screens.classroom.values import MoveValues
from toolkit.screens.classroom.vote import Vote
from toolkit.screens.task import Task
from toolkit.search.open_hand import rate_moves
from toolkit.search.work import Work

VERDICT_EFFORT = 10  # times what a hint searches
LONGEST_TURN = 200  # moves, since a turn in a user's game may never end


class Voting:
    def __init__(self, board: BoardScreen, autoplay: Autoplay, values: MoveValues) -> None:
        self._board = board
        self._autoplay = autoplay
        self._values = values
        self._votes: dict[Record, Vote] = {}
        self._pupils: Sized = ()  # of a live class
        self._hides_tally = False  # as in the last vote

    @property
    def vote(self) -> Vote | None:
        """It is part of its game's record, and so is kept, saved and loaded with that."""
        record = self._board.table.record
        if record.vote and record not in self._votes:
            self._votes[record] = Vote(record.root.reach(record.vote.after), record.vote.votes)
        return self._votes.get(record)

    def _note(self, vote: Vote | None) -> None:
        table = self._board.table
        is_kept = vote is not None and bool(vote.hands or self._pupils)
        table.edits += is_kept or table.record.vote is not None
        table.record.vote = None
        self._votes.pop(table.record, None)
        if vote:
            self._votes[table.record] = vote
        if vote and is_kept:
            table.record.vote = VoteForm(
                after=vote.node.moves(),
                votes=vote.hands,
                open_hands=self._values.is_open_hand,
                sees_all=self._sees_all,
            )

    def take_up(self) -> None:
        """A vote that was kept must put the same question to the class as before."""
        table = self._board.table
        if self.is_here:
            table.privacy.unlock(self._board.node)
        if self.vote and (kept := table.record.vote):
            self.vote.is_taken_up = True
            table.privacy.sees_all = kept.sees_all or kept.open_hands
            self._values.wants_open_hands = kept.open_hands

    @property
    def _sees_all(self) -> bool:
        return self._board.table.privacy.sees_all and self._board.game.has_secrets

    def follow_switches(self) -> None:
        """Opening or closing the hands changes the question, so an old verdict no longer holds."""
        vote, kept = self.vote, self._board.table.record.vote
        if vote and vote.is_open_hand != self._values.is_open_hand:
            vote.verdicts, self._board.task = None, None
        if kept and (kept.open_hands, kept.sees_all) != (self._values.is_open_hand, self._sees_all):
            self._note(vote)

    @property
    def is_here(self) -> bool:
        """Whether the board is at the position that is voted on."""
        return self.vote is not None and self.vote.node is self._board.node

    def data(self) -> dict[str, Any] | None:
        if not self.vote:
            return None
        why = self._board.explanations.offer("vote", self.vote.why())
        words, poll = self._board.words, self.vote.poll
        data = self.vote.data(words) | {"isHere": self.is_here, "why": why}
        if self._pupils and not self.vote.verdicts:
            counts = [words("live:turnout", votes=len(poll.ballots), of=len(self._pupils))]
            if hands := self.vote.hands.total():
                counts.append(words("live:hands", count=hands))
            data["turnout"] = " · ".join(counts)
            data["hidesTally"] = poll.hides_tally
        return data

    def ask_class(self, pupils: Sized) -> None:
        """Then even a vote with no hands counted is kept, and so outlasts a reload."""
        self._pupils = pupils
        self._note(self.vote)

    def on_hide_tally(self, is_on: bool) -> None:
        if self.vote:
            self.vote.poll.hides_tally = self._hides_tally = bool(is_on)

    def on_vote(self) -> None:
        """Open a vote, or close the one that is open."""
        board = self._board
        board.task = None
        board.version += 1  # a click that was meant as a vote must not make the move
        self._note(Vote(board.node, {}) if board.table.takes_moves and not self.vote else None)
        self.on_hide_tally(self._hides_tally and bool(self._pupils))

    def on_count(self, move: str, by: int) -> None:
        if self.vote and self.vote.poll.is_closed:
            self._board.tell("info", self._board.words("vote:closed"))
        elif self.vote:
            self.vote.count(move, by)
            self._note(self.vote)

    def on_back_to_vote(self) -> None:
        if self.vote:
            self._autoplay.stop()
            self._board.table.record.visit(self.vote.node)
            self._board.table.privacy.unlock(self.vote.node)

    def on_play_out(self, move: str) -> None:
        """The move, and the rest of its turn: draws, and each mover's best by what they know."""

        def work(start: Node) -> Work[None]:
            end, line, rng = start, [move], Random()
            while end is start or not (end.state.at_turn_start or end.depth > limit):
                if end.state.to_move == CHANCE:  # a draw that was made stands
                    end = end.next or end.play(draw_by_odds(end.state, rng))
                    continue
                view = end.state.view(end.state.to_move)
                plan = yield from (plan_from(view, line) if end is start else best_plan(view))
                end = end.reach(plan.moves)
            self._autoplay.play(start, end)
            self._board.table.go_on()

        self.on_back_to_vote()
        if self.vote:
            self.vote.played_out, limit = move, self.vote.node.depth + LONGEST_TURN
            self._board.begin(Task(work(self.vote.node), "task:thinking"))

    def on_reveal(self) -> None:
        def work(vote: Vote) -> Work[None]:
            vote.is_open_hand = self._values.is_open_hand
            vote.verdicts = yield from rate_moves(
                vote.node.state, vote.is_open_hand, VERDICT_EFFORT
            )

        self.on_back_to_vote()
        if self.vote:
            self.vote.poll.is_closed = True
            self._board.begin(Task(work(self.vote), "task:searching"))
