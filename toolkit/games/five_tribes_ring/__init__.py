"""Five Tribes on a ring: a small sowing game on five regions. It is not the boxed game.

Read `facts.py`, then `turn.py` and `scoring.py`, beside `docs/rules/five-tribes-ring.md`.
"""

from toolkit.games.five_tribes_ring.game import Ring

__all__ = ["Ring"]
