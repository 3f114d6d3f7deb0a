"""The animations of the events that both games share. A move is applied first; its beats only show it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from wizard_game.core.cards import JESTER, WIZARD, Card
from wizard_game.core.language import tr
from wizard_game.core.tricks import Trick
from wizard_game.core.view import View
from wizard_game.session.record import Seat
from wizard_game.ui.drawing.cards import BACK
from wizard_game.ui.drawing.easing import arc, ease_in_out, phase
from wizard_game.ui.drawing.theme import GOLD_LIT, Colour
from wizard_game.ui.table.animation import effects
from wizard_game.ui.table.parts import cards
from wizard_game.ui.table.parts.hand import lone_card_box
from wizard_game.ui.table.parts.picture import Table
from wizard_game.ui.table.parts.speech import draw_call

_THOUGHT_SECONDS = 0.16
_FLIGHT_SECONDS = 0.32


def takes_the_trick(trick: Trick, seats: Sequence[Seat]) -> str:
    if trick.taker is None:
        return tr("Nobody takes the trick")
    winner = seats[trick.taker]
    return tr("{name} takes the trick", name=winner.name) if winner.bot else tr("You take the trick")


class Beat:
    """Shows its view for a while. Times are seconds at the normal pace; counters change when the next beat begins."""

    seconds = 0.0
    instant_seconds = 0.0
    """What is left of it at the instant pace."""
    sounds: Sequence[tuple[float, str]] = ()
    actor: int | None = None
    status = ""
    hides_trump = False
    hides_crown = False

    def __init__(self, view: View) -> None:
        self.view = view

    def totals(self, now: float) -> Sequence[int]:
        return self.view.totals

    def thinker(self, now: float) -> int | None:
        return None

    def draw_hands(self, table: Table, now: float) -> None:
        cards.draw_fans(table, self.view.cards_held)
        cards.draw_hand(table)

    def draw_trick(self, table: Table, now: float) -> None:
        cards.draw_trick(table, self.view.trick)

    def draw_over(self, table: Table, now: float) -> None:
        return


class Pause(Beat):
    """Lasts until it is dismissed."""

    seconds = instant_seconds = math.inf


class Say(Beat):
    seconds = 0.85

    def __init__(self, view: View, seat: int, text: str, sound: str | None = "bid") -> None:
        super().__init__(view)
        self.actor, self._seat, self._text = seat, seat, text
        self.sounds = [(0, sound)] if sound else []

    def draw_over(self, table: Table, now: float) -> None:
        draw_call(table, self._seat, self._text, now / self.seconds)


class Flourish(NamedTuple):
    """How a card of note arrives."""

    sound: str | None = None
    glow: Colour | None = None
    sparks: int = 0


_FLOURISHES = {WIZARD: Flourish("wizard", GOLD_LIT, 20), JESTER: Flourish("jester")}


class PlayCard(Beat):
    def __init__(self, before: View, after: View, seat: int, card: Card, flourish: Flourish | None = None) -> None:
        super().__init__(replace(before, hands=after.hands, cards_held=after.cards_held, to_move=None))
        self.actor, self._seat, self._card = seat, seat, card
        self._face_down = before.hands[seat] is None
        self._counts_before = before.cards_held
        self._start = 0.0 if seat == before.seat else _THOUGHT_SECONDS
        self._landing = self._start + _FLIGHT_SECONDS
        self._flourish = flourish or _FLOURISHES.get(card, Flourish())
        self.seconds = self._landing + (0.55 if self._flourish.glow else 0)
        self.sounds = [(self._start + 0.12, name) for name in ("play", self._flourish.sound) if name]

    def thinker(self, now: float) -> int | None:
        return self._seat if now < self._start else None

    def draw_hands(self, table: Table, now: float) -> None:
        cards.draw_fans(table, self._counts_before if now < self._start else self.view.cards_held)
        cards.draw_hand(table)

    def draw_over(self, table: Table, now: float) -> None:
        layout, seat = table.layout, self._seat
        if now < self._start:
            return
        start = cards.fan_card_box(layout.seats[seat])
        if seat == self.view.seat:
            held = table.hand.departed
            start = table.hand.box(layout, held) if held and not self._face_down else lone_card_box(layout)
        spot, magic = layout.spots[seat], phase(now, self._landing - 0.12, 0.67)
        if magic and self._flourish.glow:
            table.ui.halo(spot.inset(-14), self._flourish.glow, 40, arc(magic))
        share = phase(now, self._start, _FLIGHT_SECONDS)
        effects.fly_card(table, str(self._card), start, spot, layout.angles[seat], share, face_down=self._face_down)
        if not table.calm:
            effects.sparks(table.ui, spot.centre, magic, 170, self._flourish.sparks)


class HoldTrick(Beat):
    """The finished trick stays in view, its winner marked."""

    seconds = 0.75
    instant_seconds = 0.45

    def __init__(self, view: View, seats: Sequence[Seat]) -> None:
        super().__init__(view)
        self.actor = view.trick.winner
        self.status = takes_the_trick(view.trick, seats)


class Gather(HoldTrick):
    """The cards slide under the winning one, and the trick goes face down onto its taker's pile."""

    seconds = 0.58
    instant_seconds = 0.0
    sounds = ((0.0, "gather"),)

    def draw_trick(self, table: Table, now: float) -> None:
        return

    def draw_over(self, table: Table, now: float) -> None:
        ui, layout, trick = table.ui, table.layout, self.view.trick
        pile = layout.spots[trick.winner]
        together, away = ease_in_out(phase(now, 0, 0.22)), ease_in_out(phase(now, 0.22, 0.36))
        if table.calm or not away:
            for seat, card in sorted(zip(trick.seats, trick.cards, strict=True), key=lambda p: p[0] == trick.winner):
                box = layout.spots[seat].towards(pile, 0 if table.calm else together)
                ui.turned_card(str(card), box, layout.angles[seat], opacity=1 - now / self.seconds * table.calm)
            return
        won = self.view.tricks_won[trick.winner]
        target, lean = cards.piled_trick(layout.seats[trick.winner], won, won + 1)
        box, turn = pile.towards(target, away), phase(away, 0, 0.5)
        if turn < 1:
            effects.flip_card(ui, str(trick.winning_card), box, 1 - turn)
        else:
            ui.turned_card(BACK, box, lean * away, passing=True)
