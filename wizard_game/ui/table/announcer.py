"""The table in words. It reads views alone, so it cannot tell what the table does not show."""

from collections.abc import Sequence
from typing import Any

from wizard_game.core.cards import Card
from wizard_game.core.events import CardPlayed, Dealt, TrickTaken
from wizard_game.core.language import tr, tr_n
from wizard_game.core.tricks import Trick
from wizard_game.core.view import View
from wizard_game.session.record import Seat
from wizard_game.ui import wording
from wizard_game.ui.input.actions import Action
from wizard_game.ui.table.animation.beats import takes_the_trick
from wizard_game.ui.table.presenter import Presenter


def trick_in_words(trick: Trick, seats: Sequence[Seat]) -> str:
    def played(card: Card, face: Card) -> str:
        return card.label if card == face else tr("{card} counts as {face}", card=card.label, face=face.label)

    parts = zip(trick.seats, trick.cards, trick.faces, strict=True)
    return "; ".join(wording.named(seats[seat].name, played(card, face)) for seat, card, face in parts)


class Announcer:
    def __init__(self, presenter: Presenter[Any], view: View, seats: Sequence[Seat]) -> None:
        self._presenter, self._view, self._seats = presenter, view, seats

    def event(self) -> list[str]:
        """The lines for the event that ends the view's log. A round's scores are left to its summary."""
        view, seats = self._view, self._seats
        event = view.log[-1]
        own = self._presenter.spoken_line(event, seats)
        lines = [own.text if own.seat is None else wording.named(seats[own.seat].name, own.text)] if own else []
        match event:
            case Dealt():
                return [self.round(), *lines, *self.hands()]
            case CardPlayed(seat, card):
                return [wording.named(seats[seat].name, card.label)]
            case TrickTaken(trick):
                return [takes_the_trick(trick, seats)]
        return lines

    def answer(self, question: Action) -> str:
        answers = {
            Action.SAY_TRICK: self.trick,
            Action.SAY_BIDS: self.standings,
            Action.SAY_TRUMP: self.round,
            Action.SAY_HAND: lambda: " ".join(self.hands()),
            Action.SAY_TURN: self.turn,
        }
        return answers[question]()

    def position(self) -> list[str]:
        return [self.round(), self.standings(), *self.hands(), *[self.trick()] * bool(self._view.trick.cards)]

    def round(self) -> str:
        view = self._view
        place = tr("Round {n} of {total}", n=view.round_index + 1, total=len(view.rules.hand_sizes))
        dealer = wording.named(tr("Dealer"), self._seats[view.dealer].name)
        cards = tr_n("{n} card", "{n} cards", view.hand_size)
        return f"{place}, {cards}. {dealer}. {self._presenter.stock_in_words(view)}"

    def hands(self) -> list[str]:
        view, own = self._view, self._view.hands[self._view.seat]
        if own is None:
            lines = [tr("You cannot see your own card.")]
        elif self._seats[view.seat].bot:
            lines = [wording.holding(self._seats[view.seat], own)] if own else []
        else:
            lines = [tr("Your hand: {cards}.", cards=wording.listed(own)) if own else tr("Your hand is empty.")]
        return lines + [
            wording.holding(self._seats[n], hand) for n, hand in enumerate(view.hands) if hand and n != view.seat
        ]

    def trick(self) -> str:
        trick = self._presenter.at_rest(self._view).view.trick
        if not trick.cards:
            return tr("No card is in the trick.")
        ahead = (
            tr("Nobody takes the trick") if trick.is_void else wording.named(tr("Best card"), trick.winning_card.label)
        )
        return f"{wording.named(tr('Trick'), trick_in_words(trick, self._seats))}. {ahead}."

    def standings(self) -> str:
        """The seats' standings, from the viewer round to the left."""
        view = self._view
        seats = ((view.seat + step) % view.players for step in range(view.players))
        return " ".join(
            f"{wording.named(self._seats[seat].name, self._presenter.figure_in_words(view, seat))}." for seat in seats
        )

    def totals(self) -> str:
        view = self._view
        totals = (
            f"{who.name} {wording.points(view.rules, total)}"
            for who, total in zip(self._seats, view.totals, strict=True)
        )
        return wording.named(tr("Total"), ", ".join(totals))

    def turn(self) -> str:
        seat = self._view.to_move
        if seat is None:
            return tr("It is nobody’s turn.")
        return (
            tr("{name} is to move.", name=self._seats[seat].name) if self._seats[seat].bot else tr("It is your turn.")
        )
