"""Development tools. Run one from the project root with `python -m tools.NAME`."""
