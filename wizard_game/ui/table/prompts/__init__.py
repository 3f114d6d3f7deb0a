"""Asking the person for a move."""
