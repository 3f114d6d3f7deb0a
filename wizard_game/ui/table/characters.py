"""The opponents' faces and remarks, which keep step with what the table is showing."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from wizard_game.characters.moods import Mood, moods_at
from wizard_game.characters.talk import Remark, TableTalk
from wizard_game.core.view import View
from wizard_game.ui.table.animation.beats import Beat
from wizard_game.ui.table.animation.timeline import Timeline

_CHANGE_SECONDS = 0.12
_REMARK_SECONDS = 3.5


class Expression(NamedTuple):
    mood: Mood
    before: Mood = Mood.RESTING
    share: float = 1.0
    """How much has been shown of the change from the one before."""


class Characters:
    def __init__(self, view: View) -> None:
        self.talk: TableTalk | None = None
        self.remark: Remark | None = None
        self._remark_seconds = 0.0
        self._to_answer: deque[tuple[Beat, View]] = deque()
        self._to_remark_on: deque[tuple[Beat, View]] = deque()
        self.settle(view)

    @property
    def moving(self) -> bool:
        return any(each.share < 1 for each in self.expressions)

    def expect(self, beats: Sequence[Beat], after: View) -> None:
        """Faces answer the event with its first beat, and words wait for its last."""
        self._to_answer.append((beats[0], after))
        self._to_remark_on.append((beats[-1], after))

    def say(self, remark: Remark) -> None:
        self.remark, self._remark_seconds = remark, _REMARK_SECONDS + len(remark.text) / 30

    def settle(self, view: View) -> None:
        self._to_answer.clear()
        self._to_remark_on.clear()
        self.remark, self._reactions = None, moods_at(replace(view, to_move=None))
        self.expressions = [Expression(mood) for mood in moods_at(view)]

    def update(self, seconds: float, timeline: Timeline, thinker: int | None, *, talks: bool, calm: bool) -> bool:
        """Returns whether anything looks different."""
        before = self.remark, self.expressions
        self._remark_seconds -= seconds
        if self._remark_seconds <= 0 or not talks:
            self.remark = None
        for view in timeline.begun(self._to_answer):
            self._reactions = moods_at(view)
        for view in timeline.begun(self._to_remark_on):
            if talks and self.talk and (remark := self.talk.remark_at(view)):
                self.say(remark)
        self.expressions = [
            _changed(face, Mood.THINKING if seat == thinker and mood is Mood.RESTING else mood, 1 if calm else seconds)
            for seat, (face, mood) in enumerate(zip(self.expressions, self._reactions, strict=True))
        ]
        return before != (self.remark, self.expressions)


def _changed(face: Expression, mood: Mood, seconds: float) -> Expression:
    face = face if face.mood is mood else Expression(mood, face.mood, 0)
    return face._replace(share=min(1.0, face.share + seconds / _CHANGE_SECONDS))
