"""The record and its text form, the live game, and the process that thinks for it."""
