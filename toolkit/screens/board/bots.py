"""The moves that a board makes unasked, and what it offers when a bot fails."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from toolkit.records.node import Node
from toolkit.screens.board.coach import CoachingWidget
from toolkit.search.bots import MctsBot
from toolkit.search.match import BotFailed, blaming_bot
from toolkit.search.work import Work


class BotWidget(CoachingWidget):
    _failure: tuple[Node, str] | None = None  # where a bot has failed, and how

    def _advance_game(self) -> None:
        if self._review or self._is_paused or not self._match.is_automatic:
            return
        seat = self._node.state.to_move
        assert seat is not None
        player = self._match.bots.get(seat)
        # A subclass that chooses in its own way must be asked.
        if isinstance(player, MctsBot) and type(player).choose is MctsBot.choose:
            self._let_think(player, seat)
            return
        with self._watching_bots():
            self._match.step()

    def _let_think(self, player: MctsBot, seat: int) -> None:
        """When it is stopped, it makes the best move that it has found."""
        record = self._match.record
        with self._watching_bots(), blaming_bot(seat):
            search, thinking = player.think(record.state.view(seat))

        def move() -> None:
            with self._watching_bots(), blaming_bot(seat):
                record.play(search.best_move())

        def work() -> Work[None]:
            with self._watching_bots(), blaming_bot(seat):
                yield from thinking
            move()

        self._begin(work(), "", self._words("task:move-now"), on_stop=move)

    def _on_pause(self) -> None:
        self._is_paused = not self._is_paused
        self._task = self._failure = None

    # When a bot fails

    @contextmanager
    def _watching_bots(self) -> Iterator[None]:
        """Whatever fails is not tried again and again."""
        try:
            yield
        except (Exception, KeyboardInterrupt) as error:
            self._is_paused = True
            if isinstance(error, BotFailed):
                self._failure = self._node, str(error)
            raise

    @property
    def _bot_error(self) -> str | None:
        """It is shown for as long as the game waits there."""
        is_waiting = self._is_paused and self._match.is_automatic
        node, error = self._failure or (None, None)
        return error if is_waiting and node is self._node else None

    def _offers(self) -> list[dict[str, Any]]:
        if not self._bot_error:
            return super()._offers()
        text = self._words("board:bot-stuck", seat=self._node.state.to_move)
        buttons = [{"action": "retry"}, {"action": "take_over"}]
        return [{"text": text, "buttons": buttons, "isProblem": True}, *super()._offers()]

    def _on_retry(self) -> None:
        self._is_paused, self._failure = False, None

    def _on_take_over(self) -> None:
        if self._bot_error:
            self._match.take_over()
            self._is_paused = False
