"""The part of a board that answers Hint, Best turns and Review."""

from random import Random
from typing import Any

from toolkit.coach.advice import advise
from toolkit.coach.review import Findings, review
from toolkit.model.game import State
from toolkit.records.node import Node
from toolkit.screens.board.hint import Hint
from toolkit.screens.board.review import GameReview
from toolkit.screens.board.table import Table
from toolkit.screens.board.turn_list import TurnList
from toolkit.screens.position.screen import PositionScreen
from toolkit.screens.task import Task
from toolkit.search.finder import find_turns
from toolkit.search.work import Work

MOST_REVIEWED = 1000  # moves, which take some minutes. No game from a box is that long.


class Coach:
    def __init__(self, screen: PositionScreen, table: Table) -> None:
        self._screen = screen
        self._table = table
        self._hint: Hint | TurnList | None = None
        self.review: GameReview | None = None  # while the board shows one
        self.findings: Findings | None = None  # kept, so that going back to a review takes no time

    # Hints

    @property
    def may_advise(self) -> bool:
        """A hint draws on the mover's secrets, so it is shown only while they are."""
        table = self._table
        is_shown = table.privacy.viewer(table.match) == table.record.state.to_move
        return table.takes_moves and (table.privacy.sees_all or is_shown)

    def hint_data(self) -> dict[str, Any]:
        node, words = self._screen.node, self._screen.words
        move = self._hint.next_move(node) if self._hint and self.may_advise else None
        if not (self._hint and move):
            self._hint = None
            return {}
        if isinstance(self._hint, TurnList):
            return {"turns": self._hint.data(node, words), "suggested": move}
        why = self._screen.explanations.offer("hint", self._hint.advice.why)
        return {"hint": self._hint.data(words) | {"why": why}, "suggested": move}

    def on_hint(self) -> None:
        def work(node: Node) -> Work[None]:
            self._hint = Hint(node, (yield from advise(node.state.view(node.state.to_move))))

        self._advise(work(self._screen.node))

    def on_find(self) -> None:
        def work(node: Node) -> Work[None]:
            start = node.state.view(node.state.to_move).sample(Random(0))
            self._hint = TurnList(node, start, (yield from find_turns(start)))

        self._advise(work(self._screen.node))

    def on_follow(self, index: int) -> None:
        if isinstance(self._hint, TurnList):
            self._hint.chosen = index

    def _advise(self, work: Work[None]) -> None:
        screen = self._screen
        if self.may_advise:
            screen.begin(Task(work, "task:thinking"))
        elif self._table.takes_moves:
            screen.tell("info", screen.words("board:peek-first", seat=screen.node.state.to_move))

    # Review

    def on_review(self) -> None:
        screen, table = self._screen, self._table
        whole = table.record.node.line()
        first = max(0, table.record.node.depth - MOST_REVIEWED)
        line = whole[first : first + MOST_REVIEWED + 1]

        def work() -> Work[None]:
            if self.findings is None or self.findings.line != line:
                self.findings = yield from review(line)
            self.review = GameReview(self.findings, self._seat_to_review(line[-1].state))
            if len(line) < len(whole):
                span = {"first": line[0].depth + 1, "last": line[-1].depth}
                screen.tell("info", screen.words("board:review-part", **span))

        end = whole[-1].state
        if end.game.has_secrets and end.to_move is not None and not table.privacy.sees_all:
            screen.tell("info", screen.words("review:secrets"))
            return
        table.is_paused = True
        screen.begin(Task(work(), "task:reviewing"))

    def on_leave_review(self) -> None:
        self.review = None

    def on_point(self, index: int) -> None:
        if self.review:
            self.review.visit(index)

    def _seat_to_review(self, end: State) -> int:
        """The person who played or, of several, the one who has most to learn."""
        seats = self._table.match.people or range(end.game.players)
        return min(seats, key=lambda seat: end.game.rank(end.facts, seat))

    def on_review_seat(self, seat: int) -> None:
        if self.review and seat in range(self._screen.game.players):
            self.review = GameReview(self.review.findings, seat)

    def on_try_again(self) -> None:
        if self.review:
            self.review.try_again()

    def try_in_review(self, review: GameReview, move: str) -> None:
        screen = self._screen

        def work() -> Work[None]:
            is_good, verdict = yield from review.judge(move, screen.words)
            screen.tell("done" if is_good else "problem", verdict)

        if review.takes_moves:
            screen.begin(Task(work(), "task:thinking"))
        else:
            screen.tell("info", screen.words("review:looking"))
