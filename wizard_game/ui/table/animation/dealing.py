"""The shuffle and the deal."""

from bisect import bisect

from wizard_game.core.view import View
from wizard_game.ui.drawing.cards import BACK
from wizard_game.ui.drawing.easing import arc, ease_in_out, ease_out, phase
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.table.animation import effects
from wizard_game.ui.table.animation.beats import Beat
from wizard_game.ui.table.parts import cards
from wizard_game.ui.table.parts.hand import lone_card_box
from wizard_game.ui.table.parts.picture import Table

_SHUFFLE_SECONDS = 0.6
_FLIGHT_SECONDS = 0.3
_FLIP_SECONDS = 0.2
_LONGEST_DEAL_SECONDS = 1.3
_SIZE_STEPS = 6  # a flying back takes only so many sizes, so that they can be kept
_PACKETS = 8


class Dealing(Beat):
    def __init__(self, view: View, *, hides_trump: bool) -> None:
        super().__init__(view)
        self.hides_trump = hides_trump
        self.actor = view.dealer
        count = view.players * view.hand_size
        self._interval = min(0.1, _LONGEST_DEAL_SECONDS / count)
        turns = (range((seat - view.dealer - 1) % view.players, count, view.players) for seat in range(view.players))
        self._starts = [[_SHUFFLE_SECONDS + turn * self._interval for turn in each] for each in turns]
        """By seat, when each of its cards leaves the deck."""
        self._last_start = _SHUFFLE_SECONDS + (count - 1) * self._interval
        self.seconds = self._last_start + _FLIGHT_SECONDS + _FLIP_SECONDS
        ticks = range(int(count * self._interval / 0.1 + 0.5))
        self.sounds = [(0, "shuffle"), *((_SHUFFLE_SECONDS + 0.1 * tick, "deal") for tick in ticks)]

    def draw_hands(self, table: Table, now: float) -> None:
        view = self.view
        landed = [bisect(starts, now - _FLIGHT_SECONDS) for starts in self._starts]
        cards.draw_fans(table, landed)
        for index in range(landed[view.seat]):
            turn = phase(now, self._starts[view.seat][index] + _FLIGHT_SECONDS, _FLIP_SECONDS)
            box = self._own_place(table, index)
            if not table.hand.held:
                table.ui.turned_card(BACK, box, 0)
            elif turn < 1 and not table.calm:
                effects.flip_card(table.ui, str(table.hand.held[index].card), box, turn)
            else:
                cards.draw_held_card(table, table.hand.held[index].card, box)
        self._draw_deck(table, now)

    def _draw_deck(self, table: Table, now: float) -> None:
        ui, deck = table.ui, table.layout.deck
        if now < _SHUFFLE_SECONDS and not table.calm:
            for packet in range(_PACKETS):
                apart = arc(ease_in_out(phase(now, packet * 0.025, _SHUFFLE_SECONDS - 0.2)))
                side = 1 if packet % 2 else -1
                ui.turned_card(BACK, deck.moved(side * 48 * apart, -packet * 0.5), -side * 3 * round(3 * apart))
        elif now < self._last_start or self.hides_trump:
            ui.turned_card(BACK, deck, 0)
        if table.calm:
            return
        for seat, starts in enumerate(self._starts):
            for index in range(bisect(starts, now - _FLIGHT_SECONDS), bisect(starts, now)):
                share, own = ease_out(phase(now, starts[index], _FLIGHT_SECONDS)), seat == self.view.seat
                end = self._own_place(table, index) if own else cards.fan_card_box(table.layout.seats[seat])
                size = deck.towards(end, round(share * _SIZE_STEPS) / _SIZE_STEPS)
                ui.card(BACK, deck.towards(end, share).centred(size.w, size.h))

    def _own_place(self, table: Table, index: int) -> Box:
        held = table.hand.held
        return table.hand.resting_box(table.layout, held[index]) if held else lone_card_box(table.layout)
