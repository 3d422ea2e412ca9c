"""A board to play on, and its parts."""
