"""Karesansui, by Kota Yamada: each player lays out a dry garden of sand, moss and stones.

Read `facts.py`, then `tiles.py` (step 1), `actions.py` (step 2) and `scoring.py`, beside
`docs/rules/karesansui.md`.
"""
