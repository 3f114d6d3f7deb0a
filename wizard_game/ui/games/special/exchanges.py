"""The beats in which special cards move other cards about."""

from collections.abc import Sequence
from dataclasses import replace

from wizard_game.core.cards import Card
from wizard_game.core.language import tr
from wizard_game.games.wizard.special.werewolf import WEREWOLF
from wizard_game.games.wizard.view import WizardView
from wizard_game.ui.games.special.flights import Flight, Flights, corner, hand_of, spot_of, with_hand_changed
from wizard_game.ui.table.animation.beats import Beat
from wizard_game.ui.table.parts import cards
from wizard_game.ui.table.parts.picture import Table


def as_dealt(view: WizardView, seat: int, taken: Card) -> WizardView:
    """The view before the Werewolf's swap."""
    return replace(with_hand_changed(view, seat, taken, WEREWOLF), turned_up=taken, trump=taken.suit)


def werewolf_swap(view: WizardView, seat: int, taken: Card) -> list[Beat]:
    status, between = tr("The Werewolf is swapped for the turned card"), as_dealt(view, seat, taken)
    shown = Flight(WEREWOLF, hand_of(seat, WEREWOLF), spot_of(seat))
    swapped = [Flight(taken, corner, hand_of(seat, taken)), Flight(WEREWOLF, spot_of(seat), corner)]
    second = Flights(view, swapped, status, rest=0.3)
    second.hides_trump = True
    return [Flights(with_hand_changed(between, seat, WEREWOLF), [shown], status, "werewolf", 0.7), second]


def passing(before: WizardView, after: WizardView, passed: Sequence[Card | None]) -> list[Beat]:
    """Each card is laid down, goes one place round the table, and is picked up."""
    between, status, seats = before, tr("Everyone passes a card to the left"), range(len(passed))
    for seat in seats:
        between = with_hand_changed(between, seat, passed[seat])
    laid = [card if seat == after.seat else None for seat, card in enumerate(passed)]
    down = [Flight(laid[seat], hand_of(seat, laid[seat]), spot_of(seat)) for seat in seats]
    around = [Flight(passed[seat - 1], spot_of(seats[seat - 1]), spot_of(seat)) for seat in seats]
    up = [Flight(passed[seat - 1], spot_of(seat), hand_of(seat, passed[seat - 1])) for seat in seats]
    return [
        Flights(between, down, status),
        Flights(between, around, status, "juggler", 0.6),
        Flights(after, up, status, "gather", 0),
    ]


class AroundLastTrick(Flights):
    """The trick is laid out again, less the card that the Witch takes."""

    def __init__(self, view: WizardView, flights: Sequence[Flight], status: str, sound: str, emptied: int) -> None:
        super().__init__(view, flights, status, sound, 0.5)
        self._emptied = emptied

    def draw_trick(self, table: Table, now: float) -> None:
        trick = self.view.tricks[-1]
        for place, (seat, card) in enumerate(zip(trick.seats, trick.cards, strict=True)):
            if seat != self._emptied:
                table.ui.turned_card(str(card), table.layout.spots[seat], table.layout.angles[seat])
                cards.draw_marks(table.ui, trick, place, table.layout.spots[seat])


def witch_swap(before: WizardView, after: WizardView, seat: int, given: Card, taken: Card) -> list[Beat]:
    trick = after.tricks[-1]
    owner = next(each for each, card in zip(trick.seats, trick.cards, strict=True) if card == taken)
    status = tr("The Witch swaps {given} for {taken}", given=given.label, taken=taken.label)
    spot = spot_of(owner)
    give = [Flight(taken, spot, spot), Flight(given, hand_of(seat, given), spot_of(seat))]
    take = [Flight(given, spot_of(seat), spot), Flight(taken, spot, hand_of(seat, taken))]
    return [
        AroundLastTrick(with_hand_changed(before, seat, given), give, status, "witch", owner),
        AroundLastTrick(after, take, status, "play", owner),
    ]


def copying(before: WizardView, seat: int, copied: Card) -> list[Beat]:
    status = tr("The Vampire copies the turned card: {card}", card=copied.label)
    return [Flights(before, [Flight(copied, corner, spot_of(seat))], status, "shapeshifter", 0.5)]
