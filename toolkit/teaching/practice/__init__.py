"""Endless questions on a game's rules: making them, choosing them, and keeping count."""
