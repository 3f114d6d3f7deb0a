"""The table with all its parts. It animates what has happened, and settles on a view."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Protocol

from wizard_game.coach.findings import Analysis
from wizard_game.core.cards import Card, Suit
from wizard_game.core.language import tr
from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.session.live import between_moves
from wizard_game.session.record import Record, Seat
from wizard_game.storage.settings import PACES
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Control, Frame, Role
from wizard_game.ui.controls.widgets import Choice
from wizard_game.ui.drawing import backdrops
from wizard_game.ui.drawing.theme import BAD, GOLD, TEXT, Colour
from wizard_game.ui.shell.scene import Scene
from wizard_game.ui.table.animation.beats import Beat
from wizard_game.ui.table.animation.timeline import Timeline
from wizard_game.ui.table.parts import bars, cards
from wizard_game.ui.table.parts.hand import Hand
from wizard_game.ui.table.parts.layout import lay_out
from wizard_game.ui.table.parts.odds import best_move_with, draw_card_tags
from wizard_game.ui.table.parts.picture import Picture, Table
from wizard_game.ui.table.parts.tips import draw_tip, let_focus_reach, tips_on
from wizard_game.ui.table.plates import draw_plates
from wizard_game.ui.table.presenter import Presenter
from wizard_game.ui.table.prompts.asking import Asker, Asking, Message
from wizard_game.ui.table.prompts.card_prompt import CardPrompt
from wizard_game.ui.table.prompts.prompt import Prompt


class Dressing(Protocol):
    """What a scene puts around the table."""

    def heading(self) -> str: ...

    def note(self) -> str: ...

    def tools(self) -> list[Choice]: ...

    def waiting_status(self) -> str: ...

    def draw_sides(self, table: Table) -> None: ...

    def draw_pause(self, table: Table) -> None: ...


class Tabletop:
    def __init__(self, scene: Scene, presenter: Presenter[Any], record: Record, view: View) -> None:
        self._scene, self._shell, self._record, self.presenter = scene, scene.shell, record, presenter
        self.timeline = Timeline()
        self.hand = Hand()
        self.message = Message(scene.shell)
        self.prompt: Prompt | None = None
        self.raised: Move | None = None
        """A card that stands out of the hand while nothing is asked."""
        self.analysis: Analysis | None = None
        """The coach's figures, while they stand on the cards and the prompt."""
        self.slowest_pace = PACES[0]
        self._frame: Frame | None = None
        self._hand_moving = False
        self._settled = view
        self._prepared: object = None

    @property
    def seats(self) -> tuple[Seat, ...]:
        return wording.seats_shown(self._record, self._shell.settings)

    @property
    def shown(self) -> View:
        return beat.view if (beat := self.timeline.beat) else self._settled

    @property
    def busy(self) -> bool:
        return self.timeline.moving or self._hand_moving

    def animate(self, steps: Sequence[View], view: View) -> None:
        before = between_moves(self._settled)
        for after in steps:
            self.timeline.add(self.presenter.beats_for(before, after, self.seats))
            before = after
        self._settled = view
        self._end_prompt()

    def settle(self, view: View) -> None:
        """Skipping, undoing and seeking are all this."""
        self.timeline.clear()
        self._settled = view
        self._end_prompt()

    def ask(self, asker: Asker) -> None:
        view, asking = self.shown, Asking(self._scene, self.hand, self.message, asker)
        self.hand.show(view, self._shell.settings.hand_order)
        self._end_prompt()
        self.prompt = CardPrompt(view, asking) if view.decision is Card else self.presenter.prompt(view, asking)

    def update(self, seconds: float) -> bool:
        changed = self.timeline.moving
        pace = max(self._shell.settings.pace, self.slowest_pace, key=PACES.index)
        for sound in self.timeline.advance(seconds, pace):
            self._shell.play_sound(sound)
        changed |= self.message.update(seconds)
        self._hand_moving = self._move_hand(seconds)
        return changed or self._hand_moving

    def draw(self, ui: Frame, dressing: Dressing) -> None:
        self._frame = ui
        settings, view = self._shell.settings, self.shown
        beat, now = self.timeline.beat or self.presenter.at_rest(view), self.timeline.now
        layout = lay_out(ui.stage, view.players, view.seat)
        table = Picture(ui, layout, view, self.seats, self.hand, settings.reduced_motion)
        self.hand.show(view, settings.hand_order)
        self._prepare_cards(ui, view)
        ui.backdrop(backdrops.table, layout.felt, ui.scale)
        ui.part("corners", (view, beat.hides_trump), partial(self._draw_corners, table, beat))
        in_hand = self.prompt if isinstance(self.prompt, CardPrompt) else None
        if in_hand:
            cards.draw_fans(table, view.cards_held)
        else:
            beat.draw_hands(table, now)
            ui.part("lifting", (self.hand.state, bool(self.prompt), self), partial(self._let_cards_lift, table))
        active = view.to_move if beat.actor is None else beat.actor
        ui.part("plates", (view, self.seats, active), partial(draw_plates, table, self.presenter, active))
        beat.draw_trick(table, now)
        dressing.draw_sides(table)
        if self.timeline.paused:
            dressing.draw_pause(table)
        elif (in_hand or not self.prompt) and (status := self._status(view, beat, dressing.waiting_status()))[0]:
            bars.draw_status(table, *status)
        if self.prompt:
            self.prompt.asking.analysis = self.analysis
            self.prompt.draw(table)
        if self.analysis:
            move_with = in_hand.move_with if in_hand else partial(best_move_with, self.analysis)
            draw_card_tags(table, self.analysis, move_with)
        heading, tools = dressing.heading(), dressing.tools()
        pointed_at = self._explanation(table)
        shown = self, heading, pointed_at, [(tool.key, tool.main, tool.enabled) for tool in tools]
        ui.part("top bar", shown, lambda: bars.draw_top_bar(table, heading, pointed_at or dressing.note(), tools))
        beat.draw_over(table, now)
        self._draw_tips(table, beat)

    def _draw_tips(self, table: Table, beat: Beat) -> None:
        if beat.hides_trump or not (rules := self.presenter.card_rules()):
            return
        tips = tips_on(table, beat.view.trick, self.presenter.cards_lying(table), rules)
        if self.prompt:
            let_focus_reach(table, tips, partial(setattr, self._scene, "focus", None))
        draw_tip(table, tips, above_status=not (self.prompt and self.prompt.in_panel))

    def _explanation(self, table: Table) -> str:
        """Of the figures under the pointer. It goes in the top bar, where it covers nothing."""
        pointer = table.ui.pointer if table.ui.live else None
        if pointer and table.layout.round_panel.contains(pointer):
            return self.presenter.round_panel_note()
        if pointer and any(plate.contains(pointer) for plate in table.layout.plates):
            return tr("Under the portrait: the total. “Now”: the score if this round ended here.")
        return ""

    def _draw_corners(self, table: Table, beat: Beat) -> None:
        table.ui.panel(table.layout.trump, radius=14)
        table.ui.panel(table.layout.round_panel, radius=14)
        if beat.hides_trump:
            bars.draw_trump_words(table, "", "", None)
        else:
            self.presenter.draw_trump(table)
        self.presenter.draw_round_panel(table)

    def _status(self, view: View, beat: Beat, waiting: str) -> tuple[str, Colour, Suit | None]:
        """The led suit's shape goes only with words about following it. Beside others it would name the wrong suit."""
        led = view.trick.suit
        if self.message.text:
            return self.message.text, BAD, led if self.prompt else None
        if self.prompt:
            return (waiting, GOLD, None) if waiting else (self.prompt.status, GOLD, led)
        if beat.status or waiting or not led:
            return beat.status or waiting, TEXT, None
        return tr("{suit} was led", suit=led.label), TEXT, led

    def _let_cards_lift(self, table: Table) -> None:
        """Cards answer the pointer even when none can be played."""
        reason = tr("Answer the question first.") if self.prompt else tr("No card can be played just now.")
        for held, strip in zip(self.hand.held, self.hand.strips(table.layout), strict=True):
            refuse = partial(self.message.refuse, reason)
            table.ui.add(
                Control(held.key, strip, refuse, enabled=False, refuse=refuse, label=held.card.label, role=Role.CARD)
            )

    def _move_hand(self, seconds: float) -> bool:
        frame, settings, view = self._frame, self._shell.settings, self.shown
        self.hand.show(view, settings.hand_order)
        if not frame:
            return False
        area = self.hand.span(lay_out(frame.stage, view.players, view.seat))
        if frame.by_keyboard or not (frame.pointer and area.contains(frame.pointer)):
            self.hand.close_gaps()
        hovered = frame.find(frame.hovered)
        dimmed = hovered and hovered.drop and not hovered.enabled
        raised = {
            None if dimmed else frame.hovered,
            self.prompt.raised_card() if self.prompt else self.hand.key_of(self.raised),
        }
        if frame.by_keyboard and self.prompt:
            raised.add(frame.focus)
        at_once = settings.reduced_motion or settings.pace == "instant"
        return self.hand.update(1 if at_once else seconds, raised, frame.pressed if frame.dragged else None)

    def _prepare_cards(self, ui: Frame, view: View) -> None:
        if self._prepared is not ui.cards:
            self._prepared = ui.cards
            for card in {card for card in view.rules.deck if card.suit is None}:  # their lettering needs this thread
                ui.cards.face(str(card))
            ui.cards.prepare(map(str, (*view.hand, *view.rules.deck)))

    def _end_prompt(self) -> None:
        self.prompt, self.message.text, self._scene.focus, self.analysis = None, "", None, None
