"""Wizard and Wizard Extreme against computer opponents."""

__version__ = "0.1.0"
