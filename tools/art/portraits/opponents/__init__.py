"""The opponents, each in every mood."""
