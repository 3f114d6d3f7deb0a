"""Imagines where the unseen cards lie, favouring the deals that explain what the other seats have done."""

import math
import random
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from wizard_game.bots.pack import Hand, Slot

VOID = -9.0
"""The evidence against a card in a suit that the seat has failed to follow. No deal with one is ever given out, but
shuffling may pass through one, since some deals cannot be reached from others by lawful swaps alone."""

_SETTLING_SWEEPS = 6


class Promise(NamedTuple):
    """What a seat's bid or seals say of its unseen cards: the tricks that they are worth, by account."""

    tricks: Sequence[float]
    doubt: float
    """The standard deviation, in tricks."""


class Holder(NamedTuple):
    """An unseen hand, or the stock."""

    size: int
    evidence: Sequence[float]
    """By unseen card: the log of the odds that it lies here, up to a constant."""
    promise: Promise | None = None


class Worth(NamedTuple):
    """The tricks that a card is worth, and the account of a promise that they count towards."""

    account: int
    tricks: float


def imagined_hands(
    unseen: Sequence[Slot], worths: Sequence[Worth], holders: Mapping[int, Holder], groups: int, rng: random.Random
) -> Iterator[dict[int, Hand]]:
    """Endless deals of the unseen cards, by seat. What no seat holds is in the stock."""
    in_hands = sum(holder.size for holder in holders.values())
    shuffler = _Shuffler(worths, [*holders.values(), Holder(len(unseen) - in_hands, [0.0] * len(unseen))], rng)
    for _ in range(_SETTLING_SWEEPS):
        shuffler.sweep(in_hands)
    while True:
        shuffler.sweep(in_hands)
        hands = [[0] * groups for _ in holders]
        for card, owner in zip(shuffler.cards[:in_hands], shuffler.owners, strict=False):
            if shuffler.evidence[owner][card] == VOID:
                break
            group, bit = unseen[card]
            hands[owner][group] |= bit
        else:
            yield dict(zip(holders, hands, strict=True))


class _Shuffler:
    """A Metropolis chain over deals: it offers to swap two cards, and accepts by how much likelier the deal gets."""

    def __init__(self, worths: Sequence[Worth], holders: Sequence[Holder], rng: random.Random) -> None:
        self.cards = sorted(range(len(worths)), key=lambda _: rng.random())
        self.owners = [owner for owner, holder in enumerate(holders) for _ in range(holder.size)]
        self.evidence = [holder.evidence for holder in holders]
        self._worths = worths
        self._random = rng.random
        accounts = 1 + max((worth.account for worth in worths), default=0)
        self._firmness = [0.5 / holder.promise.doubt**2 if holder.promise else 0.0 for holder in holders]
        self._owed = [list(holder.promise.tricks) if holder.promise else [0.0] * accounts for holder in holders]
        for card, owner in zip(self.cards, self.owners, strict=True):
            self._owed[owner][worths[card].account] -= worths[card].tricks

    def sweep(self, places: int) -> None:
        cards, owners, worths, chance = self.cards, self.owners, self._worths, self._random
        evidence, firmness, owed, count = self.evidence, self._firmness, self._owed, len(self.cards)
        for here in range(places):
            there = int(chance() * count)
            giver, taker = owners[here], owners[there]
            if giver == taker:
                continue
            given, taken = cards[here], cards[there]
            (out, lost), (back, won) = worths[given], worths[taken]
            if out == back:
                lost, won = lost - won, 0.0
            giver_owes, taker_owes = owed[giver], owed[taker]
            gain = (
                (evidence[giver][taken] - evidence[giver][given] + evidence[taker][given] - evidence[taker][taken])
                - firmness[giver] * (lost * (lost + 2 * giver_owes[out]) + won * (won - 2 * giver_owes[back]))
                - firmness[taker] * (lost * (lost - 2 * taker_owes[out]) + won * (won + 2 * taker_owes[back]))
            )
            if gain >= 0 or chance() < math.exp(gain):
                cards[here], cards[there] = taken, given
                giver_owes[out] += lost
                giver_owes[back] -= won
                taker_owes[out] -= lost
                taker_owes[back] += won
