"""Wizard, by Ken Fisher: bid the exact number of tricks that you will take."""
