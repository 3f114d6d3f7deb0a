"""A round of Wizard: trump, bids, tricks."""

from typing import ClassVar

from wizard_game.core.cards import WIZARD
from wizard_game.core.deal import Deal
from wizard_game.core.errors import IllegalMoveError
from wizard_game.core.events import Event
from wizard_game.core.language import tr
from wizard_game.core.moves import Call, Move
from wizard_game.core.result import RoundResult
from wizard_game.core.round import Round
from wizard_game.core.tricks import Trick
from wizard_game.games.wizard.moves import Bid, BidMade, BidsShown, NameTrump, TrumpNamed
from wizard_game.games.wizard.variant import WizardVariant
from wizard_game.games.wizard.view import WizardResult, WizardView, score


class WizardRound(Round):
    rules: WizardVariant
    view_type: ClassVar[type[WizardView]] = WizardView

    def __init__(self, rules: WizardVariant, deal: Deal, dealer: int, earlier: tuple[RoundResult, ...]) -> None:
        super().__init__(rules, deal, dealer, earlier, leader=dealer + 1)
        self.turned_up = deal.stock[0] if deal.stock else None
        self.trump = self.turned_up.suit if self.turned_up else None
        self.awaits_trump = self.turned_up == WIZARD
        self.bids: dict[int, int] = {}
        self.bids_are_open = rules.bids == "open"

    def pending_call(self) -> tuple[int, type[Call]] | None:
        if self.awaits_trump:
            return self.dealer, NameTrump
        if len(self.bids) < self.rules.players:
            return (self.dealer + 1 + len(self.bids)) % self.rules.players, Bid
        return None

    def legal_calls(self, seat: int, kind: type[Call]) -> tuple[Call, ...]:
        if kind is NameTrump:
            return tuple(map(NameTrump, self.rules.suits))
        barred = self._barred_bid(seat)
        return tuple(Bid(tricks) for tricks in range(self.size + 1) if tricks != barred)

    def check_call(self, seat: int, kind: type[Call], move: Move) -> None:
        if kind is NameTrump:
            if move not in self.legal_calls(seat, kind):
                raise IllegalMoveError(tr("a Wizard was turned up, so the dealer must name trump first"))
        elif not isinstance(move, Bid):
            raise IllegalMoveError(tr("seat {seat} must bid now", seat=seat))
        elif not 0 <= move.tricks <= self.size:
            raise IllegalMoveError(tr("a bid in this round is from 0 to {size}", size=self.size))
        elif move.tricks == self._barred_bid(seat):
            raise IllegalMoveError(tr("the dealer may not make the bids add up to {size}", size=self.size))

    def make_call(self, seat: int, call: Call) -> None:
        match call:
            case NameTrump(suit):
                self.trump, self.awaits_trump = suit, False
                self.announce(TrumpNamed(seat, suit))
            case Bid(tricks):
                self.bids[seat] = tricks
                self.announce(BidMade(seat, tricks))
                if self.rules.bids == "hidden" and len(self.bids) == self.rules.players:
                    self._show_bids()

    def settle_trick(self, trick: Trick) -> None:
        if self.rules.bids == "secret" and len(self.tricks) == self.size:
            self._show_bids()

    def result(self) -> WizardResult:
        winners = tuple(trick.taker for trick in self.tricks)
        bids = self._bids_by_seat()
        scores = tuple(score(bid, winners.count(seat)) for seat, bid in enumerate(bids))
        perfect = tuple(bid == winners.count(seat) for seat, bid in enumerate(bids))
        return WizardResult(self.trump, winners, scores, perfect, bids, tricks=tuple(self.tricks))

    def sees_hand(self, seat: int, owner: int) -> bool:
        clairvoyant = self.rules.clairvoyance and self.size == 1
        return seat != owner if clairvoyant else seat == owner

    def event_seen_by(self, seat: int, event: Event) -> Event:
        if isinstance(event, BidMade) and not self.sees_bid(seat, event.seat):
            return BidMade(event.seat, None)
        return event

    def view(self, seat: int) -> WizardView:
        seats = range(self.rules.players)
        return self.view_type(
            **self.shared_view_fields(seat),
            turned_up=self.turned_up,
            has_bid=tuple(bidder in self.bids for bidder in seats),
            bids=tuple(self.bids.get(bidder) if self.sees_bid(seat, bidder) else None for bidder in seats),
        )

    def sees_bid(self, seat: int, bidder: int) -> bool:
        return self.bids_are_open or seat == bidder

    def _bids_by_seat(self) -> tuple[int, ...]:
        return tuple(self.bids[seat] for seat in range(self.rules.players))

    def _show_bids(self) -> None:
        self.bids_are_open = True
        self.announce(BidsShown(self._bids_by_seat()))

    def _barred_bid(self, seat: int) -> int | None:
        if seat == self.dealer and self.rules.restricts_dealer(seat, self.results):
            return self.size - sum(self.bids.values())
        return None
