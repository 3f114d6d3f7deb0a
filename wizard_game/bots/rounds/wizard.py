"""Many rounds of Wizard: trump, bids and scores, under every house rule."""

from dataclasses import dataclass

import numpy as np

from wizard_game.bots.rounds.cards import CODES, NO_SUIT, SUIT, Array
from wizard_game.bots.rounds.rounds import Ask, Choices, Rounds, Turn, Views, by_seat, numbers_up_to
from wizard_game.core.cards import WIZARD
from wizard_game.core.result import RoundResult
from wizard_game.games.wizard.variant import WizardVariant

NO_BID = -1
"""A bid that has not been made yet, or may not be seen."""


@dataclass
class WizardViews(Views):
    rules: WizardVariant
    bids: Array
    """[seat, round]."""
    taken: Array
    turned_up: Array
    restricts_dealer: bool
    is_blind: bool
    """Whether this is Clairvoyance's round."""
    faces: Array
    """[place, round]: what the cards of the trick in play count as."""


class WizardRounds(Rounds):
    rules: WizardVariant

    def __init__(
        self, rules: WizardVariant, hands: Array, stock: Array, dealer: int, earlier: tuple[RoundResult, ...]
    ) -> None:
        """`stock` is [card, round]: the top two, as far as there are any."""
        super().__init__(rules, hands, dealer, leader=dealer + 1)
        self.restricts_dealer = rules.restricts_dealer(dealer, earlier)
        self.is_blind = rules.clairvoyance and self.size == 1
        self.bids = self._filled(NO_BID, self.players)
        self.bids_made = 0
        self.turned_up, self.next_card = stock.copy()
        self._turn_up(np.arange(self.count), self._filled(dealer))
        self.asked[Ask.BID] = self.asked[Ask.CARD] = self.leader

    def scores(self) -> Array:
        bids, taken = self.bids.astype(int), self.taken.astype(int)
        scores: Array = np.where(bids == taken, 20 + 10 * taken, -10 * abs(bids - taken))
        return scores

    def leftovers(self, seat: int) -> Array:
        over = self.taken[seat] - self.bids[seat]
        return np.array([np.maximum(0, -over), np.maximum(0, over)])

    def views(self, turn: Turn) -> WizardViews:
        hand = self.hand(turn)
        if self.is_blind:
            hand = self.hands[0, (turn.seats + np.arange(1, self.players)[:, None]) % self.players, turn.rounds]
        shared = self._shared_view_fields(turn, hand)
        bids = by_seat(self.bids, shared["seat_index"])
        if not self.bids_are_open:
            bids[1:] = NO_BID
        return WizardViews(
            **shared,
            bids=bids,
            taken=by_seat(self.taken, shared["seat_index"]),
            turned_up=self.turned_up[turn.rounds],
            restricts_dealer=self.restricts_dealer,
            is_blind=self.is_blind,
            faces=self.faces.take(turn.rounds, axis=1),
        )

    @property
    def bids_are_open(self) -> bool:
        return self.rules.bids == "open" or (self.rules.bids == "hidden" and self.bids_made == self.players)

    def _legal_calls(self, turn: Turn) -> Choices:
        if turn.ask is Ask.TRUMP:
            may_be_none = self._may_name_no_trump(turn)
            return numbers_up_to(NO_SUIT, lambda suit: (suit < len(self.rules.suits)) | (suit == NO_SUIT) & may_be_none)
        others = np.maximum(0, self.bids[:, turn.rounds]).sum(axis=0)
        is_barred = self.restricts_dealer & (turn.seats == self.dealer)
        return numbers_up_to(self.size, lambda bid: ~is_barred | (bid + others != self.size))

    def _make_calls(self, turn: Turn, answers: Array) -> None:
        if turn.ask is Ask.TRUMP:
            self.trump[turn.rounds] = answers
            self._judge_trick()
        else:
            self.bids[turn.seats, turn.rounds] = answers
            self.bids_made += 1
            if self.bids_made < self.players:
                self.asked[Ask.BID] = (turn.seats + 1) % self.players

    def _wants_trick(self, turn: Turn) -> Array:
        is_short: Array = self.bids[turn.seats, turn.rounds] > self.taken[turn.seats, turn.rounds]
        return is_short & self.bids_are_open

    def _turn_up(self, rounds: Array, choosers: Array) -> None:
        cards = self.turned_up[rounds]
        self._show(rounds, cards)
        self.trump[rounds] = SUIT.take(cards)
        calls = self._calls_for_trump(cards)
        self.asked[Ask.TRUMP, rounds[calls]] = choosers[calls]

    def _calls_for_trump(self, cards: Array) -> Array:
        calls: Array = cards == CODES[WIZARD]
        return calls

    def _may_name_no_trump(self, turn: Turn) -> Array:
        return np.zeros(len(turn.rounds), bool)
