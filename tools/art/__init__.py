"""Draws every picture in the game. `python -m tools.art` rewrites them under assets/."""
