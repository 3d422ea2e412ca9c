"""Keeping a user's work, in a folder or in their browser."""
