"""Wizard Extreme's moves by rule of thumb."""

from collections.abc import Sequence
from functools import cached_property

from wizard_game.bots.extreme.round import COLOURS, POOL, SEALS
from wizard_game.bots.extreme.simulator import ExtremeSimulator, terms_for
from wizard_game.bots.lanes import YES
from wizard_game.bots.policy.prior import Prior, Traits
from wizard_game.bots.simulation.packed.card_features import card_ratings
from wizard_game.core.moves import Move
from wizard_game.games.extreme.moves import Pay, Predict, TakeBlackWizard
from wizard_game.games.extreme.seals import Claim, Seal
from wizard_game.games.extreme.view import ExtremeView

_PREDICTIONS = 8
_OTHER_VICTIM = 0.05
"""The points by which robbing someone other than the usual victim is rated lower."""


def _counts_of(call: Predict) -> list[int]:
    return [sum(claim.seal is SEALS[colour] for claim in call.claims) for colour in COLOURS]


class ExtremePrior(Prior[ExtremeView]):
    def __init__(self, simulator: ExtremeSimulator) -> None:
        super().__init__(simulator.knowledge)
        self._simulator = simulator

    def rated_cards(self) -> dict[Move, float]:
        return card_ratings(self._simulator.present, self.view.legal or (), self._simulator.tuning.stake)

    def rated_calls(self) -> dict[Move, float]:
        if self.view.decision is Pay:
            return self._rated_payments()
        rated = self._rated_predictions()
        if self.view.black_wizard is None and not self.view.is_barred(self.seat):
            black = self._simulator.present.ratings()
            rated[TakeBlackWizard()] = black[YES] - black[0]
        return rated

    def lasting_cost(self, move: Move) -> float:
        return terms_for(self.view, self.seat).lasting_cost if isinstance(move, TakeBlackWizard) else 0

    def neighbours(self, move: Move) -> list[Move]:
        """A seal more or fewer, of any colour."""
        if not isinstance(move, Predict):
            return []
        counts = _counts_of(move)
        victim = next((claim.victim for claim in move.claims if claim.victim is not None), None)
        nearby = (
            self._prediction([count + step * (colour == changed) for colour, count in enumerate(counts)], victim)
            for changed in COLOURS
            for step in (-1, 1)
        )
        return [call for call in dict.fromkeys(nearby) if _counts_of(call) != counts]

    def call_traits(self, call: Move) -> Traits:
        if not isinstance(call, Predict):
            return Traits(black_wizard=isinstance(call, TakeBlackWizard))
        robbed = sum(claim.victim is not None for claim in call.claims)
        return Traits(tricks=len(call.claims) - sum(self._favourite), spoils=robbed)

    @property
    def needs_tricks(self) -> bool:
        return any(seal is not Seal.BLACK for seal in self.view.seals.held[self.seat])

    def wants_trick(self, seat: int) -> bool | None:
        return None if seat == self.view.black_wizard else bool(self.view.seals.fitting(self.view.trick))

    def _rated_payments(self) -> dict[Move, float]:
        packed, trick = self._simulator.present.repeated(1), self.view.tricks[-1]
        packed.settle_trick(self.knowledge.codes.suits.index(trick.suit), self.knowledge.played[self.seat][-1])
        return {Pay(SEALS[answer - 1]): points for answer, points in packed.ratings().items()}

    @cached_property
    def _rated_counts(self) -> list[dict[int, float]]:
        """By colour: each number of seals that could be had, and its rating."""
        packed, rated = self._simulator.present.repeated(1), []
        for colour in COLOURS:
            packed.colour = colour
            rated.append(packed.ratings())
        return rated

    @cached_property
    def _favourite(self) -> list[int]:
        return [max(ratings, key=ratings.__getitem__) for ratings in self._rated_counts]

    def _rated_predictions(self) -> dict[Move, float]:
        """The favourite, and its nearest rivals: a seal more, a seal fewer, or one of another colour."""
        rows, best = self._rated_counts, self._favourite
        rivals = {}
        for more in (None, *COLOURS):
            for fewer in (None, *COLOURS):
                counts = tuple(count + (colour == more) - (colour == fewer) for colour, count in enumerate(best))
                if all(count in row for row, count in zip(rows, counts, strict=True)):
                    rivals[counts] = sum(row[n] - row[usual] for row, n, usual in zip(rows, counts, best, strict=True))
        rated: dict[Move, float] = {}
        for counts in sorted(rivals, key=lambda counts: -rivals[counts])[:_PREDICTIONS]:
            rated.setdefault(self._prediction(counts, None), rivals[counts])
        if any(count > self._simulator.present.marks[POOL + colour] for colour, count in enumerate(best)):
            for victim in range(self.view.players):
                rated.setdefault(self._prediction(best, victim), -_OTHER_VICTIM)
        return {call: rated[call] for call in sorted(rated, key=lambda call: -rated[call])[:_PREDICTIONS]}

    def _prediction(self, counts: Sequence[int], first_victim: int | None) -> Predict:
        """As many of these seals as can be had."""
        seals, claims = self.view.seals, list[Claim]()
        wanted = [seal for seal, count in zip(SEALS, counts, strict=False) for _ in range(count)]
        for seal in wanted[: self.view.hand_size]:
            # A white seal fits any trick, so it is least help to the seat that expects the fewest.
            victims = sorted(
                seals.victims(self.seat, seal), key=lambda seat: (seat != first_victim, len(seals.held[seat]))
            )
            if victims or seal in seals.pool:
                claims.append(Claim(seal, victims[0] if victims else None))
                seals = seals.after_claims(self.seat, claims[-1:])
        return Predict(tuple(claims))
