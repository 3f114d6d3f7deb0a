"""Sends each of SDL's events where it belongs."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from wizard_game.core.language import tr
from wizard_game.ui import navigation
from wizard_game.ui.controls.keyboard import Keyboard
from wizard_game.ui.controls.mouse import Mouse
from wizard_game.ui.geometry import Point

if TYPE_CHECKING:
    from wizard_game.ui.app import App

_PRESSES = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI


class EventRouter:
    def __init__(self, app: App) -> None:
        self._app = app
        self.keyboard = Keyboard(app.frame)
        self.mouse = Mouse(app.frame)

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
            case pygame.MOUSEWHEEL if event.y:
                self._turn_page(pygame.K_PAGEUP if event.y > 0 else pygame.K_PAGEDOWN)
            case pygame.DROPFILE:
                navigation.open_file(app, Path(event.file))
            case _:
                return self._route_window_event(event)
        return True

    def _route_window_event(self, event: pygame.Event) -> bool:
        app = self._app
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                app.quit()
            case pygame.WINDOWFOCUSLOST:
                self.keyboard.release_all()
                self.mouse.let_go()
            case pygame.WINDOWLEAVE:
                app.frame.pointer = None
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                app.minimised = True
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWSHOWN | pygame.WINDOWFOCUSGAINED:
                app.minimised = False
                app.compositor.forget()
            case pygame.WINDOWEXPOSED:
                app.compositor.forget()
            case pygame.WINDOWSIZECHANGED:
                app.compositor.forget()
                if not app.settings.full_screen:
                    app.settings.window_width, app.settings.window_height = app.display.window.size
            case _:
                return False
        return True

    def _works_anywhere(self, event: pygame.Event) -> bool:
        app, key = self._app, event.key
        typing = (focused := app.frame.find(app.frame.focus)) and focused.write
        if key == pygame.K_q and event.mod & _COMMAND and not event.mod & pygame.KMOD_ALT:  # AltGr-Q types a sign
            app.quit()
        elif key == pygame.K_COMMA and event.mod & _COMMAND:
            navigation.show_settings(app)
        elif key == pygame.K_F1:
            navigation.show_keys(app)
        elif key == pygame.K_F11 or (key == pygame.K_RETURN and event.mod & pygame.KMOD_ALT):
            app.set_full_screen(not app.settings.full_screen)
        elif key == pygame.K_m and not typing and not event.mod & _COMMAND:
            app.settings.muted = not app.settings.muted
            app.banner.replace(tr("Sound is off.") if app.settings.muted else tr("Sound is on."))
        else:
            return False
        return True

    def _turn_page(self, key: int) -> None:
        for control in self._app.frame.controls:
            if key in control.shortcuts and control.enabled:
                control.action()

    def _place(self, event: pygame.Event) -> Point:
        units = self._app.display.density / self._app.frame.scale
        return event.pos[0] * units, event.pos[1] * units
