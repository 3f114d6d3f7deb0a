"""The window. Nothing outside this package imports pygame."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # or Windows stretches the picture on a dense screen
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "wizard-game")  # by which a Linux desktop finds the menu entry
