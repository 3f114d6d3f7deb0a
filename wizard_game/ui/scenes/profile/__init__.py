"""The page about the player, a tab a file."""
