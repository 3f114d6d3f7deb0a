"""Ask the coach: a round from a real table."""
