"""Kuhn poker, the smallest game with chance and secrets. Read `hand.py`, then `game.py`."""
