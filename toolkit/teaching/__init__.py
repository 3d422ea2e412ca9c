"""Lessons and progress, free of widgets."""
