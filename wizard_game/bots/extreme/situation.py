"""A Wizard Extreme view in the bots' terms."""

from collections.abc import Sequence

from wizard_game.bots.dealer import Promise, Worth
from wizard_game.bots.extreme.table import COLOURS, NOBODY, SEAL_SCORES, SEALS, ExtremeTable, strength
from wizard_game.bots.holdings import SURE, holding
from wizard_game.bots.pack import OPEN, Slot
from wizard_game.bots.scorecard import POINT
from wizard_game.bots.situation import Situation, Traits
from wizard_game.core.moves import Move
from wizard_game.games.extreme.moves import Pay, Predict, Predicted, TakeBlackWizard
from wizard_game.games.extreme.seals import Claim, Seal
from wizard_game.games.extreme.view import ExtremeView

_PREDICTIONS = 7
_OTHER_VICTIM = 0.05
"""The points by which robbing someone else than the usual victim is rated lower."""


def _counts(pile: Sequence[Seal]) -> list[int]:
    return [pile.count(seal) for seal in SEALS]


class ExtremeSituation(Situation[ExtremeView, ExtremeTable]):
    stake = 1

    def __init__(self, view: ExtremeView) -> None:
        self._claims = {event.seat: event.claims for event in view.log if isinstance(event, Predicted)}
        super().__init__(view)
        # The replay paid for each trick by rule of thumb, and the seats may have chosen otherwise.
        self.table.pool, self.table.seals = _counts(view.seals.pool), list(map(_counts, view.seals.held))

    def opening_table(self) -> ExtremeTable:
        view = self.view
        table = ExtremeTable(self.pack, view.rules, view.hand_size, (*view.tricks, view.trick)[0].leader)
        table.black_wizard = NOBODY if view.black_wizard is None else view.black_wizard
        table.to_predict = (*self._claims, *view.to_predict)
        for claims in self._claims.values():
            self.make_call(table, Predict(claims))
        return table

    def rated_calls(self) -> dict[Move, float]:
        if self.view.decision is Pay:
            payments = (call for call in self.view.legal or () if isinstance(call, Pay))
            return {call: self.table.payment_appeal(SEALS.index(call.seal)) for call in payments}
        rated = self._rated_predictions()
        if self.view.black_wizard is None:
            rated[TakeBlackWizard()] = self.table.black_wizard_appeal() / POINT
        return rated

    def make_call(self, table: ExtremeTable, call: Move) -> None:
        match call:
            case Pay(seal):
                table.pay(self.seat, SEALS.index(seal))
            case TakeBlackWizard():
                table.take_black_wizard()
            case Predict(claims):
                table.predict([(SEALS.index(seal), NOBODY if victim is None else victim) for seal, victim in claims])

    def call_traits(self, call: Move) -> Traits:
        if not isinstance(call, Predict):
            return Traits(black_wizard=isinstance(call, TakeBlackWizard))
        usual = len(self.table.claims_for(self.table.best_counts()))
        robbed = sum(claim.victim is not None for claim in call.claims)
        return Traits(tricks=len(call.claims) - usual, spoils=robbed)

    def wants_trick(self, seat: int) -> bool | None:
        return None if seat == self.table.black_wizard else self.table.led == OPEN or bool(self.table.fitting(seat))

    def worth(self, slot: Slot) -> Worth:
        colour, bit = slot
        return Worth(colour, strength(colour, holding(bit, self.pack.full[colour])) / SURE)

    def promise(self, seat: int) -> Promise | None:
        if seat not in self._claims:
            return None
        counts = _counts([claim.seal for claim in self._claims[seat]])
        return Promise([counts[colour] for colour in COLOURS], 0.65)

    def is_perfect(self, score: int) -> bool:
        return score == 0

    def swing(self, hand_size: int) -> float:
        return 2.6

    def _rated_predictions(self) -> dict[Move, float]:
        """The favourite, and its nearest rivals: a seal more, a seal fewer, or one of another colour."""
        table, best = self.table, self.table.best_counts()
        rows = [SEAL_SCORES.row(features) for features in table.seal_features()]
        rivals = [
            [count + (colour == more) - (colour == fewer) for colour, count in enumerate(best)]
            for more in (NOBODY, *COLOURS)
            for fewer in (NOBODY, *COLOURS)
        ]
        rated: dict[Move, float] = {}
        for counts in rivals:
            if all(
                0 <= count <= table.most_seals(colour) and count < len(rows[0]) for colour, count in enumerate(counts)
            ):
                points = sum(row[count] - row[usual] for row, count, usual in zip(rows, counts, best, strict=True))
                rated.setdefault(self._prediction(counts, NOBODY), points / POINT)
        for victim in range(table.players):
            rated.setdefault(self._prediction(best, victim), -_OTHER_VICTIM)
        return {call: rated[call] for call in sorted(rated, key=lambda call: -rated[call])[:_PREDICTIONS]}

    def _prediction(self, counts: Sequence[int], first_victim: int) -> Predict:
        claims = self.table.claims_for(counts, first_victim)
        return Predict(tuple(Claim(SEALS[colour], None if victim == NOBODY else victim) for colour, victim in claims))
