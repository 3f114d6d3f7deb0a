"""What the player has achieved, and the work in the background that finds it out."""
