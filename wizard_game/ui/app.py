"""The scene stack, and one turn of the loop."""

import random
from collections.abc import Iterable
from pathlib import Path

import pygame

from wizard_game.core.language import tr
from wizard_game.session.worker import Jobs
from wizard_game.storage.folder import PlayerFolder
from wizard_game.storage.library import Library
from wizard_game.storage.settings import Settings
from wizard_game.ui.audio import Audio
from wizard_game.ui.banner import Banner
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.display import Display
from wizard_game.ui.drawing.compositor import Compositor
from wizard_game.ui.easing import ease_out
from wizard_game.ui.events import EventRouter
from wizard_game.ui.languages import use_language
from wizard_game.ui.scene import Scene

_FADE_SECONDS = 0.16
_SETTLING_SECONDS = 0.5
"""A window that is maximised may report its new size before it says why."""
_KEYS = (pygame.KEYDOWN, pygame.KEYUP)


class App:
    def __init__(self, display: Display, folder: PlayerFolder, settings: Settings, jobs: Jobs) -> None:
        self.display, self.folder, self.settings, self.jobs = display, folder, settings, jobs
        self.audio = Audio(settings)
        self.library = Library(folder, jobs)
        self.rng: random.Random = random.SystemRandom()
        self.scenes: list[Scene] = []
        self.frame = Frame()
        self.banner = Banner()
        self.compositor = Compositor()
        self.running = True
        self.minimised = False
        self.now = 0.0
        self.named_file: Path | None = None
        """The one that the command line gave."""
        self._events = EventRouter(self)
        self._early_keys: list[pygame.Event] = []
        self._window_changed_at: float | None = None
        self._outdated = True
        self._fade = 0.0

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def busy(self) -> bool:
        return bool(self._fade or self._early_keys) or self.scene.busy

    def open(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._changed_scene(fade=scene.fades_in)

    def close(self, scene: Scene) -> None:
        """Along with whatever lies over it."""
        while scene in self.scenes:
            self.scenes.pop().closed()
        self._changed_scene(fade=scene.darkens is None)
        if self.scenes:
            self.scene.uncovered()

    def back_to_title(self) -> None:
        if len(self.scenes) > 1:
            self.close(self.scenes[1])

    def quit(self) -> None:
        self.running = False

    def tell_of_failed_job(self) -> None:
        self.folder.notices.put(tr("The coach could not work this out. The details are in the log."))

    def set_language(self, code: str) -> None:
        self.settings.language = code
        use_language(code)
        self.frame.forget_sprites()

    def set_full_screen(self, wanted: bool) -> None:
        self.settings.full_screen = wanted
        self.display.set_full_screen(wanted)

    def window_changed(self) -> None:
        self.display.follow_density()
        self.compositor.forget()
        self._window_changed_at = self.now

    def step(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        """Returns whether anything was painted."""
        self.now += seconds
        waiting, self._early_keys = [*self._early_keys, *events], []
        for event in waiting:
            if event.type in _KEYS and self.scene.loading:
                self._early_keys.append(event)
                continue
            if self._events.needs_frame(event) and self._outdated:
                self.compose()  # input must meet the controls as the last event left them
            self._outdated |= self._events.route(event)
        if self.minimised:
            return False
        if self._window_changed_at is not None and self.now >= self._window_changed_at + _SETTLING_SECONDS:
            self._remember_window()
        while not self.folder.notices.empty():
            self.banner.tell(self.folder.notices.get())
            self._outdated = True
        self._outdated |= self.scene.update(seconds) | self.banner.update(seconds) | bool(self._fade)
        self._fade = max(0.0, self._fade - seconds / _FADE_SECONDS)
        if self._outdated or self.display.surface.size != self.frame.pixels:
            self.compose()
        painted = self.compositor.paint(self.display.surface, self.frame.items)
        if painted:
            self.display.window.flip()
        return bool(painted)

    def compose(self) -> None:
        """What has the focus and what is under the pointer depend on the controls, so it may take two goes."""
        frame = self.frame
        for _ in range(2):
            self._draw_scenes()
            stops = {control.key: control for control in frame.stops}
            focus = next((key for key in (self.scene.focus, frame.preferred) if key in stops), None)
            hovered = frame.at(None if frame.by_keyboard else frame.pointer)
            marks = focus, hovered.key if hovered else None
            if marks == (frame.focus, frame.hovered):
                break
            frame.focus, frame.hovered = marks
        self.display.set_typing(bool(focus and stops[focus].write))
        self._outdated = False

    def shut_down(self) -> None:
        """The window goes before the wait for the disk."""
        try:
            if self._window_changed_at is not None and not self.minimised:
                self._remember_window()
            if self.scenes:
                self.close(self.scenes[0])
        finally:
            self.display.close()
            self.jobs.close()
            self.folder.close()

    def _remember_window(self) -> None:
        """The size is the one to go back to, so it is not a maximised one."""
        settings, self._window_changed_at = self.settings, None
        if not settings.full_screen:
            settings.maximised = self.display.maximised
            if not settings.maximised:
                settings.window_width, settings.window_height = self.display.window.size

    def _draw_scenes(self) -> None:
        frame, top = self.frame, self.scene
        frame.begin(self.display.surface.size, self.settings.large_text)
        unfaded = ease_out(1 - self._fade)
        if top.darkens is not None:
            frame.live = False
            next(scene for scene in reversed(self.scenes) if scene.darkens is None).draw(frame)
            frame.live, frame.texts = True, []
            if top.darkens:
                frame.veil(top.darkens * unfaded)
        top.draw(frame)
        if self._fade and top.darkens is None:
            frame.veil(0.7 * (1 - unfaded))
        self.banner.draw(frame)

    def _changed_scene(self, *, fade: bool) -> None:
        self._outdated = True
        self._fade = float(fade and bool(self.frame.items) and not self.settings.reduced_motion)
        self._events.mouse.let_go()
