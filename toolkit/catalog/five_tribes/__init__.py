"""Five Tribes, by Bruno Cathala: bid for turn order, and sow meeples over thirty tiles.

Read `facts.py` and `turn.py` first, beside `docs/rules/five-tribes.md`. The steps of a turn are
in `bidding.py`, `sowing.py`, `tribes.py`, `tiles.py` and `djinns.py`.
"""
