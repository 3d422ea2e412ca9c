"""Five Tribes, by Bruno Cathala: bid for turn order, and sow meeples over thirty tiles.

Read it beside `docs/rules/five-tribes.md`. Begin with `components.py`, `state.py` and
`settings.py`. Go on to `rules/turn.py`, which hands each move to a step of the turn:
`rules/bidding.py`, `rules/sowing.py`, `rules/tribes.py`, `rules/tiles.py`, `rules/selling.py` or
`rules/djinns.py`. Then read `scoring.py`. `game.py` joins these up with the rest.
"""
