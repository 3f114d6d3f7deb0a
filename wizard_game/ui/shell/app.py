"""The scene stack, and one turn of the loop."""

import math
import os
import random
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import pygame

from wizard_game.core.language import tr
from wizard_game.session.workers.worker import Jobs, answer_of
from wizard_game.storage.folder import PlayerFolder
from wizard_game.storage.settings import Settings
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.drawing.compositor import Compositor
from wizard_game.ui.drawing.easing import ease_out
from wizard_game.ui.drawing.raster_cache import RasterCache
from wizard_game.ui.input.actions import Action
from wizard_game.ui.input.bindings import is_for_the_menu_bar
from wizard_game.ui.input.pad_layout import PadLayout
from wizard_game.ui.input.pads import Pads
from wizard_game.ui.shell.banner import Banner
from wizard_game.ui.shell.pad_aids import draw_badges
from wizard_game.ui.shell.presses import KEY_EVENTS, PRESS_EVENTS, Presses
from wizard_game.ui.shell.routes import Route, Screen, ToFile
from wizard_game.ui.shell.scene import Scene
from wizard_game.ui.speech.narrator import Narrator
from wizard_game.ui.system.audio import Audio
from wizard_game.ui.system.display import Display
from wizard_game.ui.system.languages import use_language
from wizard_game.ui.system.music import PIECE_ENDED, Music
from wizard_game.ui.system.window_state import WindowState
from wizard_game.ui.wording import chosen_pictures

if TYPE_CHECKING:
    from concurrent.futures import Future

    from wizard_game.career.background.tracker import ProgressTracker
    from wizard_game.career.store import Career

_T = TypeVar("_T")
_HELD_WHILE_WAITING = (
    *KEY_EVENTS,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
)
_FADE_SECONDS = 0.16
_LAUNCH_SECONDS = 3


class App:
    def __init__(
        self,
        display: Display,
        folder: PlayerFolder,
        settings: Settings,
        jobs: Jobs,
        reviewer: Jobs,
        router: Callable[["App", Screen | Route], None],
        backdrops: RasterCache | None = None,
    ) -> None:
        """The reviewer's work gives way to the other jobs."""
        self.display, self.folder, self.settings, self.jobs, self.reviewer = display, folder, settings, jobs, reviewer
        self.audio = Audio(settings)
        self.music = Music(settings, self.audio)
        self.rng: random.Random = random.SystemRandom()
        self.scenes: list[Scene] = []
        self.frame = Frame(backdrops)
        self.banner = Banner()
        self.compositor = Compositor()
        self.running = True
        self.window_state = WindowState(display, settings)
        self.now = 0.0
        self.seconds_for_art = math.inf
        """In one turn of the loop. Where a picture needs more, the last one stays up and the scene's clock waits."""
        self.named_file: Path | None = None
        """The one that the command line gave."""
        self.narrator = Narrator(settings, folder.notices.put, self.play_sound)
        self.presses = Presses(self.frame, Pads(settings), display, self.narrator, self._do_anywhere)
        self._router = router
        self._history: tuple[Career, ProgressTracker] | None = None
        self._career_shown: object = None
        self._waits = 0
        self._asked_of_worker: list[tuple[list[Future[Any]], Callable[[list[Any]], object]]] = []
        self._language = settings.language
        self._early_keys: list[pygame.Event] = []
        self._outdated, self._is_unsettled = True, False
        self._fade = self._last_input = 0.0

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def busy(self) -> bool:
        is_storing = self._history and not self.career.is_current
        return (
            bool(self._fade or self._waits or self._early_keys or self.frame.unfinished or is_storing)
            or self.scene.busy
        )

    @property
    def at_table(self) -> bool:
        """Whether a table is open, even under a dialog or the settings."""
        return any(scene.is_table for scene in self.scenes)

    @property
    def pad(self) -> PadLayout:
        return self.presses.pads.layout

    @property
    def career(self) -> "Career":
        return self._loaded()[0]

    @property
    def progress_tracker(self) -> "ProgressTracker":
        return self._loaded()[1]

    @property
    def has_unsaved_changes(self) -> bool:
        return self.folder.disk.has_failed or bool(self._history and self.career.database.has_unsaved_changes)

    def _loaded(self) -> "tuple[Career, ProgressTracker]":
        """The career and its tracker. They are loaded when first needed, which keeps the launch short."""
        if not self._history:
            from wizard_game.career.background.tracker import ProgressTracker
            from wizard_game.career.store import Career

            career = Career(self.folder, lambda: self.settings.last_game)
            self._history = career, ProgressTracker(career, self.reviewer, self.tell_of_failed_job)
        return self._history

    def wait_for(
        self, work: Callable[[], _T], then: Callable[[_T], object], refused: Callable[[Exception], object] | None = None
    ) -> None:
        from wizard_game.session.record import RecordError

        def go_on(answer: "Future[_T]") -> None:
            self._waits -= 1
            if refused and isinstance(error := answer.exception(), RecordError):
                refused(error)
            else:
                then(answer.result())

        self._waits += 1
        self.career.later(work, go_on)

    def wait_for_worker(self, work: Iterable[Callable[[], _T]], then: Callable[[list[_T]], object]) -> None:
        """Runs the jobs in the worker, and hands their answers to `then`. Presses wait meanwhile."""
        self._waits += 1
        self._asked_of_worker.append(([self.jobs.submit(job, urgent=True) for job in work], then))

    def _take_workers_answers(self) -> None:
        while self._asked_of_worker and all(job.done() for job in self._asked_of_worker[0][0]):
            jobs, then = self._asked_of_worker.pop(0)
            self._waits, self._outdated = self._waits - 1, True
            if None not in (answers := [answer_of(job, self.tell_of_failed_job) for job in jobs]):
                then(answers)

    def finish_storing(self) -> None:
        """Waits for storage, for whoever works the window on a clock of their own, which must not run on meanwhile."""
        if self._history:
            self.career.database.thread.flush()

    def go(self, route: Screen | Route) -> None:
        self._router(self, route)

    def play_sound(self, name: str) -> None:
        self.audio.play(name)

    def open(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._changed_scene(fade=scene.fades_in)

    def close(self, scene: Scene) -> None:
        """Closes the scene, and whatever lies over it."""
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

    def announce(self, text: str) -> None:
        self.narrator.say(text)

    def tell(self, notice: str) -> None:
        if notice:
            self.banner.replace(notice)

    def copy(self, text: str) -> None:
        try:
            pygame.scrap.put_text(text)
        except pygame.error as error:
            self.banner.replace(tr("It could not be copied: {cause}", cause=error))
        else:
            self.banner.replace(tr("Copied. You can paste it anywhere."))

    def tell_of_failed_job(self) -> None:
        self.folder.notices.put(tr("The coach could not work this out. The details are in the log."))

    def step(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        """Returns whether anything was painted."""
        self.now += seconds
        self.frame.spare_seconds = self.seconds_for_art
        waiting, self._early_keys = [*self._early_keys, *events], []
        for event in waiting:
            self._hand_over(event)
        self._outdated |= self.presses.press_pad(self.presses.pads.repeat(seconds), self.scene)
        self._outdated |= self.narrator.update()
        self.window_state.update(seconds)
        self.display.allow_screen_saver(not self.presses.pads.in_use)  # the system may see only keys and the mouse
        if waiting or not self.music.dormant:
            minimised, alone = self.window_state.minimised, self.now - self._last_input
            self.music.update(seconds, at_table=self.at_table, minimised=minimised, busy=self.busy, seconds_alone=alone)
        self.audio.update(seconds)
        self._work_in_background()
        if self.window_state.minimised:
            return False
        while not self.folder.notices.empty():
            self.banner.tell(self.folder.notices.get())
            self._outdated = True
        if not self.frame.unfinished:
            self._outdated |= self.scene.update(seconds) | self.banner.update(seconds) | bool(self._fade)
            self._outdated |= self._is_unsettled and not self.scene.busy
            self._fade = max(0.0, self._fade - seconds / _FADE_SECONDS)
        painted = self._paint()
        if self.running:
            self.narrator.break_silence(self.frame, seconds, is_busy=self.busy)
        return painted

    def _hand_over(self, event: pygame.Event) -> None:
        presses = self.presses
        if is_for_the_menu_bar(event, full_screen=self.settings.full_screen):
            return
        if (event.type in KEY_EVENTS and self.scene.loading) or (self._waits and event.type in _HELD_WHILE_WAITING):
            self._early_keys.append(event)
            return
        if (event.type in PRESS_EVENTS or not self.frame.items) and self._outdated:
            self.compose()  # input must meet the controls as the last event left them
        if is_input := presses.take(event, self.scene, self.now):
            self._last_input = self.now
        self._outdated |= is_input or self._take(event)
        if action := presses.chosen:
            presses.chosen = None
            self.compose()
            presses.perform(action, self.scene)
            self._outdated = True

    def _work_in_background(self) -> None:
        """Takes in the workers' answers. At the table, the bots and the game in hand have the workers to themselves."""
        self._take_workers_answers()
        if self._history:
            self.progress_tracker.poll(is_free=not self.at_table)
            self._outdated |= self._career_shown != (shown := (self.career.revision, self.career.share_read))
            self._career_shown = shown

    def _paint(self) -> bool:
        """A new size gets a turn for the stretched picture alone, so no art is begun while an edge is dragged."""
        frame, compositor = self.frame, self.compositor
        is_resized = self.display.surface.size != frame.pixels
        painted = is_resized and self.seconds_for_art < math.inf and compositor.hold(self.display.surface)
        if not painted:
            if self._outdated or frame.unfinished or is_resized:
                self.compose()
            surface = self.display.surface
            painted = compositor.hold(surface) if frame.unfinished else bool(compositor.paint(surface, frame.items))
        if painted:
            self.display.window.flip()
        return painted

    def compose(self) -> None:
        """Lists the frame's pictures and controls.

        The focus and the hover depend on the controls, so it may take two goes.
        """
        self._follow_settings()
        frame = self.frame
        frame.pad = frame.pad and self.pad
        for _ in range(2):
            self._draw_scenes()
            stops = {control.key: control for control in frame.stops}
            focus = next((key for key in (self.scene.focus, frame.preferred) if key in stops), None)
            hovered = frame.at(None if frame.by_keyboard else frame.pointer)
            marks = focus, hovered.key if hovered else None
            if marks == (frame.focus, frame.hovered):
                break
            frame.focus, frame.hovered = marks
        self.display.set_typing(bool(focus and stops[focus].write), by_pad=bool(frame.pad))
        self._outdated = False
        if frame.script.is_wanted:
            self._is_unsettled = self.scene.busy and not self.scene.is_table
            notice = next(iter(self.banner.notices), "")
            self.narrator.follow(frame, self.scene, notice, is_unsettled=self._is_unsettled)

    def shut_down(self) -> None:
        """Closes everything: the window first, so that it does not stay up during the wait for the disk."""
        try:
            self.music.stop()
            self.narrator.hush()
            self.narrator.close()
            self.window_state.update(math.inf)
            if self.scenes:
                self.close(self.scenes[0])
        finally:
            self.frame.close()
            self.display.close()
            self.jobs.close()
            self.reviewer.close()
            if self._history:
                self.career.close()
            self.folder.close()

    def _take(self, event: pygame.Event) -> bool:
        """Returns whether the event may have changed the picture."""
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.go(Screen.EXIT)
        elif event.type == pygame.DROPFILE:
            self._open_dropped(Path(event.file))
        elif event.type == PIECE_ENDED:
            self.music.piece_ended()
        elif event.type == pygame.AUDIODEVICEREMOVED:
            self.audio.device_removed(event)
        elif self.window_state.take(event):
            self.compositor.forget()
        else:
            return False
        return True

    def _open_dropped(self, path: Path) -> None:
        """A Mac may hand over the file that the command line named a second time."""
        named, self.named_file = self.named_file, None
        if not (named and self.now < _LAUNCH_SECONDS and os.path.realpath(named) == os.path.realpath(path)):
            self.go(ToFile(path))

    def _do_anywhere(self, action: Action) -> None:
        settings = self.settings
        if action is Action.FULL_SCREEN:
            settings.full_screen = not settings.full_screen
            self.announce(tr("Full screen") if settings.full_screen else tr("In a window"))
        elif action is Action.MUTE:
            settings.muted = not settings.muted
            self.banner.replace(tr("Sound is off.") if settings.muted else tr("Sound is on."))
        elif action is Action.SPEECH:
            settings.speech = "off" if self.narrator.is_on else "on"
            self.banner.replace(tr("Speech is on.") if self.narrator.is_on else tr("Speech is off."))
        elif action is Action.SAY_SCREEN:
            self.narrator.read_all(self.frame)
        elif action in (Action.SAY_EARLIER, Action.SAY_LATER):
            self.narrator.step_back(1 if action is Action.SAY_EARLIER else -1)
        else:
            self.go({Action.QUIT: Screen.EXIT, Action.SETTINGS: Screen.SETTINGS, Action.KEYS: Screen.KEYS}[action])

    def _follow_settings(self) -> None:
        self.display.set_full_screen(self.settings.full_screen)
        self.frame.script.is_wanted = self.narrator.is_listened_to
        self.frame.aliases = chosen_pictures(self.settings)
        if self._language != self.settings.language:
            self._language = self.settings.language
            use_language(self._language)
            self.frame.forget_sprites()

    def _draw_scenes(self) -> None:
        frame, top = self.frame, self.scene
        frame.begin(self.display.surface.size, self.settings.large_text)
        unfaded = ease_out(1 - self._fade)
        if top.darkens is not None:
            frame.live = False
            next(scene for scene in reversed(self.scenes) if scene.darkens is None).draw(frame)
            frame.live, frame.texts, frame.script.phrases = True, [], []
            if top.darkens:
                frame.veil(top.darkens * unfaded)
        top.draw(frame)
        if frame.pad:
            draw_badges(frame, frame.pad)
        if self._fade and top.darkens is None:
            frame.veil(0.7 * (1 - unfaded))
        self.banner.draw(frame)

    def _changed_scene(self, *, fade: bool) -> None:
        self._outdated = True
        self._fade = float(fade and bool(self.frame.items) and not self.settings.reduced_motion)
        self.presses.mouse.let_go()
