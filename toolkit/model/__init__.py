"""What every game is made of: states, views, events, rules and options."""
