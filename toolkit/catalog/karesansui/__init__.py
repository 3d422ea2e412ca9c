"""Karesansui, by Kota Yamada: each player lays out a dry garden of sand, moss and stones.

Read it beside `docs/rules/karesansui.md`. Begin with `components.py`, `state.py` and `settings.py`.
Go on to `rules/turn.py`, which hands each move to `rules/tiles.py` (step 1), `rules/actions.py`
(step 2) or `rules/gardeners.py`, and then to `scoring.py`. `game.py` joins these up with the rest.
"""
