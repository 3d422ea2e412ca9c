"""Game trees as networkx graphs, and their files."""
