"""Imagines where the unseen cards lie, favouring the deals that explain what the other seats have done."""

import math
import random
from collections import deque
from collections.abc import Sequence
from itertools import cycle, islice
from typing import NamedTuple

VOID = -9.0
"""The evidence against a card in a suit that the seat has failed to follow. No deal with one is ever given out, but
shuffling may pass through one, since some deals cannot be reached from others by lawful swaps alone."""

_SETTLING_SWEEPS = 6
_PATIENCE = 20
"""How many more unlawful deals than lawful ones a sampler throws away, before it lets no call outweigh a void."""
_OUT_OF_THE_QUESTION = -1e9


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

    def told(self, evidence: Sequence[float]) -> "Holder":
        """Nothing short of a void rules a card out."""
        pairs = zip(self.evidence, evidence, strict=True)
        return self._replace(evidence=[VOID if old == VOID else max(old + new, VOID / 2) for old, new in pairs])


class TrickChance(NamedTuple):
    """The tricks that a card is worth, and the account of a promise that they count towards."""

    account: int
    tricks: float


class DealSampler:
    """A Metropolis chain over deals: it offers to swap two cards, and accepts by how much likelier the deal gets."""

    def __init__(self, trick_chances: Sequence[TrickChance], holders: Sequence[Holder], rng: random.Random) -> None:
        """`trick_chances` has an entry for each unseen card. The last holder is the stock."""
        self._in_hands = sum(holder.size for holder in holders[:-1])
        self._cards = sorted(range(len(trick_chances)), key=lambda _: rng.random())
        self._owners = [owner for owner, holder in enumerate(holders) for _ in range(holder.size)]
        self._evidence = [holder.evidence for holder in holders]
        self._trick_chances = trick_chances
        self._random = rng.random
        accounts = 1 + max((trick_chance.account for trick_chance in trick_chances), default=0)
        self._firmness = [0.5 / holder.promise.doubt**2 if holder.promise else 0.0 for holder in holders]
        self._owed = [list(holder.promise.tricks) if holder.promise else [0.0] * accounts for holder in holders]
        self._deal = bytearray(len(trick_chances))
        self._faults = 0
        self._patience = _PATIENCE
        for card, owner in zip(self._cards, self._owners, strict=True):
            self._deal[card] = owner
            self._owed[owner][trick_chances[card].account] -= trick_chances[card].tricks
            self._faults += self._evidence[owner][card] == VOID
        self._places = cycle(range(self._in_hands))
        self._shuffle(_SETTLING_SWEEPS * self._in_hands)

    def deals(self, count: int, sweeps: float) -> list[bytes]:
        """Each names the holder of every unseen card. One sweep between deals makes them nearly independent."""
        deals: list[bytes] = []
        while len(deals) < count:
            self._shuffle(math.ceil(sweeps * self._in_hands))
            self._patience += -1 if self._faults else 1
            if self._patience < 0:
                self._enforce_voids()
            if not self._faults:
                deals.append(bytes(self._deal))
        return deals

    def _enforce_voids(self) -> None:
        """A call is only a hint, and a void is a fact. Mends the deal, and lets no later swap break it again."""
        for place in range(len(self._cards)):
            if self._evidence[self._owners[place]][self._cards[place]] == VOID:
                for other in self._way_round(place):
                    self._swap(place, other)
        self._evidence = [[_OUT_OF_THE_QUESTION if odds == VOID else odds for odds in row] for row in self._evidence]
        self._faults = 0

    def _way_round(self, start: int) -> list[int]:
        """Places such that each may take the card of the one before, and `start` the card of the last."""
        cards, owners, evidence = self._cards, self._owners, self._evidence
        ways, reached = deque([[start]]), {owners[start]}
        while ways:
            way = ways.popleft()
            takers = {owner for owner, odds in enumerate(evidence) if odds[cards[way[-1]]] != VOID}
            if owners[start] in takers:
                return way[1:]
            ways.extend([*way, place] for place, owner in enumerate(owners) if owner in takers - reached)
            reached |= takers
        raise ValueError("no deal fits the voids that have been shown")

    def _swap(self, here: int, there: int) -> None:
        for place, other in ((here, there), (there, here)):
            account, tricks = self._trick_chances[self._cards[place]]
            self._owed[self._owners[place]][account] += tricks
            self._owed[self._owners[other]][account] -= tricks
            self._deal[self._cards[place]] = self._owners[other]
        self._cards[here], self._cards[there] = self._cards[there], self._cards[here]

    def _shuffle(self, swaps: int) -> None:
        cards, owners, trick_chances, chance, deal = (
            self._cards,
            self._owners,
            self._trick_chances,
            self._random,
            self._deal,
        )
        evidence, firmness, owed, count = self._evidence, self._firmness, self._owed, len(deal)
        for here in islice(self._places, swaps):
            there = int(chance() * count)
            giver, taker = owners[here], owners[there]
            if giver == taker:
                continue
            given, taken = cards[here], cards[there]
            (out, lost), (back, won) = trick_chances[given], trick_chances[taken]
            if out == back:
                lost, won = lost - won, 0.0
            giver_owes, taker_owes = owed[giver], owed[taker]
            giver_odds, taker_odds = evidence[giver], evidence[taker]
            gain = (
                (giver_odds[taken] - giver_odds[given] + taker_odds[given] - taker_odds[taken])
                - firmness[giver] * (lost * (lost + 2 * giver_owes[out]) + won * (won - 2 * giver_owes[back]))
                - firmness[taker] * (lost * (lost - 2 * taker_owes[out]) + won * (won + 2 * taker_owes[back]))
            )
            if gain >= 0 or chance() < math.exp(gain):
                cards[here], cards[there] = taken, given
                deal[taken], deal[given] = giver, taker
                giver_owes[out] += lost
                giver_owes[back] -= won
                taker_owes[out] -= lost
                taker_owes[back] += won
                self._faults += (giver_odds[taken] == VOID) + (taker_odds[given] == VOID)
                self._faults -= (giver_odds[given] == VOID) + (taker_odds[taken] == VOID)
