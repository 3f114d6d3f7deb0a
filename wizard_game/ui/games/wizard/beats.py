"""Wizard's own animations."""

from wizard_game.core.cards import Card
from wizard_game.core.language import tr
from wizard_game.games.wizard.view import WizardView
from wizard_game.ui.drawing.cards import BACK
from wizard_game.ui.drawing.easing import ease_in_out, phase
from wizard_game.ui.games.wizard.stock import STOCK_ANGLE, stock_box, turned_card_box
from wizard_game.ui.table.animation import effects
from wizard_game.ui.table.animation.beats import Beat
from wizard_game.ui.table.parts.picture import Table
from wizard_game.ui.table.parts.speech import draw_call


class TurnUp(Beat):
    """The top of the stock turns over, rests, and is laid aside with it."""

    seconds = 0.95
    sounds = ((0.05, "play"),)
    hides_trump = True

    def __init__(self, view: WizardView, card: Card) -> None:
        super().__init__(view)
        self._name = str(card)

    def draw_over(self, table: Table, now: float) -> None:
        ui, layout, travelled = table.ui, table.layout, ease_in_out(phase(now, 0.6, 0.35))
        if table.calm:
            ui.card(self._name, turned_card_box(layout), opacity=phase(now, 0, 0.4))
            return
        if table.view.turned_up is None:  # the rest of the deck goes with the first
            ui.turned_card(
                BACK, layout.deck.towards(stock_box(layout), travelled), STOCK_ANGLE * travelled, passing=True
            )
        if now < 0.25:
            effects.flip_card(ui, self._name, layout.deck, phase(now, 0, 0.25))
        else:
            ui.card(self._name, layout.deck.towards(turned_card_box(layout), travelled), passing=True)


class ShowBids(Beat):
    seconds = 1.6
    sounds = ((0.0, "bid"),)
    view: WizardView

    def draw_over(self, table: Table, now: float) -> None:
        for seat, bid in enumerate(self.view.bids):
            draw_call(table, seat, tr("I bid {n}", n=bid), now / self.seconds)
