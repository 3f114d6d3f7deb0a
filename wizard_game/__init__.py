"""Wizard and Wizard Extreme against computer opponents."""

__version__ = "1.0.0"
