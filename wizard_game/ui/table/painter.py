"""Draws a tabletop's parts in their order, with what its scene puts around them."""

from collections.abc import Sequence
from functools import partial
from itertools import chain
from typing import Protocol

from wizard_game.characters.moods import Mood
from wizard_game.core.cards import Suit
from wizard_game.core.language import tr
from wizard_game.core.view import View
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Control, Frame, Role
from wizard_game.ui.controls.widgets import Choice
from wizard_game.ui.drawing import tables
from wizard_game.ui.drawing.cards import BACK
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import BAD, GOLD, TEXT, Colour
from wizard_game.ui.shell.scene import Scene
from wizard_game.ui.table.animation.beats import Beat
from wizard_game.ui.table.arranging import offer_arranging
from wizard_game.ui.table.parts import bars, cards
from wizard_game.ui.table.parts.layout import felt_of, lay_out
from wizard_game.ui.table.parts.odds import best_move_with, draw_card_tags
from wizard_game.ui.table.parts.picture import Picture, Table
from wizard_game.ui.table.parts.speech import draw_remark_below
from wizard_game.ui.table.parts.tips import card_tips, draw_tip, let_focus_reach
from wizard_game.ui.table.plates import draw_leaders_crown, draw_plates, seat_tip
from wizard_game.ui.table.prompts.card_prompt import CardPrompt
from wizard_game.ui.table.tabletop import Tabletop


class Dressing(Protocol):
    """What a scene puts around the table."""

    def heading(self) -> str: ...

    def note(self) -> str: ...

    def tools(self) -> list[Choice]: ...

    def waiting_status(self, ui: Frame) -> str: ...

    def draw_sides(self, table: Table) -> Sequence[Box] | None:
        """May return the sides that it has left free."""

    def draw_pause(self, table: Table) -> None: ...


class Painter:
    def __init__(self, tabletop: Tabletop, scene: Scene, dressing: Dressing) -> None:
        self._top, self._scene, self._dressing = tabletop, scene, dressing
        self._prepared: object = None

    def draw(self, ui: Frame) -> None:
        self._top.painted_on(ui)
        settings, view = self._scene.shell.settings, self._top.shown
        beat, now = self._top.timeline.beat or self._top.presenter.at_rest(view), self._top.timeline.now
        layout = lay_out(ui.stage, view.players, view.seat)
        table = Picture(ui, layout, view, self._top.seats, self._top.hand, settings.reduced_motion)
        self._top.hand.show(view, settings.hand_order)
        if ui.dragged:
            self._top.hand.drag(layout, ui.pressed, ui.dragged)
        ui.backdrop(tables.table, felt_of(ui.stage), ui.scale, settings.table)
        self._prepare_art(table)
        if ui.script.is_wanted:
            self._tell(table)
        with ui.script.instead():
            self._draw_things(table, beat, now)
        free_sides = self._dressing.draw_sides(table) or ()
        self._draw_question(table, beat)
        offer_arranging(ui, self._scene.shell, self._top.hand)
        with ui.script.instead():
            self._draw_top_bar(table, free_sides)
            beat.draw_over(table, now)
            self._draw_tips(table, beat)

    def _tell(self, table: Table) -> None:
        """Gives speech the position.

        It is spoken unasked only after a jump, since events are announced as they come.
        """
        script, announcer, is_quiet = table.ui.script, self._top.announcer(table.view), not self._top.has_jumped
        script.tell(self._dressing.heading(), is_quiet=is_quiet)
        script.tell(self._dressing.note(), is_quiet=is_quiet and not self._top.timeline.paused)
        script.tell(announcer.totals(), is_quiet=True)
        for line in announcer.position():
            script.tell(line, is_quiet=is_quiet)
        if remark := self._top.characters.remark:
            script.tell(tr("{name} says: {words}", name=table.seats[remark.seat].name, words=remark.text))

    def _draw_things(self, table: Table, beat: Beat, now: float) -> None:
        ui, view = table.ui, table.view
        ui.part(
            "stock",
            (view, beat.hides_trump),
            partial(self._top.presenter.draw_stock, table, hides_trump=beat.hides_trump),
        )
        if isinstance(self._top.prompt, CardPrompt):
            cards.draw_fans(table, view.cards_held)
        else:
            beat.draw_hands(table, now)
            ui.part(
                "lifting", (self._top.hand.state, bool(self._top.prompt), self), partial(self._let_cards_lift, table)
            )
        active = view.to_move if beat.actor is None else beat.actor
        draw_plates(table, self._top.presenter, active, self._top.characters.expressions, beat.totals(now))
        if not beat.hides_crown:
            ui.part("crown", view, partial(draw_leaders_crown, table))
        beat.draw_trick(table, now)

    def _draw_question(self, table: Table, beat: Beat) -> None:
        in_hand = self._top.prompt if isinstance(self._top.prompt, CardPrompt) else None
        if self._top.timeline.paused:
            self._dressing.draw_pause(table)
        elif (in_hand or not self._top.prompt) and (
            status := self._status(table.view, beat, self._dressing.waiting_status(table.ui))
        )[0]:
            with table.ui.script.instead(self._spoken_status(table.ui)):
                bars.draw_status(table, *status)
        if self._top.prompt:
            self._top.prompt.asking.analysis = self._top.analysis
            self._top.prompt.draw(table)
        if self._top.analysis:
            move_with = in_hand.move_with if in_hand else partial(best_move_with, self._top.analysis)
            draw_card_tags(table, self._top.analysis, move_with)

    def _spoken_status(self, ui: Frame) -> str:
        """The status for speech, without events and refusals, which have been said as they came."""
        return self._dressing.waiting_status(ui) or (self._top.prompt.status if self._top.prompt else "")

    def _draw_top_bar(self, table: Table, free_sides: Sequence[Box]) -> None:
        """A remark goes in it, unless there is a free side beneath the speaker."""
        remark, heading, note, tools = (
            self._top.characters.remark,
            self._dressing.heading(),
            self._dressing.note(),
            self._dressing.tools(),
        )
        for side in free_sides:
            if remark and side.x < table.layout.seats[remark.seat].portrait.centre[0] < side.right:
                draw_remark_below(table, remark, side)
                remark = None
        shown = self, heading, note, remark, [(tool.key, tool.main, tool.enabled) for tool in tools]
        title = table.ui.text_width(heading, 26, Face.TITLE) + 18
        table.ui.rooms_for_notice = (table.layout.top_bar.cut_left(title)[1],)
        table.ui.part("top bar", shown, partial(bars.draw_top_bar, table, heading, note, tools, remark))

    def _draw_tips(self, table: Table, beat: Beat) -> None:
        if beat.hides_trump or self._top.timeline.paused or not (self._top.prompt or table.ui.pointer):
            return
        seats = (seat_tip(table, self._top.presenter, seat, self._top.analysis) for seat in range(table.view.players))
        rules = self._top.presenter.card_rules()
        tips = [
            *(card_tips(table, beat.view.trick, rules) if rules else ()),
            *seats,
            *self._top.presenter.stock_tips(table),
        ]
        if self._top.prompt:
            leave = partial(setattr, self._scene, "focus", None)
            let_focus_reach(table, tips, leave, has_card_prompt=isinstance(self._top.prompt, CardPrompt))
        draw_tip(table, tips, above_status=not (self._top.prompt and self._top.prompt.in_panel))

    def _status(self, view: View, beat: Beat, waiting: str) -> tuple[str, Colour, Suit | None]:
        """The led suit's shape goes only with words about following it. Beside others it would name the wrong suit."""
        led = view.trick.suit
        if self._top.message.text:
            return self._top.message.text, BAD, led if self._top.prompt else None
        if self._top.prompt:
            return (waiting, GOLD, None) if waiting else (self._top.prompt.status, GOLD, led)
        if beat.status or waiting or not led:
            return beat.status or waiting, TEXT, None
        return tr("{suit} was led", suit=led.label), TEXT, led

    def _let_cards_lift(self, table: Table) -> None:
        """Cards answer the pointer, and can be arranged, even when none can be played."""
        reason = tr("Answer the question first.") if self._top.prompt else tr("No card can be played just now.")
        for held, strip in zip(self._top.hand.held, self._top.hand.strips(table.layout), strict=True):
            refuse = partial(self._top.message.refuse, reason)
            control = Control(held.key, strip, refuse, False, refuse, label=held.card.label, role=Role.CARD)
            control.drop = lambda point: self._top.hand.drop()
            table.ui.add(control)

    def _prepare_art(self, table: Table) -> None:
        if self._prepared is not table.ui.cards:
            self._prepared, view = table.ui.cards, table.view
            portrait = table.layout.seats[0].portrait
            at_rest, *others = (
                [(wording.portrait_of(seat, mood), portrait) for seat in table.seats if seat.bot] for mood in Mood
            )
            table.ui.prepare((BACK, *map(str, (*view.hand, *view.shown_cards[:1], *view.trick.cards))), at_rest)
            table.ui.prepare((), chain(*others))
            table.ui.prepare(map(str, view.rules.deck), ())
