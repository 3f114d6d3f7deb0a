"""A round of Wizard with special cards. It gives each card its moment, and keeps the questions that they ask."""

from wizard_game.core.cards import Card, Suit
from wizard_game.core.deal import Deal
from wizard_game.core.errors import IllegalMoveError, StockNeededError
from wizard_game.core.events import Event
from wizard_game.core.language import tr
from wizard_game.core.moves import Call, Move
from wizard_game.core.result import RoundResult
from wizard_game.core.tricks import Trick
from wizard_game.games.wizard.round import WizardRound
from wizard_game.games.wizard.special.card import Question, SpecialCard
from wizard_game.games.wizard.special.cloud import BidChanged
from wizard_game.games.wizard.special.juggler import CardChosen, CardsPassed
from wizard_game.games.wizard.special.turning import turn_up
from wizard_game.games.wizard.special.vampire import VAMPIRE
from wizard_game.games.wizard.special.werewolf import WEREWOLF
from wizard_game.games.wizard.special_cards import SPECIAL_CARDS
from wizard_game.games.wizard.special_view import SpecialView
from wizard_game.games.wizard.variant import WizardVariant


class SpecialRound(WizardRound):
    view_type = SpecialView

    def __init__(self, rules: WizardVariant, deal: Deal, dealer: int, earlier: tuple[RoundResult, ...]) -> None:
        super().__init__(rules, deal, dealer, earlier)
        self.awaits_trump = False  # a question asks for it instead
        self.questions: list[Question] = []
        turn_up(self, deal.stock[0], dealer)
        for seat, hand in enumerate(deal.hands):
            for card in hand:
                if isinstance(card, SpecialCard):
                    card.when_dealt(self, seat)

    def pending_call(self) -> tuple[int, type[Call]] | None:
        return (self.questions[0].seat, self.questions[0].kind) if self.questions else super().pending_call()

    def legal_calls(self, seat: int, kind: type[Call]) -> tuple[Call, ...]:
        return self.questions[0].answers(self) if self.questions else super().legal_calls(seat, kind)

    def check(self, move: Move) -> int:
        seat = self.to_move
        may_be_held = seat is not None and self.decision is Card and move in self.cards_to_choose_from(seat)
        if may_be_held and move == VAMPIRE and self.turned_up == WEREWOLF and not self.stock:
            raise StockNeededError(
                tr("the stock needs a second card, for the Vampire to turn up in the Werewolf’s place")
            )
        return super().check(move)

    def check_call(self, seat: int, kind: type[Call], move: Move) -> None:
        if not self.questions:
            super().check_call(seat, kind, move)
        elif move not in self.questions[0].answers(self):
            raise IllegalMoveError(self.questions[0].refusal(self, move))

    def make_call(self, seat: int, call: Call) -> None:
        if self.questions:
            self.questions.pop(0).settle(self, call)
            self._end_trick_once_answered()
        else:
            super().make_call(seat, call)

    def play_card(self, seat: int, card: Card) -> None:
        super().play_card(seat, card)
        if isinstance(card, SpecialCard):
            card.when_played(self, seat)

    def settle_trick(self, trick: Trick) -> None:
        for card in SPECIAL_CARDS.values():
            if (place := card.place_in(trick)) is not None:
                card.after_trick(self, trick, place)
        self._end_trick_once_answered()

    def event_seen_by(self, seat: int, event: Event) -> Event:
        if isinstance(event, CardChosen | CardsPassed):
            return event.seen_by(seat)
        if isinstance(event, BidChanged) and not self.sees_bid(seat, event.seat):
            return BidChanged(event.seat, None)
        return super().event_seen_by(seat, event)

    def set_trump(self, trump: Suit | None) -> None:
        self.trump, self.trick = trump, self.rules.judged(self.trick, trump)

    def count_last_card_as(self, face: Card) -> None:
        self.trick = self.rules.judged(self.trick.last_counted_as(face, self.trump), self.trump)

    def _end_trick_once_answered(self) -> None:
        """Secret bids are shown after the last trick, but not before a Cloud has changed one."""
        if self.tricks and not (self.questions or self.trick.cards):
            super().settle_trick(self.tricks[-1])
