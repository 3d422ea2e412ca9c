"""Tic-tac-toe, the smallest example of `tk.SimpleGame`. Its rules are all in `game.py`."""
