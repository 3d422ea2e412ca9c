"""A game's history, with its variations and comments, and its file."""
