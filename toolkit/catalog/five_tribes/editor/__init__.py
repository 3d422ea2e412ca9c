"""Setting up a position by clicking. `changes.py` has the editor itself."""
