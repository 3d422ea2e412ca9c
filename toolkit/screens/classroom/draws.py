"""The part of a classroom's board that lets the teacher choose what chance does."""

from math import lcm
from typing import Any

from toolkit.model.seats import CHANCE
from toolkit.model.secrets import is_hidden_move
from toolkit.screens.board.screen import BoardScreen
from toolkit.screens.classroom.autoplay import Autoplay
from toolkit.screens.position.telling import icon_of


class ChosenDraws:
    def __init__(self, board: BoardScreen, autoplay: Autoplay) -> None:
        self._board = board
        self._autoplay = autoplay
        self.is_on = False

    @property
    def is_waiting(self) -> bool:
        """A secret draw is left to chance while secrets are hidden."""
        board = self._board
        if not self.is_on or board.state.to_move != CHANCE or self._autoplay.is_on:
            return False
        return board.table.privacy.sees_all or not is_hidden_move(board.state)

    def rows(self) -> list[dict[str, Any]] | None:
        if not self.is_waiting or self._board.playback.scene:
            return None
        odds = self._board.state.odds()
        whole = lcm(*(share.denominator for share in odds.values()))  # so that a class can add them
        return [self._row(move, f"{share * whole}/{whole}") for move, share in odds.items()]

    def _row(self, move: str, odds: str) -> dict[str, Any]:
        board = self._board
        text, icon = board.state.explain(move)[0].text(board.lang), icon_of(board.game, move)
        return {"move": move, "odds": odds, "text": text, "icon": icon}

    def on_draw(self) -> None:
        """Leave this one draw to chance."""
        if self.is_waiting:
            self._board.table.match.step()
            self._board.table.go_on()
