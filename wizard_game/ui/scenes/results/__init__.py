"""The screens after a round or a game."""
