"""Wizard's nine special cards: a module for each picture, and their corner marks."""
