"""The daily deal: its calendar, and a day’s result."""
