"""A Wizard Extreme view in the bots' terms."""

from collections.abc import Sequence
from functools import cached_property

from wizard_game.bots.dealer import Promise, Worth
from wizard_game.bots.extreme.scorecards import WORTH_SCORES
from wizard_game.bots.extreme.table import COLOURS, HELD, IS_BLACK_WIZARD, POOL, SEALS, ExtremeTable
from wizard_game.bots.flaws import Flaws
from wizard_game.bots.lanes import YES, Column
from wizard_game.bots.pack import group_of, pack_of
from wizard_game.bots.situation import Situation, Traits, blocks
from wizard_game.bots.table import SEAT
from wizard_game.bots.worths import worth_of
from wizard_game.core.moves import Move
from wizard_game.core.result import RoundResult
from wizard_game.core.variant import Variant
from wizard_game.games.extreme.moves import Pay, Predict, Predicted, TakeBlackWizard
from wizard_game.games.extreme.seals import Claim, Seal, SealTable, Transfer
from wizard_game.games.extreme.variant import ExtremeVariant
from wizard_game.games.extreme.view import ExtremeResult, ExtremeView

_SEAL_DOUBT = 0.6
_PREDICTIONS = 8
_OTHER_VICTIM = 0.05
"""The points by which robbing someone other than the usual victim is rated lower."""


def _lay_out(table: ExtremeTable, layouts: Sequence[SealTable], leader: int) -> None:
    """Puts each layout of the seals in its own block of lanes."""

    def counts(seat: int | None) -> list[Column]:
        return [blocks([layout.pile(seat).count(seal) for layout in layouts], table) for seal in SEALS]

    table.marks[POOL : POOL + len(SEALS)] = counts(None)
    for place, tallies in enumerate(table.tallies):
        tallies[HELD : HELD + len(SEALS)] = counts((leader + place) % table.players)


def _table_without_cards(
    rules: ExtremeVariant, leader: int, seals: SealTable, black_wizard: int | None
) -> ExtremeTable:
    table = ExtremeTable(pack_of(rules.deck), rules, leader)
    table.to_predict = ()
    _lay_out(table, [seals], leader)
    for tallies in table.tallies:
        tallies[IS_BLACK_WIZARD] = YES * (tallies[SEAT] == black_wizard)
    return table


def _counts_of(call: Predict) -> list[int]:
    return [sum(claim.seal is SEALS[colour] for claim in call.claims) for colour in COLOURS]


class ExtremeSituation(Situation[ExtremeView, ExtremeTable]):
    stake = 1
    flaw_units = Flaws(calls=0.8, suits=1.1, impulse=0.11)
    work_unit = 1.4
    leaders_zeal = 0.25

    def bare_table(self) -> ExtremeTable:
        return self._table_led_by(self.view.trick.leader, self.view.seals)

    def opening_table(self) -> ExtremeTable:
        seals = SealTable.fresh(self.view.players)
        for seat, claims in self._claims.items():
            seals = seals.after_claims(seat, claims)
        return self._table_led_by((*self.view.tricks, self.view.trick)[0].leader, seals)

    @classmethod
    def opening_of(cls, rules: Variant, result: RoundResult) -> ExtremeTable:
        assert isinstance(rules, ExtremeVariant) and isinstance(result, ExtremeResult) and result.predicted
        return _table_without_cards(rules, result.tricks[0].leader, result.predicted, result.black_wizard)

    def rated_calls(self) -> dict[Move, float]:
        if self.view.decision is Pay:
            return self._rated_payments()
        rated = self._rated_predictions()
        if self.view.black_wizard is None:
            black = self.table.ratings()
            rated[TakeBlackWizard()] = black[YES] - black[0]
        return rated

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

    def make_calls(self, table: ExtremeTable, calls: Sequence[Move]) -> None:
        _lay_out(table, list(map(self._seals_after, calls)), self.view.trick.leader)
        if table.to_predict:
            is_taken = blocks([YES * isinstance(call, TakeBlackWizard) for call in calls], table)
            table.tallies[table.mover][IS_BLACK_WIZARD] = is_taken
            table.to_predict = table.to_predict[1:]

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

    def worth(self, code: int) -> Worth:
        return Worth(group_of(code), worth_of(WORTH_SCORES, self.opening, code))

    def promise(self, seat: int) -> Promise | None:
        if seat not in self._claims:
            return None
        taken = [claim.seal for claim in self._claims[seat]]
        return Promise([taken.count(SEALS[colour]) for colour in COLOURS], _SEAL_DOUBT)

    def is_perfect(self, score: int) -> bool:
        return score == 0

    def swing(self, hand_size: int) -> float:
        return 2.6

    @cached_property
    def _claims(self) -> dict[int, tuple[Claim, ...]]:
        return {event.seat: event.claims for event in self.view.log if isinstance(event, Predicted)}

    def _table_led_by(self, leader: int, seals: SealTable) -> ExtremeTable:
        table = _table_without_cards(self.view.rules, leader, seals, self.view.black_wizard)
        table.to_predict = tuple(map(self.place_of, self.view.to_predict))
        return table

    def _seals_after(self, call: Move) -> SealTable:
        seals = self.view.seals
        if isinstance(call, Pay):
            return seals.after(Transfer(call.seal, self.seat, None))
        return seals.after_claims(self.seat, call.claims) if isinstance(call, Predict) else seals

    def _rated_payments(self) -> dict[Move, float]:
        table, trick = self.table.repeated(1), self.view.tricks[-1]
        table.settle_trick(self.pack.suits.index(trick.suit), self.played[self.seat][-1])
        return {Pay(SEALS[answer - 1]): points for answer, points in table.ratings().items()}

    @cached_property
    def _rated_counts(self) -> list[dict[int, float]]:
        """By colour: each number of seals that could be had, and its rating."""
        table, rated = self.table.repeated(1), []
        for colour in COLOURS:
            table.colour = colour
            rated.append(table.ratings())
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
        if any(count > self.table.marks[POOL + colour] for colour, count in enumerate(best)):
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
