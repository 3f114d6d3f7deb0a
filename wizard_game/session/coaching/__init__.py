"""The coach at work for a player: hints, reviews and play to watch."""
