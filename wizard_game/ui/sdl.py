"""What SDL knows about a window and its screen, and pygame does not pass on."""

import ctypes
import functools
import sys

import pygame
import pygame.base

_MAXIMISED = 0x80


def usable_area() -> pygame.Rect:
    """The main screen without its task bar, dock or menu bar, in the units that a window is sized in."""
    area = (ctypes.c_int * 4)()
    if _library().SDL_GetDisplayUsableBounds(0, area):
        raise pygame.error(pygame.get_error())
    return pygame.Rect(*area)


def is_maximised(window: pygame.Window) -> bool:
    return bool(_library().SDL_GetWindowFlags(_pointer_to(window)) & _MAXIMISED)


def size_in_pixels(window: pygame.Window) -> tuple[int, int]:
    w, h = ctypes.c_int(), ctypes.c_int()
    _library().SDL_GetWindowSizeInPixels(_pointer_to(window), ctypes.byref(w), ctypes.byref(h))
    return w.value, h.value


def renew_surface(window: pygame.Window) -> None:
    """pygame's surface points at freed memory until it is asked for again."""
    _library().SDL_DestroyWindowSurface(_pointer_to(window))
    window.get_surface()


def _pointer_to(window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(_library().SDL_GetWindowFromID(window.id))


@functools.cache
def _library() -> ctypes.CDLL:
    """The SDL that pygame has loaded. Outside Windows, a module also answers for the libraries that it links."""
    library = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
    library.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return library
