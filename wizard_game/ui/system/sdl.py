"""What SDL knows about a window and its screen, and pygame does not pass on."""

import ctypes
import functools
import sys

import pygame
import pygame.base

_MAXIMISED = 0x80
_ONLY_FRAME_CHANGED = 0x37
"""No new size, place, order or focus: Windows only reports where the window is."""


def usable_area() -> pygame.Rect:
    """The main screen without its task bar, dock or menu bar, in the units that a window is sized in."""
    area = (ctypes.c_int * 4)()
    if library().SDL_GetDisplayUsableBounds(0, area):
        raise pygame.error(pygame.get_error())
    return pygame.Rect(*area)


def is_maximised(window: pygame.Window) -> bool:
    return bool(library().SDL_GetWindowFlags(_pointer_to(window)) & _MAXIMISED)


def measure_again(window: pygame.Window) -> None:
    """On Windows, SDL works out a window's size in points before it learns the density of a new screen."""
    if sys.platform == "win32" and pygame.display.get_driver() == "windows":
        ctypes.WinDLL("user32").SetWindowPos(ctypes.c_void_p(window.handle), None, 0, 0, 0, 0, _ONLY_FRAME_CHANGED)


def _pointer_to(window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(library().SDL_GetWindowFromID(window.id))


@functools.cache
def library() -> ctypes.CDLL:
    """The SDL that pygame has loaded. A frozen build holds a second copy, which loading it by name would find."""
    if sys.platform == "win32":
        loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
        loaded.restype = ctypes.c_void_p
        sdl = ctypes.CDLL("SDL2.dll", handle=loaded("SDL2.dll"))
    else:
        sdl = ctypes.CDLL(pygame.base.__file__)  # a module answers for the libraries that it links
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return sdl
