"""Choosing without looking ahead: the fitted rules of thumb, and how levels and characters stray from them."""
