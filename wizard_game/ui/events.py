"""Sends each of SDL's events where it belongs."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from wizard_game.core.language import tr
from wizard_game.ui import navigation
from wizard_game.ui.controls.keyboard import Keyboard
from wizard_game.ui.controls.layouts import key_of
from wizard_game.ui.controls.mouse import Mouse
from wizard_game.ui.controls.wheel import Wheel
from wizard_game.ui.geometry import Point

if TYPE_CHECKING:
    from wizard_game.ui.app import App

_PRESSES = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI


_LAUNCH_SECONDS = 3


def _is_full_screen_key(key: int, modifiers: int) -> bool:
    if key == pygame.K_f:
        return bool(modifiers & pygame.KMOD_CTRL and modifiers & pygame.KMOD_GUI)
    return key == pygame.K_F11 or (key == pygame.K_RETURN and bool(modifiers & pygame.KMOD_ALT))


class EventRouter:
    def __init__(self, app: App) -> None:
        self._app = app
        self.keyboard = Keyboard(app.frame)
        self.mouse = Mouse(app.frame)
        self._wheel = Wheel()

    def needs_frame(self, event: pygame.Event) -> bool:
        return event.type in _PRESSES or not self._app.frame.items

    def route(self, event: pygame.Event) -> bool:
        """Returns whether the event may have changed the picture."""
        app = self._app
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                if self.keyboard.is_fresh(event) and not self._works_anywhere(event):
                    self.keyboard.press(event, app.scene)
            case pygame.TEXTINPUT:
                self.keyboard.write(event.text)
            case pygame.MOUSEMOTION:
                self.mouse.move(self._place(event), app.scene)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self.mouse.press(self._place(event), app.now, app.scene)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self.mouse.release(self._place(event), app.now)
            case pygame.MOUSEWHEEL:
                if pages := self._wheel.pages(event.precise_y, app.now):
                    self._turn_page(pygame.K_PAGEUP if pages > 0 else pygame.K_PAGEDOWN)
            case pygame.DROPFILE:
                self._open_dropped(Path(event.file))
            case _:
                return self._route_window_event(event)
        return True

    def _route_window_event(self, event: pygame.Event) -> bool:
        app = self._app
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                navigation.quit_game(app)
            case pygame.WINDOWFOCUSLOST:
                self.keyboard.release_all()
                self.mouse.let_go()
            case pygame.WINDOWLEAVE:
                app.frame.pointer = None
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                app.minimised = True
            case pygame.WINDOWMAXIMIZED | pygame.WINDOWRESTORED:
                app.minimised = False
                app.window_changed()
            case pygame.WINDOWSHOWN | pygame.WINDOWFOCUSGAINED:
                app.minimised = False
                app.compositor.forget()
            case pygame.WINDOWEXPOSED:
                app.compositor.forget()
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWDISPLAYCHANGED:
                app.window_changed()
            case _:
                return False
        return True

    def _works_anywhere(self, event: pygame.Event) -> bool:
        app, key = self._app, key_of(event)
        typing = (focused := app.frame.find(app.frame.focus)) and focused.write
        if key == pygame.K_q and event.mod & _COMMAND and not event.mod & pygame.KMOD_ALT:  # AltGr-Q types a sign
            navigation.quit_game(app)
        elif key == pygame.K_COMMA and event.mod & _COMMAND:
            navigation.show_settings(app)
        elif key == pygame.K_F1:
            navigation.show_keys(app)
        elif _is_full_screen_key(key, event.mod):
            app.set_full_screen(not app.settings.full_screen)
        elif key == pygame.K_m and not typing and not event.mod & _COMMAND:
            app.settings.muted = not app.settings.muted
            app.banner.replace(tr("Sound is off.") if app.settings.muted else tr("Sound is on."))
        else:
            return False
        return True

    def _open_dropped(self, path: Path) -> None:
        """A Mac may hand over the file that the command line named a second time."""
        app = self._app
        named, app.named_file = app.named_file, None
        if not (named and app.now < _LAUNCH_SECONDS and os.path.realpath(named) == os.path.realpath(path)):
            navigation.open_file(app, path)

    def _turn_page(self, key: int) -> None:
        for control in self._app.frame.controls:
            if key in control.shortcuts and control.enabled:
                control.action()

    def _place(self, event: pygame.Event) -> Point:
        units = self._app.display.density / self._app.frame.scale
        return event.pos[0] * units, event.pos[1] * units
