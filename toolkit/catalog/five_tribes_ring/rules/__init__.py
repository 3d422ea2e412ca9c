"""Which moves are legal and what they do. `turn.py` hands each move to its part of the rulebook.

A new rule goes in the file for its part, and calls `tell` with its id to say what it did. If it
forbids a move, `../guidance.py` says why. List the id in `data/five-tribes-ring/rules.toml`,
and write its words in each language's `game.ftl` there.
"""
