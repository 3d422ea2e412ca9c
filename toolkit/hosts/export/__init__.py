"""`boardlab export`: pages that need no Python and no network."""
