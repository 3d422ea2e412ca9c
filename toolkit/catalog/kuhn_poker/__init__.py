"""Kuhn poker, the smallest game with chance and secrets. Read `state.py`, then `game.py`."""
