"""Sentences in each language, from Fluent files, and how figures and moves are written."""
