"""Comparing moves by their play-outs."""
