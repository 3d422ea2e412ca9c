"""The `boardlab` command. `main.py` starts it, and each subcommand has a module."""
