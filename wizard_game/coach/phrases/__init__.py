"""The sentence for each kind of clause. Each also needs a check in `tools/coach/checks.py`."""
