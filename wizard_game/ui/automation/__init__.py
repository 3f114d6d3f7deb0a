"""Working the window through real events."""
