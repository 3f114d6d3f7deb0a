"""Synthesises the game's sounds. Run as `python -m tools.sounds`."""
