"""The conformance suite, for our games and for anyone else's. `suite.py` runs it."""
