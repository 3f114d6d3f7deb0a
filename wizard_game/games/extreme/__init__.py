"""Wizard Extreme, by Stefan Dorra: take a seal for each trick that you expect, by colour."""
