"""What helps a search to judge a position and choose its moves. None of it is a rule."""
