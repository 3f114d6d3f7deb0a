"""The screens of the saved games."""
