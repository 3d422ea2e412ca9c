"""How the game looks. `table.py` puts the picture together, from the other files' parts."""
