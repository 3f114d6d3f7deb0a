"""The player's folder: saved games, settings and the log."""
