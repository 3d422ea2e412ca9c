"""The part of a board that answers Hint, Best turns and Review."""

import time
from collections.abc import Iterator
from random import Random
from typing import Any

from toolkit.coach.advice import Advice, advise
from toolkit.coach.review import Findings, fill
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
SECONDS_BETWEEN_FINDINGS = 1.0  # so that the list does not change while it is being read


class Coach:
    def __init__(self, screen: PositionScreen, table: Table) -> None:
        self._screen = screen
        self._table = table
        self._hint: Hint | TurnList | None = None
        self.review: GameReview | None = None  # while the board shows one
        self.findings: Findings | None = None  # kept, so that going back to a review takes no time
        self._filling: Iterator[float | None] = iter(())  # the work that they still need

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
        node = self._screen.node

        def show(advice: Advice) -> None:
            self._hint, task.has_news = Hint(node, advice), True

        def work() -> Work[None]:
            show((yield from advise(node.state.view(node.state.to_move), so_far=show)))

        task = Task(work(), "task:thinking")
        self._advise(task)

    def on_find(self) -> None:
        def work(node: Node) -> Work[None]:
            start = node.state.view(node.state.to_move).sample(Random(0))
            self._hint = TurnList(node, start, (yield from find_turns(start)))

        self._advise(Task(work(self._screen.node), "task:thinking"))

    def on_follow(self, index: int) -> None:
        if isinstance(self._hint, TurnList):
            self._hint.chosen = index

    def _advise(self, task: Task) -> None:
        screen = self._screen
        if self.may_advise:
            screen.begin(task)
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
                self.findings = Findings(line)
                self._filling = fill(self.findings)
            findings, shown, due = self.findings, 0, 0.0
            # Not `yield from`, which would end the work when this is stopped. It can go on later.
            for share in self._filling:
                if findings.done > shown and time.monotonic() > due:
                    self._show(findings)
                    shown, due = findings.done, time.monotonic() + SECONDS_BETWEEN_FINDINGS
                    task.has_news = True
                yield share
            if not findings.is_complete:  # it failed when last tried, so it starts afresh
                self.findings = self.review = None
                yield from work()
                return
            self._show(findings)
            if len(line) < len(whole):
                span = {"first": line[0].depth + 1, "last": line[-1].depth}
                screen.tell("info", screen.words("board:review-part", **span))

        end = whole[-1].state
        if end.game.has_secrets and end.to_move is not None and not table.privacy.sees_all:
            screen.tell("info", screen.words("review:secrets"))
            return
        table.is_paused = True
        self.review = None
        task = Task(work(), "task:reviewing", when_stopped=self._catch_up)
        screen.begin(task)

    def _show(self, findings: Findings) -> None:
        if not self.review:
            self.review = GameReview(findings, self._seat_to_review(findings.line[-1].state))
        self._catch_up()

    def _catch_up(self) -> None:
        if self.review:
            self.review.catch_up()

    def on_leave_review(self) -> None:
        if self.review:
            self.review = self._screen.task = None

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
        if self.review and self.review.findings.is_complete:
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
