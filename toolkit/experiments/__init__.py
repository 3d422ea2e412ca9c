"""Many seeded games as a table, and what such a table shows."""
