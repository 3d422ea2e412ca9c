"""`boardlab export site`: the classroom as static files, with Python in the browser."""
