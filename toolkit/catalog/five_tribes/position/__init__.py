"""Positions as plain data. `forms.py` reads and writes them, and `checks.py` checks them."""
