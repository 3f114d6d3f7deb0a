"""The strategy lessons and the puzzles."""
