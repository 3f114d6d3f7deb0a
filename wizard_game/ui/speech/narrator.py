"""Says what is new on the screen, once: a screen as it opens, a line as it appears, a control as it gets the focus."""

import threading
import weakref
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, TextIO

from wizard_game.core.language import tr
from wizard_game.storage.settings import Settings
from wizard_game.ui.controls.frame import Frame, Role
from wizard_game.ui.input.actions import Action
from wizard_game.ui.input.bindings import keys_for, note_on_f_keys
from wizard_game.ui.speech.reading import described, lines_of, speakable, state_of
from wizard_game.ui.system.languages import language_in_use, system_language

if TYPE_CHECKING:
    from wizard_game.ui.speech.voice import Voice

_REMEMBERED_LINES = 500
_ANSWER_SECONDS = 1.0
"""How long a busy scene may take to answer a press."""


class _Focused(NamedTuple):
    key: str = ""
    label: str = ""
    state: str = ""
    about: str = ""


class Narrator:
    def __init__(
        self, settings: Settings, notify: Callable[[str], object], play_sound: Callable[[str], object]
    ) -> None:
        self._settings, self._notify, self._play_sound = settings, notify, play_sound
        self.transcript: TextIO | None = None
        self.history: deque[str] = deque(maxlen=_REMEMBERED_LINES)
        self._place = 0
        """The place of the line that was last said, counted back from the latest."""
        self._voice: Voice | None = None
        self._hears_screen_reader = self._has_told_of_failure = False
        self._scene: weakref.ref[object] | None = None
        self._known: weakref.WeakKeyDictionary[object, set[str]] = weakref.WeakKeyDictionary()
        self._focused, self._notice = _Focused(), ""
        self._unanswered_for: float | None = None

    @property
    def is_on(self) -> bool:
        choice = self._settings.speech
        return choice == "on" or (choice == "auto" and self._hears_screen_reader)

    @property
    def is_listened_to(self) -> bool:
        return bool(self._voice or self.transcript)

    def look_for_screen_reader(self) -> threading.Thread:
        def look() -> None:
            from wizard_game.ui.speech.screen_readers import running_screen_readers

            self._hears_screen_reader = bool(running_screen_readers())

        (thread := threading.Thread(target=look, name="screen reader", daemon=True)).start()
        return thread

    def update(self) -> bool:
        """Follows the setting. Returns whether the screen must be read afresh."""
        if (voice := self._voice) and voice.has_failed != self._has_told_of_failure:
            self._has_told_of_failure = not self._has_told_of_failure
            if self._has_told_of_failure:
                self._play_sound("refuse")  # whoever needs speech cannot see the notice
                self._notify(tr("No speech service answers. Speech goes on as soon as one does."))
        if self.is_on == bool(voice):
            return False
        if voice:
            voice.say(tr("Speech is off."), language_in_use())
            self.close()
        else:
            self._begin_speaking()
        return True

    def close(self) -> None:
        if self._voice:
            self._voice.close()
        self._voice = None

    def say(self, text: str) -> None:
        if self.is_listened_to and (line := speakable(text)):
            self.history.append(line)
            self._place = 0
            self._utter(line)

    def hush(self) -> None:
        if self._voice:
            self._voice.hush()

    def expect_answer(self) -> None:
        self._unanswered_for = 0.0 if self.is_listened_to else None

    def break_silence(self, frame: Frame, seconds: float, *, is_busy: bool) -> None:
        """A press cuts speech short, so one that led to no words would seem to have stopped the game."""
        if self._unanswered_for is not None:
            self._unanswered_for += seconds
            if not is_busy or self._unanswered_for > _ANSWER_SECONDS:
                focused = frame.find(frame.focus)
                self._utter(speakable(f"{tr('Nothing new.')} {described(focused) if focused else ''}"))

    def step_back(self, lines: int) -> None:
        """Says an earlier line again, or a later one."""
        if self.history:
            self._place = min(len(self.history) - 1, max(0, self._place + lines))
            self._utter(self.history[-1 - self._place])

    def read_all(self, frame: Frame) -> None:
        for line in lines_of(frame):
            self.say(line.text)
        for control in frame.stops:
            if control.role not in (Role.CARD, Role.NOTICE) and control.key != frame.focus:
                self.say(described(control))
        if focused := frame.find(frame.focus):
            self.say(described(focused))

    def follow(self, frame: Frame, scene: object, notice: str, *, is_unsettled: bool) -> None:
        """While a scene is unsettled, only its heading is read, and what it is waiting for."""
        lines, known = lines_of(frame), self._known.get(scene, set())
        if has_arrived := self._scene is None or self._scene() is not scene:
            self._scene, self._focused = weakref.ref(scene), _Focused()
        elif frame.focus == self._focused.key and (control := frame.find(frame.focus)) and control.adjust:
            self._follow_focus(frame, is_held=False)  # a new value comes before what it has changed
        heading = {line.text for line in lines[:1]}
        if is_unsettled:
            lines = [line for line in lines if line.text in known | heading or line.text.endswith("…")]
        for index, line in enumerate(lines):
            if (has_arrived and not index) or not (line.is_quiet or line.text in known):
                self.say(line.text)
        self._known[scene] = {line.text for line in lines} | (known if is_unsettled else set())
        before, self._notice = self._notice, notice
        if notice != before:
            self.say(notice)
        self._follow_focus(frame, is_held=is_unsettled and not frame.by_keyboard)

    def _follow_focus(self, frame: Frame, *, is_held: bool) -> None:
        control, before = frame.find(frame.focus), self._focused
        if is_held:
            return
        self._focused = (
            _Focused(control.key, control.label, state_of(control), control.about) if control else _Focused()
        )
        if control and self._focused[:2] != before[:2]:
            self.say(described(control))
        elif control and self._focused != before:
            self.say(", ".join(new for old, new in zip(before, self._focused, strict=True) if new and new != old))

    def _begin_speaking(self) -> None:
        from wizard_game.ui.speech.voice import Voice

        self._voice, self._has_told_of_failure = Voice(system_language()), False
        self._voice.start()
        self._scene = None
        self._known.clear()
        keys = {"off": keys_for(Action.SPEECH), "help": keys_for(Action.KEYS)}
        self.say(tr("{off} turns speech off, and {help} lists the keys.", **keys))
        self.say(note_on_f_keys())

    def _utter(self, line: str) -> None:
        self._unanswered_for = None
        if self._voice:
            self._voice.say(line, language_in_use())
        if self.transcript:
            try:
                print(line, file=self.transcript, flush=True)
            except OSError:  # whoever read it has gone
                self.transcript = None
