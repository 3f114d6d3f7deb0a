"""The table with all its parts. It animates what has happened, and settles on a view."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Protocol

from wizard_game.coach.findings import Analysis
from wizard_game.core.cards import Card, Suit
from wizard_game.core.language import tr
from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.session.company.moods import Mood
from wizard_game.session.company.stakes import stakes
from wizard_game.session.company.turning_points import turning_point
from wizard_game.session.live import between_moves
from wizard_game.session.record import Record, Seat
from wizard_game.storage.settings import PACES
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Control, Frame, Role
from wizard_game.ui.controls.widgets import Choice
from wizard_game.ui.drawing import tables
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import BAD, GOLD, TEXT, Colour
from wizard_game.ui.shell.scene import Scene
from wizard_game.ui.table.animation.beats import Beat
from wizard_game.ui.table.animation.moments import LastRound, TurningPoint
from wizard_game.ui.table.animation.timeline import Timeline
from wizard_game.ui.table.company import Company
from wizard_game.ui.table.parts import bars, cards
from wizard_game.ui.table.parts.hand import Hand
from wizard_game.ui.table.parts.layout import felt_of, lay_out
from wizard_game.ui.table.parts.odds import best_move_with, draw_card_tags
from wizard_game.ui.table.parts.picture import Picture, Table
from wizard_game.ui.table.parts.speech import draw_remark_below
from wizard_game.ui.table.parts.tips import card_tips, draw_tip, let_focus_reach
from wizard_game.ui.table.plates import draw_leaders_crown, draw_plates, seat_tip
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

    def draw_sides(self, table: Table) -> Sequence[Box] | None:
        """May return the sides that it has left free."""

    def draw_pause(self, table: Table) -> None: ...


class Tabletop:
    def __init__(self, scene: Scene, presenter: Presenter[Any], record: Record, view: View) -> None:
        self._scene, self._shell, self._record, self.presenter = scene, scene.shell, record, presenter
        self.timeline = Timeline()
        self.hand = Hand()
        self.company = Company(view)
        self.stakes = ""
        """Of the last round, once it has been dealt."""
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
        return self.timeline.moving or self._hand_moving or self.company.moving

    def animate(self, steps: Sequence[View], view: View) -> None:
        before = between_moves(self._settled)
        for after in steps:
            beats = self.presenter.beats_for(before, after, self.seats)
            if fates := turning_point(after):
                beats.append(TurningPoint(after, fates, self.seats))
            if words := stakes(after, self.seats):
                self.stakes = words
                beats.append(LastRound(after, words))
            self.timeline.add(beats)
            self.company.expect(beats, after)
            before = after
        self._settled = view
        self._end_prompt()

    def settle(self, view: View) -> None:
        """Skipping, undoing and seeking are all this."""
        self.timeline.clear()
        self.company.settle(view)
        self._settled = view
        self._end_prompt()

    def ask(self, asker: Asker) -> None:
        view, asking = self.shown, Asking(self._scene, self.hand, self.message, asker)
        self.hand.show(view, self._shell.settings.hand_order)
        self._end_prompt()
        self.prompt = CardPrompt(view, asking) if view.decision is Card else self.presenter.prompt(view, asking)

    def update(self, seconds: float) -> bool:
        settings, timeline = self._shell.settings, self.timeline
        changed = timeline.moving
        for sound in timeline.advance(seconds, max(settings.pace, self.slowest_pace, key=PACES.index)):
            self._shell.play_sound(sound)
        changed |= self.message.update(seconds)
        thinker = timeline.beat.thinker(timeline.now) if timeline.beat else None
        if thinker is None and timeline.is_at_last_beat and not timeline.paused:
            thinker = self._settled.to_move
        changed |= self.company.update(seconds, timeline, thinker, talks=settings.table_talk, calm=self._is_still)
        self._hand_moving = self._move_hand(seconds)
        return changed or self._hand_moving

    def draw(self, ui: Frame, dressing: Dressing) -> None:
        self._frame = ui
        settings, view = self._shell.settings, self.shown
        beat, now = self.timeline.beat or self.presenter.at_rest(view), self.timeline.now
        layout = lay_out(ui.stage, view.players, view.seat)
        table = Picture(ui, layout, view, self.seats, self.hand, settings.reduced_motion)
        self.hand.show(view, settings.hand_order)
        ui.backdrop(tables.table, felt_of(ui.stage), ui.scale, settings.table)
        self._prepare_art(table)
        self._draw_things(table, beat, now)
        free_sides = dressing.draw_sides(table) or ()
        self._draw_question(table, beat, dressing)
        self._draw_top_bar(table, dressing, free_sides)
        beat.draw_over(table, now)
        self._draw_tips(table, beat)

    @property
    def _is_still(self) -> bool:
        return self._shell.settings.reduced_motion or self._shell.settings.pace == "instant"

    def _draw_things(self, table: Table, beat: Beat, now: float) -> None:
        ui, view = table.ui, table.view
        ui.part(
            "stock", (view, beat.hides_trump), partial(self.presenter.draw_stock, table, hides_trump=beat.hides_trump)
        )
        if isinstance(self.prompt, CardPrompt):
            cards.draw_fans(table, view.cards_held)
        else:
            beat.draw_hands(table, now)
            ui.part("lifting", (self.hand.state, bool(self.prompt), self), partial(self._let_cards_lift, table))
        active = view.to_move if beat.actor is None else beat.actor
        draw_plates(table, self.presenter, active, self.company.expressions, beat.totals(now))
        if not beat.hides_crown:
            ui.part("crown", view, partial(draw_leaders_crown, table))
        beat.draw_trick(table, now)

    def _draw_question(self, table: Table, beat: Beat, dressing: Dressing) -> None:
        in_hand = self.prompt if isinstance(self.prompt, CardPrompt) else None
        if self.timeline.paused:
            dressing.draw_pause(table)
        elif (in_hand or not self.prompt) and (status := self._status(table.view, beat, dressing.waiting_status()))[0]:
            bars.draw_status(table, *status)
        if self.prompt:
            self.prompt.asking.analysis = self.analysis
            self.prompt.draw(table)
        if self.analysis:
            move_with = in_hand.move_with if in_hand else partial(best_move_with, self.analysis)
            draw_card_tags(table, self.analysis, move_with)

    def _draw_top_bar(self, table: Table, dressing: Dressing, free_sides: Sequence[Box]) -> None:
        """A remark goes in it, unless there is a free side beneath the speaker."""
        remark, heading, note, tools = self.company.remark, dressing.heading(), dressing.note(), dressing.tools()
        for side in free_sides:
            if remark and side.x < table.layout.seats[remark.seat].portrait.centre[0] < side.right:
                draw_remark_below(table, remark, side)
                remark = None
        shown = self, heading, note, remark, [(tool.key, tool.main, tool.enabled) for tool in tools]
        table.ui.part("top bar", shown, partial(bars.draw_top_bar, table, heading, note, tools, remark))

    def _draw_tips(self, table: Table, beat: Beat) -> None:
        if beat.hides_trump or self.timeline.paused or not (self.prompt or table.ui.pointer):
            return
        seats = (seat_tip(table, self.presenter, seat) for seat in range(table.view.players))
        rules = self.presenter.card_rules()
        tips = [*(card_tips(table, beat.view.trick, rules) if rules else ()), *seats, *self.presenter.stock_tips(table)]
        if self.prompt:
            let_focus_reach(table, tips, partial(setattr, self._scene, "focus", None))
        draw_tip(table, tips, above_status=not (self.prompt and self.prompt.in_panel))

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
        return self.hand.update(1 if self._is_still else seconds, raised, frame.pressed if frame.dragged else None)

    def _prepare_art(self, table: Table) -> None:
        if self._prepared is not table.ui.cards:
            self._prepared, view = table.ui.cards, table.view
            portrait = table.layout.seats[0].portrait
            faces = [(wording.portrait_of(seat, mood), portrait) for mood in Mood for seat in self.seats if seat.bot]
            table.ui.prepare(map(str, view.hand), faces)
            table.ui.prepare(map(str, view.rules.deck), ())

    def _end_prompt(self) -> None:
        self.prompt, self.message.text, self._scene.focus, self.analysis = None, "", None, None
