"""The part of a board that moves for chance and the bots, and that helps when a bot fails."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from toolkit.records.node import Node
from toolkit.screens.board.table import Table
from toolkit.screens.position.screen import PositionScreen
from toolkit.screens.task import Task
from toolkit.search.bots import ThinkingBot
from toolkit.search.match import BotFailed, blaming_bot
from toolkit.search.work import Work


class Bots:
    def __init__(self, screen: PositionScreen, table: Table) -> None:
        self._screen = screen
        self._table = table
        self._failure: tuple[Node, str] | None = None  # where a bot has failed, and how

    def step(self) -> None:
        """Make the next move, or begin to think about it, if it is not a person's."""
        match = self._table.match
        if self._table.is_paused or not match.is_automatic:
            return
        seat = match.record.state.to_move
        assert seat is not None
        player = match.bots.get(seat)
        # A subclass that chooses in its own way must be asked.
        is_ours = getattr(type(player), "choose", None) is ThinkingBot.choose
        if is_ours and isinstance(player, ThinkingBot) and not match.standing_move:
            self._let_think(player, seat)
            return
        with self._pausing_on_failure():
            match.step()

    def catch_up(self) -> None:
        """Make all their moves at once, until a person has to move."""
        with self._pausing_on_failure():
            self._table.match.catch_up()

    def _let_think(self, player: ThinkingBot, seat: int) -> None:
        """When it is stopped, it makes the best move that it has found."""
        record = self._table.record
        with self._pausing_on_failure(), blaming_bot(seat):
            thinking, best_move = player.think(record.state.view(seat))

        def move() -> None:
            with self._pausing_on_failure(), blaming_bot(seat):
                self._table.match.play_for_bot(best_move())

        def work() -> Work[None]:
            with self._pausing_on_failure(), blaming_bot(seat):
                yield from thinking
            move()

        self._screen.begin(Task(work(), "", "task:move-now", when_stopped=move))

    def on_pause(self) -> None:
        self._table.is_paused = not self._table.is_paused
        self._screen.task = self._failure = None

    # When a bot fails

    @contextmanager
    def _pausing_on_failure(self) -> Iterator[None]:
        """Whatever fails is not tried again and again."""
        try:
            yield
        except (Exception, KeyboardInterrupt) as error:
            self._table.is_paused = True
            if isinstance(error, BotFailed):
                self._failure = self._table.record.node, str(error)
            raise

    @property
    def error(self) -> str | None:
        """Why a bot has failed, for as long as the game waits there."""
        is_waiting = self._table.is_paused and self._table.match.is_automatic
        node, error = self._failure or (None, None)
        return error if is_waiting and node is self._table.record.node else None

    def offers(self) -> list[dict[str, Any]]:
        if not self.error:
            return []
        text = self._screen.words("board:bot-stuck", seat=self._table.record.state.to_move)
        buttons = [{"action": "retry"}, {"action": "take_over"}]
        return [{"text": text, "buttons": buttons, "isProblem": True}]

    def on_retry(self) -> None:
        self._table.is_paused, self._failure = False, None

    def on_take_over(self) -> None:
        if self.error:
            self._table.match.take_over()
            self._table.is_paused = False
