"""The process that thinks, and the work that goes to it."""
