"""The state of the table. It animates what has happened, and settles on a view."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from wizard_game.characters.stakes import stakes
from wizard_game.characters.turning_points import turning_point
from wizard_game.coach.findings import Analysis
from wizard_game.core.cards import Card
from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.session.live import between_moves
from wizard_game.session.record import Record, Seat
from wizard_game.storage.settings import PACES
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.input.actions import Action
from wizard_game.ui.shell.scene import Scene
from wizard_game.ui.table.animation.beats import Beat, PlayCard
from wizard_game.ui.table.animation.moments import LastRound, TurningPoint
from wizard_game.ui.table.animation.timeline import Timeline
from wizard_game.ui.table.announcer import Announcer
from wizard_game.ui.table.characters import Characters
from wizard_game.ui.table.parts.hand import Hand
from wizard_game.ui.table.parts.layout import lay_out
from wizard_game.ui.table.presenter import Presenter
from wizard_game.ui.table.prompts.asking import Asker, Asking, Message
from wizard_game.ui.table.prompts.card_prompt import CardPrompt
from wizard_game.ui.table.prompts.prompt import Prompt


class Tabletop:
    def __init__(self, scene: Scene, presenter: Presenter[Any], record: Record, view: View) -> None:
        self._scene, self._shell, self._record, self.presenter = scene, scene.shell, record, presenter
        self.timeline = Timeline()
        self.hand = Hand()
        self.characters = Characters(view)
        self.message = Message(scene.shell)
        self.prompt: Prompt | None = None
        self.raised: Move | None = None
        """A card that stands out of the hand while nothing is asked."""
        self.analysis: Analysis | None = None
        """The coach's figures, while they stand on the cards and the prompt."""
        self.slowest_pace = PACES[0]
        self._frame: Frame | None = None
        self._is_stirred = True
        """Whether anything may have changed. If not, an update does nothing, which keeps a waiting table cheap."""
        self._hand_moving = False
        self._settled = view
        self._to_announce: deque[tuple[Beat, tuple[View, str]]] = deque()
        self._is_told = False
        self.has_jumped = True
        """Whether the position has come about without its events, and must be told as a whole."""

    @property
    def seats(self) -> tuple[Seat, ...]:
        return wording.seats_shown(self._record, self._shell.settings)

    @property
    def shown(self) -> View:
        return beat.view if (beat := self.timeline.beat) else self._settled

    @property
    def busy(self) -> bool:
        return self.timeline.moving or self._hand_moving or self.characters.moving

    def stakes_in(self, view: View) -> str:
        """What is at stake, in words. Empty in a daily deal, where the others at the table are no rivals."""
        return "" if self._record.is_for_points else stakes(view, self.seats)

    def animate(self, steps: Sequence[View], view: View) -> None:
        before = between_moves(self._settled)
        if not self._is_told and before.log != view.log:  # a quick bot has moved before the position was told
            for line in self.announcer(before).position():
                self._shell.announce(line)
        self._is_told = True
        for after in steps:
            beats = self.presenter.beats_for(before, after, self.seats)
            if fates := turning_point(after):
                beats.append(TurningPoint(after, fates, self.seats))
            if words := self.stakes_in(after) if len(after.log) == 1 else "":
                beats.append(LastRound(after, words))
            self.timeline.add(beats)
            self.characters.expect(beats, after)
            self._to_announce.append((beats[0], (after, words)))
            before = after
        self._settled, self.has_jumped = view, False
        self._end_prompt()

    def settle(self, view: View) -> None:
        """Drops all animation and shows the view, as skipping, undoing and seeking do."""
        self.timeline.clear()
        self.characters.settle(view)
        self._to_announce.clear()
        self._settled, self.has_jumped, self._is_told = view, True, False
        self._end_prompt()

    def ask(self, asker: Asker, question: str = "") -> None:
        view, asking = self.shown, Asking(self._scene, self.hand, self.message, asker, question=question)
        self.hand.show(view, self._shell.settings.hand_order)
        self._end_prompt()
        self.prompt = CardPrompt(view, asking) if view.decision is Card else self.presenter.prompt(view, asking)

    def update(self, seconds: float) -> bool:
        settings, timeline = self._shell.settings, self.timeline
        changed = timeline.moving
        if not (changed or self._is_stirred or self.message.text or self.characters.remark):
            return False
        for sound in timeline.advance(seconds, max(settings.pace, self.slowest_pace, key=PACES.index)):
            self._shell.play_sound(sound)
        for view, at_stake in timeline.begun(self._to_announce):
            if self._frame is None or self._frame.script.is_wanted:
                for line in (*self.announcer(view).event(), at_stake):
                    self._shell.announce(line)
        changed |= self.message.update(seconds)
        thinker = timeline.beat.thinker(timeline.now) if timeline.beat else None
        if thinker is None and timeline.is_at_last_beat and not timeline.paused:
            thinker = self._settled.to_move
        changed |= self.characters.update(seconds, timeline, thinker, talks=settings.table_talk, calm=self._is_still)
        self._hand_moving = self._move_hand(seconds)
        self._is_stirred = changed or self._hand_moving
        return self._is_stirred

    def announcer(self, view: View) -> Announcer:
        return Announcer(self.presenter, view, self.seats)

    def answer(self, question: Action) -> str:
        """While a move is being shown, the turn is that of whoever moves next."""
        is_as_shown = self.timeline.paused or question is not Action.SAY_TURN
        return self.announcer(self.shown if is_as_shown else self._settled).answer(question)

    def painted_on(self, frame: Frame) -> None:
        """Notes the frame, which knows where the pointer and the focus are."""
        self._frame, self._is_stirred, self._is_told = frame, True, True

    @property
    def _is_still(self) -> bool:
        return self._shell.settings.reduced_motion or self._shell.settings.pace == "instant"

    def _move_hand(self, seconds: float) -> bool:
        frame, settings, view = self._frame, self._shell.settings, self.shown
        self.hand.show(view, settings.hand_order)
        if not frame:
            return False
        area = self.hand.span(lay_out(frame.stage, view.players, view.seat))
        is_leaving = isinstance(beat := self.timeline.beat, PlayCard) and beat.actor == view.seat
        if not is_leaving and (frame.by_keyboard or not (frame.pointer and area.contains(frame.pointer))):
            self.hand.close_gaps()
        hovered = frame.find(frame.hovered)
        dimmed = isinstance(self.prompt, CardPrompt) and hovered and not hovered.enabled
        raised = {
            None if dimmed or frame.dragged else frame.hovered,
            self.prompt.raised_card() if self.prompt else self.hand.key_of(self.raised),
        }
        if frame.by_keyboard and self.prompt:
            raised.add(frame.focus)
        return self.hand.update(1 if self._is_still else seconds, raised, frame.pressed if frame.dragged else None)

    def _end_prompt(self) -> None:
        self.prompt, self.message.text, self._scene.focus, self.analysis = None, "", None, None
        self._is_stirred = True
