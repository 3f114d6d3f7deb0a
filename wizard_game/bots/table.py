"""A round reduced to small integers, which can be copied and played to its end very quickly."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Self

from wizard_game.bots.holdings import HEIGHTS
from wizard_game.bots.pack import OPEN, Hand, Pack, Slot
from wizard_game.bots.scorecard import Features, Scorecard

Choice = tuple[Features, int, tuple[tuple[int, int], ...]]
"""A playable group: its features, its number, and the bit and height of each card."""

STAGES = (0, 0, 0, 1, 2, 2, 3, 3, 3, *[4] * 12)
"""By cards left in hand: the feature that says how far the round has to go."""

_LOWEST_SCORE = -(1 << 31)


class Table(ABC):
    """A seat's choice rests on its own hand and on what has been shown, so the other hands may be left empty."""

    card_scores: ClassVar[Scorecard]
    """Has a column for each height of a card that loses the trick so far, then for each height that takes it."""

    def __init__(self, pack: Pack, players: int, left: int, leader: int, trump: int) -> None:
        self.pack = pack
        self.players = players
        self.left = left
        """Tricks to go, the one in play included."""
        self.trump = trump
        self.hands: list[Hand] = [[0 for _ in pack.groups] for _ in range(players)]
        self.live = list(pack.full)
        """The cards that have not been shown."""
        self.void_seats = [0 for _ in pack.groups]
        """By group, a mask of the seats that have failed to follow it."""
        self.seat = self.winner = leader
        self.waiting = (1 << players) - 1 ^ 1 << leader
        """A mask of the seats that play to this trick after the one to move."""
        self.led = OPEN
        self.best_group = OPEN
        self.beaters: Sequence[int] = pack.full

    @abstractmethod
    def choices(self, groups: list[int]) -> list[Choice]: ...

    @abstractmethod
    def settle_trick(self) -> None:
        """Whatever follows from `winner` taking the trick."""

    @abstractmethod
    def finish_calls(self) -> None:
        """The seats that have yet to bid or predict do so, by rule of thumb."""

    @abstractmethod
    def scores(self) -> list[int]: ...

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        for name, value in vars(self).items():
            setattr(twin, name, value)
        twin.hands = [hand[:] for hand in self.hands]
        twin.live = self.live[:]
        twin.void_seats = self.void_seats[:]
        return twin

    def playable_groups(self) -> list[int]:
        hand, led = self.hands[self.seat], self.led
        groups = []
        for group in self.pack.following[led] if led >= 0 and hand[led] else self.pack.groups:
            if hand[group]:
                groups.append(group)
        return groups

    def described_cards(self) -> dict[Slot, tuple[Features, int]]:
        """Each playable card's row and column of the scorecard."""
        return {
            (group, bit): (features, height + HEIGHTS if bit & self.beaters[group] else height)
            for features, group, cards in self.choices(self.playable_groups())
            for bit, height in cards
        }

    def best_card(self) -> Slot:
        """The best of `described_cards`. Nearly all thinking time is spent below here, so it builds nothing."""
        groups = self.playable_groups()
        best_group = groups[0]
        best_bit = self.hands[self.seat][best_group]
        if len(groups) == 1 and not best_bit & (best_bit - 1):
            return best_group, best_bit
        row_for, top = self.card_scores.row, _LOWEST_SCORE
        for features, group, cards in self.choices(groups):
            row, beaters = row_for(features), self.beaters[group]
            for bit, height in cards:
                score = row[height + HEIGHTS if bit & beaters else height]
                if score > top:
                    top, best_group, best_bit = score, group, bit
        return best_group, best_bit

    def play(self, group: int, bit: int) -> None:
        seat, led, pack = self.seat, self.led, self.pack
        self.hands[seat][group] ^= bit
        self.live[group] ^= bit
        if led == OPEN:
            self.led = pack.sets[group]
        elif group != led and led >= 0 and group not in pack.following[led]:
            self.void_seats[led] |= 1 << seat
        if bit & self.beaters[group]:
            self.winner, self.best_group = seat, group
            self.beaters = pack.beaters[self.trump][group][bit]
        if self.waiting:
            self.seat = seat = (seat + 1) % self.players
            self.waiting ^= 1 << seat
            return
        self.left -= 1
        self.settle_trick()
        self.seat = self.winner
        self.waiting = (1 << self.players) - 1 ^ 1 << self.winner
        self.led = self.best_group = OPEN
        self.beaters = pack.full

    def play_out(self) -> list[int]:
        """Plays the round to its end by rule of thumb, and returns its scores."""
        self.finish_calls()
        while self.left:
            group, bit = self.best_card()
            self.play(group, bit)
        return self.scores()
