"""The screens that look back at a game with the coach."""
