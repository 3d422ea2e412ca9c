"""Tic-tac-toe, the smallest example of `tk.SimpleGame`. Read `state.py`, then `game.py`."""
