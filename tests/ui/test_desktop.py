"""Screens, keyboards and pointing devices as players have them."""

from types import SimpleNamespace

import pygame
import pytest

from tests.support import moves_of, position, sit, words
from tools.harness import piloted
from tools.shipping.desktops import SCREENS
from wizard_game.storage.settings import Settings
from wizard_game.ui.input import bindings, layouts
from wizard_game.ui.system import sdl
from wizard_game.ui.system.display import Display

HANDS = ("W W R1 R2 R3", "G2 G3 G4 G5 G6", "J Y1 Y2 Y3 Y4")


@pytest.mark.parametrize("saved", [(0, 0), (3800, 2100), (1024, 640), (5, 5)])
@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_the_window_and_its_frame_open_inside_the_usable_area(monkeypatch, screen, saved):
    usable = pygame.Rect(60, 0, *(length * 100 // screen.percent for length in screen.usable.size))
    monkeypatch.setattr(sdl, "usable_area", lambda: usable)
    display = Display(saved)
    (x, y), (w, h) = display.window.position, display.window.size
    display.close()
    assert usable.contains((x - 8, y - 31, w + 16, h + 39))
    assert w >= min(1024, 0.98 * usable.w) and h >= min(640, 0.9 * usable.h)


def test_the_size_is_remembered_but_not_that_of_a_maximised_window(pilot, monkeypatch):
    def remembered():
        for _ in range(2):
            pilot.wait(1)
        pilot.app.folder.flush()
        settings = Settings(pilot.app.folder)
        return settings.window_width, settings.window_height, settings.maximised

    pilot.app.display.window.size = 1111, 777
    assert remembered() == (1111, 777, False)
    pilot.app.display.window.size = 1920, 1040
    pilot.wait(0.1)
    monkeypatch.setattr(sdl, "is_maximised", lambda window: True)
    pilot.send(pygame.WINDOWMAXIMIZED)
    assert remembered() == (1111, 777, True)


def test_the_window_is_measured_again_on_another_screen(pilot, monkeypatch):
    measured = []
    monkeypatch.setattr(sdl, "measure_again", measured.append)
    pilot.send(pygame.WINDOWDISPLAYCHANGED)
    assert measured == [pilot.app.display.window]


def test_sdl_leaves_the_screen_saver_and_the_compositor_alone_from_the_start(pilot):
    assert sdl.library().SDL_GetHintBoolean(b"SDL_VIDEO_ALLOW_SCREENSAVER", False)
    assert not sdl.library().SDL_GetHintBoolean(b"SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", True)
    assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize("last_game", [None, "gone.json"])
def test_enter_during_the_launch_continues(home, last_game):
    with piloted(home) as pilot:
        record = sit(pilot, position(HANDS, "R11")[0]).game.record
        pilot.app.settings.last_game = last_game or pilot.app.settings.last_game
    with piloted(home, settled=False) as pilot:
        pilot.press(pygame.K_RETURN)
        pilot.settle()
        assert pilot.app.scene.game.record == record


def press_at(pilot, sign, place, modifiers=0):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pilot.send(kind, key=ord(sign), scancode=place, mod=modifiers, unicode="")
    pilot.settle()


def test_shortcuts_work_on_a_cyrillic_layout(pilot):
    table = sit(pilot, position(HANDS, "R11")[0])
    press_at(pilot, "\u0440", pygame.KSCAN_H)
    assert table.live.turns.assistant.hint
    press_at(pilot, "\u0431", pygame.KSCAN_COMMA, pygame.KMOD_LCTRL)
    assert pilot.offers("pace")
    press_at(pilot, "\u0439", pygame.KSCAN_Q, pygame.KMOD_LCTRL)
    assert not pilot.app.running


def test_a_french_keyboard_has_its_own_letters_and_its_digits_without_shift(pilot):
    sit(pilot, position(HANDS, "R11")[0])
    press_at(pilot, "a", pygame.KSCAN_Q, pygame.KMOD_LCTRL)
    press_at(pilot, "'", pygame.KSCAN_4)
    assert (pilot.app.running, pilot.app.frame.focus) == (True, "bid 4")


@pytest.mark.parametrize(
    ("platform", "modifiers", "bid"),
    [("linux", 0, "bid 1"), ("linux", pygame.KMOD_NUM, "bid 4"), ("darwin", 0, "bid 4")],
)
def test_the_keypad_moves_without_num_lock(pilot, monkeypatch, platform, modifiers, bid):
    monkeypatch.setattr(layouts, "sys", SimpleNamespace(platform=platform))
    table = sit(pilot, position(HANDS, "R11")[0])
    pilot.press(pygame.K_KP4, modifiers)
    pilot.press(pygame.K_KP_ENTER)
    assert moves_of(table)[0] == bid


@pytest.mark.parametrize(
    ("steps", "page"),
    [((-0.1, -0.6, -1, -2.5, -3, -1, -0.4, -0.1), "one more card is turned up"), ((-1, -1), "leads any card")],
)
def test_a_swipe_turns_one_page_and_so_does_each_notch(pilot, steps, page):
    pilot.click("train", "rules")
    for step in steps:
        pilot.send(pygame.MOUSEWHEEL, y=int(step), precise_y=step)
        pilot.wait(0.05)
    assert page in words(pilot)


@pytest.mark.parametrize("full_screen", [False, True])
def test_a_macs_key_for_the_full_screen_has_one_owner_at_a_time(pilot, monkeypatch, full_screen):
    """The Window menu acts on it too, unless the game itself has filled the screen."""
    monkeypatch.setattr(bindings, "sys", SimpleNamespace(platform="darwin"))
    pilot.app.settings.full_screen = full_screen
    pilot.press(pygame.K_f, pygame.KMOD_LCTRL | pygame.KMOD_LGUI)
    assert not pilot.app.settings.full_screen
    pilot.press(pygame.K_F1)
    assert "Ctrl + Cmd + F" in words(pilot)
