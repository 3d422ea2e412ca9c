"""What all screens that show a position share."""
