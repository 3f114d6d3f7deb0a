"""What the coach says, from the bots' figures and a seat's view."""
