"""Plays the scores in `pieces` into the game's music. Run as `python -m tools.music`."""
