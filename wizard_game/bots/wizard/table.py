"""A round of Wizard at play-out speed, and how its bids and cards look to the scorecards."""

from typing import Self

from wizard_game.bots.holdings import HEIGHTS, holding
from wizard_game.bots.pack import NO_TRUMP, OPEN, Pack
from wizard_game.bots.scorecard import Features, Layout, Scorecard, step
from wizard_game.bots.table import STAGES, Choice, Table
from wizard_game.bots.wizard.tricks_expected import (
    DANGER_STEPS,
    DEALT_STEPS,
    JESTERS,
    WIZARDS,
    rates_in,
    terms_of,
    tricks_expected,
)
from wizard_game.games.wizard.view import score

_CARD_LAYOUT = Layout(
    "wizard-cards",
    {"players": 7, "behind": 6, "stage": 5, "need": 5, "pressure": 11, "mood": 4, "kind": 12, "length": 4, "rivals": 4},
    columns=2 * HEIGHTS,
)
_BID_LAYOUT = Layout(
    "wizard-bids",
    {"players": 7, "place": 6, "size": 9, "whole": 5, "fraction": 12, "excess": 11, "wizards": 3, "jesters": 3},
    columns=6,
)
BID_SCORES = Scorecard(_BID_LAYOUT)
_BIDS_BELOW = 2
"""The columns of a bid's row start this far below the whole number of tricks expected."""

_SIZES = (0, 0, 1, 2, 3, 4, 4, 5, 5, 6, 6, 6, 7, 7, 7, *[8] * 6)
_NEEDS_NONE, _NEEDS_ALL = 0, 4
_LEVEL_PRESSURE = 5
_UNDERBID, _EVEN, _OVERBID, _NOBODY_KEEN = range(4)
(
    _JESTER,
    _WIZARD,
    _DISCARD,
    _RUFF,
    _RUFF_BEFORE_VOID,
    _FOLLOW_TRUMP,
    _LEAD_TRUMP,
    _FOLLOW,
    _LEAD,
    _PLAIN_BEFORE_VOID,
    _PLAIN_WITHOUT_TRUMP,
    _LATE_WIZARD,
) = range(12)


class WizardTable(Table):
    card_scores = Scorecard(_CARD_LAYOUT, remembered_rows=1 << 15)

    def __init__(self, pack: Pack, players: int, left: int, leader: int, trump: int) -> None:
        super().__init__(pack, players, left, leader, trump)
        self.size = left
        self.bids: list[int] = []
        """In the order of bidding, which starts with the first leader."""
        self.first_bidder = leader
        self.needs = [0] * players
        self.open_bids = True
        self.secret_bids = False
        self.dealer_is_restricted = False
        self.rates: tuple[float, ...] = ()
        self.keen = 0
        """A mask of the seats that still need tricks."""
        self.mood = _EVEN

    def copy(self) -> Self:
        twin = super().copy()
        twin.bids = self.bids[:]
        twin.needs = self.needs[:]
        return twin

    @property
    def bidder(self) -> int:
        return (self.first_bidder + len(self.bids)) % self.players

    @property
    def barred_bid(self) -> int | None:
        is_restricted = self.dealer_is_restricted and len(self.bids) == self.players - 1
        return self.size - sum(self.bids) if is_restricted else None

    def climate(self) -> tuple[int, int, bool, int, int]:
        live, has_trump = self.live, self.trump != NO_TRUMP
        count = sum(map(int.bit_count, live))
        danger = live[WIZARDS].bit_count() + (live[self.trump].bit_count() if has_trump else 0)
        dealt = DEALT_STEPS * self.players * self.left // count
        return self.players, self.left, has_trump, DANGER_STEPS * danger // count, dealt

    def take_stock(self) -> None:
        """Works out what stays the same for a whole trick."""
        self.rates = rates_in(self.climate())
        if self.secret_bids:
            self.keen = (1 << self.players) - 1
            return
        keen = wanted = 0
        for seat, need in enumerate(self.needs):
            if need > 0:
                keen |= 1 << seat
                wanted += need
        self.keen = keen
        self.mood = _UNDERBID if wanted < self.left else _OVERBID if wanted > self.left else _EVEN

    def expectation(self, seat: int) -> float:
        return tricks_expected(terms_of(self.hands[seat], self.live, self.trump, self.left), self.rates)

    def described_bids(self) -> dict[int, tuple[Features, int]]:
        """The next bidder's sensible and legal bids, each with its row and column of the scorecard."""
        hand, place = self.hands[self.bidder], len(self.bids)
        expected = min(max(self.expectation(self.bidder), 0), self.size)
        whole = int(expected)
        excess = sum(self.bids) - place * (self.size - expected) / (self.players - 1) if self.open_bids else 0
        features = (
            self.players,
            place,
            _SIZES[self.size],
            step(whole, 5),
            step((expected - whole) * 12, 12),
            step(5.5 + excess * 2, 11),
            step(hand[WIZARDS].bit_count(), 3),
            step(hand[JESTERS].bit_count(), 3),
        )
        barred = self.barred_bid
        bids = enumerate(range(whole - _BIDS_BELOW, whole - _BIDS_BELOW + _BID_LAYOUT.columns))
        return {bid: (features, column) for column, bid in bids if 0 <= bid <= self.size and bid != barred}

    def best_bid(self) -> int:
        bids = self.described_bids()
        return max(bids, key=lambda bid: BID_SCORES.row(bids[bid][0])[bids[bid][1]])

    def bid(self, tricks: int) -> None:
        self.needs[self.bidder] += tricks
        self.bids.append(tricks)
        if len(self.bids) == self.players:
            self.take_stock()

    def finish_calls(self) -> None:
        while len(self.bids) < self.players:
            self.bid(self.best_bid())

    def choices(self, groups: list[int]) -> list[Choice]:
        seat, left, led, trump, waiting = self.seat, self.left, self.led, self.trump, self.waiting
        hand, live, need = self.hands[seat], self.live, self.needs[seat]
        pressure = _LEVEL_PRESSURE
        if need <= 0:
            need = _NEEDS_NONE
        elif need >= left:
            need = _NEEDS_ALL
        else:
            pressure = step(5.5 + (need - tricks_expected(terms_of(hand, live, trump, left), self.rates)) * 3.5, 11)
            if need > 3:
                need = 3
        players, behind, stage = self.players, waiting.bit_count(), STAGES[left]
        mood = _NOBODY_KEEN if waiting and not waiting & self.keen else self.mood
        choices: list[Choice] = []
        for group in groups:
            own = hand[group]
            if group >= JESTERS:
                kind = _JESTER if group == JESTERS else _LATE_WIZARD if self.best_group == WIZARDS else _WIZARD
                cards: tuple[tuple[int, int], ...] = ((own & -own, 0),)
                length, rivals = own.bit_count(), 0
            else:
                cards, length, rivals, _, _ = holding(own, live[group])
                if group == trump:
                    if led == OPEN:
                        kind = _LEAD_TRUMP
                    elif led == trump or led < 0:
                        kind = _FOLLOW_TRUMP
                    else:
                        kind = _RUFF_BEFORE_VOID if self.void_seats[led] & waiting else _RUFF
                elif led != group and led != OPEN:
                    kind = _DISCARD
                elif trump == NO_TRUMP or not live[trump] & ~hand[trump]:
                    kind = _PLAIN_WITHOUT_TRUMP
                elif self.void_seats[group] & waiting:
                    kind = _PLAIN_BEFORE_VOID
                else:
                    kind = _LEAD if led == OPEN else _FOLLOW
            features = (players, behind, stage, need, pressure, mood, kind, length if length < 3 else 3, rivals)
            choices.append((features, group, cards))
        return choices

    def settle_trick(self) -> None:
        self.needs[self.winner] -= 1
        if self.left > 1:
            self.take_stock()

    def scores(self) -> list[int]:
        bids = self.bids[-self.first_bidder :] + self.bids[: -self.first_bidder]
        return [score(bid, bid - need) for bid, need in zip(bids, self.needs, strict=True)]
