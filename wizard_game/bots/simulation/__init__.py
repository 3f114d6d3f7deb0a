"""Playing a round out on imagined deals."""
