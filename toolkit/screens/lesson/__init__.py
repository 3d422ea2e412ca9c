"""A lesson to click through."""
