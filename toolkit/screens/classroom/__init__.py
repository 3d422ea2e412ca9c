"""The classroom's menus, its board with a teacher's tools, and a class's results."""
