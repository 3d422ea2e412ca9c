"""What every game shares: states, views, rules, messages and records."""
