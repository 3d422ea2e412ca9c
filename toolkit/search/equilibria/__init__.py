"""Best play in a small game, even if it has secrets or can circle.

`stages.py` cuts the game wherever nothing is hidden. `backward.py` goes through those stages from
the end, and `methods.py` picks a way to solve each. `equilibrium.py` has the public calls.
"""
