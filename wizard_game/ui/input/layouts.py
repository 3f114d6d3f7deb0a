"""Which key a press stands for, on any keyboard layout."""

import string
import sys

import pygame

_BY_PLACE = {getattr(pygame, f"KSCAN_{sign.upper()}"): ord(sign) for sign in string.ascii_lowercase + string.digits}
_BY_PLACE[pygame.KSCAN_COMMA] = pygame.K_COMMA
_KEYPAD_DIGITS = {getattr(pygame, f"K_KP{digit}"): ord(digit) for digit in string.digits}
_KEYPAD_WITHOUT_NUM_LOCK = {
    pygame.K_KP1: pygame.K_END,
    pygame.K_KP2: pygame.K_DOWN,
    pygame.K_KP3: pygame.K_PAGEDOWN,
    pygame.K_KP4: pygame.K_LEFT,
    pygame.K_KP6: pygame.K_RIGHT,
    pygame.K_KP7: pygame.K_HOME,
    pygame.K_KP8: pygame.K_UP,
    pygame.K_KP9: pygame.K_PAGEUP,
    pygame.K_KP_PERIOD: pygame.K_DELETE,
}
_NOT_A_SIGN = 1 << 30
"""SDL sets this bit for a key that types nothing."""


def key_of(event: pygame.Event) -> int:
    """A key that types no Latin letter counts as the one in its place on a US keyboard."""
    key: int = event.key
    if key in _KEYPAD_DIGITS or key in _KEYPAD_WITHOUT_NUM_LOCK:
        if event.mod & pygame.KMOD_NUM or sys.platform == "darwin":  # a Mac has no Num Lock
            return _KEYPAD_DIGITS.get(key, key)
        return _KEYPAD_WITHOUT_NUM_LOCK.get(key, pygame.K_UNKNOWN)
    if key == pygame.K_KP_ENTER:
        return pygame.K_RETURN
    if key in _BY_PLACE.values() or key & _NOT_A_SIGN or 0 < key <= pygame.K_SPACE:
        return key
    return _BY_PLACE.get(getattr(event, "scancode", None), key)
