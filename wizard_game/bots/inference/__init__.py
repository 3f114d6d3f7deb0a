"""What the unseen cards may be."""
