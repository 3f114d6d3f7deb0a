"""The seals: where they lie, who may take which, and which fit a trick."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from wizard_game.core.cards import Suit
from wizard_game.core.errors import IllegalMoveError
from wizard_game.core.language import tr
from wizard_game.core.tricks import Trick


class Seal(StrEnum):
    RED = "R"
    YELLOW = "Y"
    GREEN = "G"
    BLUE = "B"
    PURPLE = "P"
    WHITE = "white"
    BLACK = "black"

    @property
    def label(self) -> str:
        others = {Seal.WHITE: tr("White"), Seal.BLACK: tr("Black")}
        return others.get(self) or Suit(self).label


COLOURED = tuple(Seal(suit) for suit in Suit)
SUPPLY = dict.fromkeys(COLOURED, 3) | {Seal.RED: 5, Seal.WHITE: 4, Seal.BLACK: 6}
_ORDER = {seal: index for index, seal in enumerate(Seal)}


class Claim(NamedTuple):
    """One seal of a prediction, from the pool or from an opponent."""

    seal: Seal
    victim: int | None = None

    def __str__(self) -> str:
        return str(self.seal) if self.victim is None else f"{self.seal}@{self.victim}"


class Transfer(NamedTuple):
    """A seal on its way between seats, where None is the pool."""

    seal: Seal
    source: int | None
    target: int | None


def in_taking_order(claims: Iterable[Claim]) -> tuple[Claim, ...]:
    """Sorts the claims so that the pool is emptied before anyone is robbed."""
    return tuple(sorted(claims, key=lambda claim: (claim.victim is not None, _ORDER[claim.seal], claim.victim)))


class SealTable(NamedTuple):
    """Where all 27 seals lie. Each pile is sorted."""

    pool: tuple[Seal, ...]
    held: tuple[tuple[Seal, ...], ...]

    @classmethod
    def fresh(cls, players: int) -> "SealTable":
        return cls(tuple(seal for seal in Seal for _ in range(SUPPLY[seal])), ((),) * players)

    def pile(self, seat: int | None) -> tuple[Seal, ...]:
        return self.pool if seat is None else self.held[seat]

    def after(self, transfer: Transfer) -> "SealTable":
        def changed(seat: int | None) -> tuple[Seal, ...]:
            pile = list(self.pile(seat))
            if seat == transfer.source:
                pile.remove(transfer.seal)
            if seat == transfer.target:
                pile.append(transfer.seal)
            return tuple(sorted(pile, key=_ORDER.__getitem__))

        return SealTable(changed(None), tuple(map(changed, range(len(self.held)))))

    def victims(self, seat: int, seal: Seal) -> tuple[int, ...]:
        """The opponents from whom the seat may now take this colour."""
        if seal in self.pool or Seal.WHITE not in self.pool:
            return ()
        return tuple(other for other, pile in enumerate(self.held) if other != seat and seal in pile)

    def transfers_for(self, seat: int, claim: Claim) -> tuple[Transfer, ...]:
        """What moves when the seat makes this claim. Raises IllegalMoveError if it may not."""
        seal, victim = claim
        if seal not in COLOURED:
            raise IllegalMoveError(tr("white and black seals cannot be taken"))
        if victim is None and seal in self.pool:
            return (Transfer(seal, None, seat),)
        if victim in self.victims(seat, seal):
            return Transfer(seal, victim, seat), Transfer(Seal.WHITE, None, victim)
        raise IllegalMoveError(self._refusal(seat, claim))

    def after_claims(self, seat: int, claims: Iterable[Claim]) -> "SealTable":
        table = self
        for claim in in_taking_order(claims):
            for transfer in table.transfers_for(seat, claim):
                table = table.after(transfer)
        return table

    def fitting(self, trick: Trick) -> tuple[Seal, ...]:
        """The kinds of seal that the trick's winner could return: the colour led, red if it won, and white."""
        fits = (trick.suit, trick.winning_card.suit, Seal.WHITE)
        return tuple(dict.fromkeys(seal for seal in self.held[trick.winner] if seal in fits))

    def _refusal(self, seat: int, claim: Claim) -> str:
        seal, victim = claim
        if victim is not None and seal in self.pool:
            return tr("the pool still has {colour}, so it cannot be taken from an opponent", colour=seal.label)
        if victim == seat:
            return tr("a player cannot take a seal from themselves")
        if Seal.WHITE not in self.pool:
            return tr("the pool has no more {colour}, and no white seal to give an opponent for it", colour=seal.label)
        if victim is None:
            return tr("the pool has no more {colour}", colour=seal.label)
        return tr("seat {seat} holds no {colour} seal", seat=victim, colour=seal.label)


def counted(seals: Iterable[Seal]) -> str:
    return ", ".join(f"{count} {seal.label}" for seal, count in Counter(seals).items()) or tr("none")
