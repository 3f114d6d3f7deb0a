"""The fast engine: thousands of deals at once, for the rules that it knows."""
