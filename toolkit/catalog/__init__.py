"""The games by name. Each folder here is one game, which is imported when it is first loaded."""
