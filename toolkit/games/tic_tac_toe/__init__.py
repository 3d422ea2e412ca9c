"""Tic-tac-toe, the smallest example of `tk.SimpleGame`. Its rules are all in `game.py`."""

from toolkit.games.tic_tac_toe.game import TicTacToe

__all__ = ["TicTacToe"]
