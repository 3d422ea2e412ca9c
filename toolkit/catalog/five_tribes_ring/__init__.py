"""Five Tribes on a ring: a small sowing game on five regions. It is not the boxed game.

Read it beside `docs/rules/five-tribes-ring.md`. Begin with `components.py`, `state.py` and
`settings.py`. Go on to `rules/turn.py`, which hands each move to `rules/steps.py`, and then to
`scoring.py`. `game.py` joins these up with the rest.
"""
