"""A board's Hint, Best turns and Review."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import Any

from toolkit.coach.advice import advise
from toolkit.coach.review import Findings, review
from toolkit.records.node import Node
from toolkit.screens.board.hint import Hint
from toolkit.screens.board.matches import MatchWidget
from toolkit.screens.board.review import GameReview
from toolkit.screens.board.turn_list import TurnList
from toolkit.search.finder import find_turns
from toolkit.search.work import Work

MOST_REVIEWED = 1000  # moves, which take some minutes. No game from a box is that long.


class CoachingWidget(MatchWidget):
    _hint: Hint | TurnList | None = None
    _review: GameReview | None = None
    _findings: Findings | None = None  # kept, so that going back to a review takes no time

    @property
    def _takes_moves(self) -> bool:
        raise NotImplementedError

    @property
    def _node(self) -> Node:
        return self._review.node if self._review else self._match.record.node

    def _on_lang(self, lang: str) -> None:
        super()._on_lang(lang)
        if self._review:
            self._review.words = self._words

    # Hints

    @property
    def _may_advise(self) -> bool:
        """A hint draws on the mover's secrets, so it is shown only while they are."""
        mover = self._node.state.to_move
        return self._takes_moves and (
            self._privacy.sees_all or self._privacy.viewer(self._match) == mover
        )

    def _hint_data(self) -> dict[str, Any]:
        move = self._hint.next_move(self._node) if self._hint and self._may_advise else None
        if not (self._hint and move):
            self._hint = None
            return {}
        if isinstance(self._hint, TurnList):
            return {"turns": self._hint.data(self._node, self._words), "suggested": move}
        return {"hint": self._hint.data(self._words), "suggested": move}

    def _on_hint(self) -> None:
        def work() -> Work[None]:
            node = self._node
            self._hint = Hint(node, (yield from advise(node.state.view(node.state.to_move))))

        self._advise(work)

    def _on_find(self) -> None:
        def work() -> Work[None]:
            node = self._node
            start = node.state.view(node.state.to_move).sample(Random(0))
            self._hint = TurnList(node, start, (yield from find_turns(start)))

        self._advise(work)

    def _on_follow(self, index: int) -> None:
        if isinstance(self._hint, TurnList):
            self._hint.chosen = index

    def _advise(self, work: Callable[[], Work[None]]) -> None:
        if self._may_advise:
            self._begin(work(), self._words("task:thinking"))
        elif self._takes_moves:
            self._tell("info", self._words("board:peek-first", seat=self._node.state.to_move))

    # Review

    def _on_review(self) -> None:
        here = self._match.record.node
        whole = here.line()
        first = max(0, here.depth - MOST_REVIEWED)
        line = whole[first : first + MOST_REVIEWED + 1]

        def work() -> Work[None]:
            if self._findings is None or self._findings.line != line:
                self._findings = yield from review(line)
            self._review = GameReview(
                self._findings, min(self._match.people, default=0), self._words
            )
            if len(line) < len(whole):
                span = {"first": line[0].depth + 1, "last": line[-1].depth}
                self._tell("info", self._words("board:review-part", **span))

        end = whole[-1].state
        if end.game.has_secrets and end.to_move is not None and not self._privacy.sees_all:
            self._tell("info", self._words("review:secrets"))
            return
        self._is_paused = True
        self._begin(work(), self._words("task:reviewing"))

    def _on_leave_review(self) -> None:
        self._review = None

    def _on_point(self, index: int) -> None:
        if self._review:
            self._review.visit(index)

    def _on_better(self) -> None:
        if self._review:
            self._review.show_better()

    def _on_try_again(self) -> None:
        if self._review:
            self._review.try_again()

    def _try_in_review(self, game_review: GameReview, move: str) -> None:
        def work() -> Work[None]:
            is_good, verdict = yield from game_review.judge(move)
            self._tell("done" if is_good else "problem", verdict)

        if game_review.takes_moves:
            self._begin(work(), self._words("task:thinking"))
        else:
            self._tell("info", self._words("review:looking"))
