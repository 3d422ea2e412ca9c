"""Five Tribes on a ring: a small sowing game on five regions. It is not the boxed game.

Read `facts.py`, then `turn.py` and `scoring.py`, beside `docs/rules/five-tribes-ring.md`.
"""
