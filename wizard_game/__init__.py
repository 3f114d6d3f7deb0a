"""Wizard and Wizard Extreme against computer opponents."""

__version__ = "2.0.0"
