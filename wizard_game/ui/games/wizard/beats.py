"""Wizard's own animations."""

from wizard_game.core.cards import Card
from wizard_game.core.language import tr
from wizard_game.games.wizard.view import WizardView
from wizard_game.ui.drawing.easing import ease_in_out, phase
from wizard_game.ui.games.wizard.stock import turned_card_box
from wizard_game.ui.table.animation import effects
from wizard_game.ui.table.animation.beats import Beat
from wizard_game.ui.table.parts.picture import Table
from wizard_game.ui.table.parts.speech import draw_call


class TurnUp(Beat):
    """The top of the stock turns over, rests, and is laid beside it."""

    seconds = 0.95
    sounds = ((0.05, "play"),)
    hides_trump = True

    def __init__(self, view: WizardView, card: Card) -> None:
        super().__init__(view)
        self._name = str(card)

    def draw_over(self, table: Table, now: float) -> None:
        deck, corner = table.layout.deck, turned_card_box(table.layout)
        if table.calm:
            table.ui.card(self._name, corner, opacity=phase(now, 0, 0.4))
        elif now < 0.25:
            effects.flip_card(table.ui, self._name, deck, phase(now, 0, 0.25))
        else:
            table.ui.card(self._name, deck.towards(corner, ease_in_out(phase(now, 0.6, 0.35))), passing=True)


class ShowBids(Beat):
    seconds = 1.6
    sounds = ((0.0, "bid"),)
    view: WizardView

    def draw_over(self, table: Table, now: float) -> None:
        for seat, bid in enumerate(self.view.bids):
            draw_call(table, seat, tr("I bid {n}", n=bid), now / self.seconds)
