"""Where screens are shown: in a notebook, in the presenter, or on exported pages."""
