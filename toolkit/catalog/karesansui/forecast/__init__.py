"""What helps a search to judge a position. None of it is a rule."""
