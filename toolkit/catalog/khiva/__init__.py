"""Khiva, by Johannes Goupy and Guillaume Scholz: secret cards, and camels that everyone shares.

Read `facts.py`, then `picking.py`, `roads.py` and `camels.py`, beside `docs/rules/khiva.md`.
"""
