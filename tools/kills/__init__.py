"""Kills a running game at random moments, and checks that neither a move nor a star is lost."""
