"""`tk.SimpleGame`, and all that turns one into a full game. Begin with `base.py`."""
