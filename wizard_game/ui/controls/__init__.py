"""What can be pressed, and how the mouse and the keyboard reach it."""
