"""A move tree beside a board, and the explorer's other tabs."""
