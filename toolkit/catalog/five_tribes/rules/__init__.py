"""Which moves are legal and what they do. `turn.py` hands each move to its part of the rules."""
