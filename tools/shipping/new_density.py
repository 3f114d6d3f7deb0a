"""For Windows' Python: tells a window that its screen's density has changed, and checks where the mouse then lands."""

import ctypes
import sys
import time

import pygame

from wizard_game.ui.system.display import Display

_MOUSE_MOVE, _DENSITY_CHANGED = 0x200, 0x2E0


def main() -> int:
    if sys.platform != "win32":
        raise SystemExit("This needs Windows or Wine.")
    display, system, area = Display((1024, 640)), ctypes.WinDLL("user32"), (ctypes.c_long * 4)()
    window, misses = ctypes.c_void_p(display.window.handle), 0
    for dots in (144, 96, 120):
        system.GetWindowRect(window, area)
        area[2], area[3] = area[0] + 1032 * dots // 96, area[1] + 674 * dots // 96
        system.SendMessageW(window, _DENSITY_CHANGED, dots | dots << 16, area)
        for _ in range(20):
            if any(event.type == pygame.WINDOWSIZECHANGED for event in pygame.event.get()):
                display.follow_density()
            time.sleep(0.02)
        system.SendMessageW(window, _MOUSE_MOVE, 0, 600 + dots | 300 << 16)
        landed = pygame.mouse.get_pos()[0] * display.density
        print(f"At {100 * dots // 96}%, the mouse at pixel {600 + dots} lands on {landed:.0f}.")
        misses += abs(landed - 600 - dots) > 2
    return bool(misses)


if __name__ == "__main__":
    sys.exit(main())
