"""Advice for a player: hints, ratings of moves, and the review of a game."""
