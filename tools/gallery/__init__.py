"""Every screen and prompt, as pictures."""
