"""The clickable board and lesson."""
