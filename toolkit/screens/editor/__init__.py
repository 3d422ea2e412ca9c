"""Building a position freely: in the workshop, or in the classroom's set-up."""
