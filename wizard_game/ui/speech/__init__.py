"""Speech: what a frame says in words, when to say it, and the voice that does."""
