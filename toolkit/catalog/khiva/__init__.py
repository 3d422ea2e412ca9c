"""Khiva, by Johannes Goupy and Guillaume Scholz: secret cards, and camels that everyone shares.

Read it beside `docs/rules/khiva.md`. Begin with `components.py`, `state.py` and `settings.py`. Go
on to `rules/turn.py`, which hands each move to `rules/cards.py` or `rules/camels.py`, and then to
`scoring.py`. `game.py` joins these up with the rest.
"""
