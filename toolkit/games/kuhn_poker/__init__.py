"""Kuhn poker, the smallest game with chance and secrets. Read `hand.py`, then `game.py`."""

from toolkit.games.kuhn_poker.game import KuhnPoker

__all__ = ["KuhnPoker"]
