"""Checking what users type or pass, and saying plainly what is wrong with it."""
