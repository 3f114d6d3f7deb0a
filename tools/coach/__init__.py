"""Tools that check what the coach says, and make its puzzles."""
