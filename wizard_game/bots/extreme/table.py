"""A round of Wizard Extreme at play-out speed, and how its seals and cards look to the scorecards."""

from collections.abc import Sequence
from functools import cache
from typing import Self

from wizard_game.bots.holdings import HEIGHTS, SURE, Holding, holding
from wizard_game.bots.pack import OPEN, Pack
from wizard_game.bots.scorecard import Features, Layout, Scorecard, step
from wizard_game.bots.table import STAGES, Choice, Table
from wizard_game.games.extreme.rules import ExtremeRules
from wizard_game.games.extreme.seals import COLOURED, SUPPLY, Seal

SEALS = tuple(Seal)
"""A pile of seals is a count for each of these. The colours are numbered like the suits."""
COLOURS = range(len(COLOURED))
RED, WHITE, BLACK = map(SEALS.index, (Seal.RED, Seal.WHITE, Seal.BLACK))
NOBODY = -1

_CARD_LAYOUT = Layout(
    "extreme-cards",
    {
        "players": 6,
        "behind": 5,
        "stage": 5,
        "stance": 4,
        "balance": 7,
        "kind": 11,
        "seals": 4,
        "strength": 8,
        "length": 5,
        "rivals": 4,
    },
    columns=2 * HEIGHTS,
)
_HAND_FEATURES = {"players": 6, "after": 5, "black_wizard": 2, "demand": 9, "reds": 10, "tops": 10}
_SEAL_LAYOUT = Layout(
    "extreme-seals",
    _HAND_FEATURES | {"red": 2, "length": 8, "strength": 16, "highest": 8, "lowest": 8, "pool": 6},
    columns=8,
)
_BLACK_LAYOUT = Layout("extreme-black", _HAND_FEATURES | {"base": 6, "exposed": 10}, columns=2)
SEAL_SCORES, BLACK_SCORES = Scorecard(_SEAL_LAYOUT), Scorecard(_BLACK_LAYOUT)

_PLAIN, _HAS_WHITE, _BLACK_WIZARD, _BLACK_WIZARD_AMBUSH = range(4)
(
    _DISCARD,
    _FOLLOW,
    _LEAD,
    _PLAIN_BEFORE_VOID,
    _PLAIN_WITHOUT_RED,
    _LEAD_RED,
    _FOLLOW_RED,
    _RUFF,
    _RUFF_FOR_SEAL,
    _RUFF_FOR_SEALS,
    _DISCARD_WITH_RED,
) = range(11)
_RED_FLOOR = 30
"""What any red card is worth beyond its height, in hundredths of a trick."""


def strength(colour: int, held: Holding) -> int:
    """Roughly the hundredths of a trick that a seat's cards of one colour will take."""
    return _RED_FLOOR * held.length + held.body * (SURE - _RED_FLOOR) // SURE if colour == RED else held.tops


@cache
def _prices(rules: ExtremeRules) -> tuple[int, ...]:
    return tuple(map(rules.price, SEALS))


class ExtremeTable(Table):
    card_scores = Scorecard(_CARD_LAYOUT, remembered_rows=1 << 15)

    def __init__(self, pack: Pack, rules: ExtremeRules, left: int, leader: int) -> None:
        super().__init__(pack, rules.players, left, leader, RED)
        self.rules = rules
        self.prices = _prices(rules)
        self.pool = [SUPPLY[seal] for seal in SEALS]
        self.seals = [[0 for _ in SEALS] for _ in range(rules.players)]
        self.black_wizard = NOBODY
        self.to_predict: tuple[int, ...] = ()

    def copy(self) -> Self:
        twin = super().copy()
        twin.pool = self.pool[:]
        twin.seals = [pile[:] for pile in self.seals]
        return twin

    def strengths(self, seat: int) -> list[int]:
        return [strength(colour, held) for colour, held in enumerate(map(holding, self.hands[seat], self.live))]

    def seal_features(self) -> list[Features]:
        """By colour, for the next seat to predict. A row has a column for each number of seals."""
        shared, rows = self._hand_features(), []
        for colour, held in enumerate(map(holding, self.hands[self.to_predict[0]], self.live)):
            lowest, highest = (held.cards[0][1], held.cards[-1][1]) if held.cards else (0, 0)
            fine = strength(colour, held) / (35 if colour == RED else 20)
            shape = (step(held.length, 8), step(fine, 16), step(highest - 7, 8), lowest // 2)
            rows.append((*shared, int(colour == RED), *shape, self.pool[colour]))
        return rows

    def black_features(self) -> Features:
        """A row's first column is for predicting, and its second for the Black Wizard."""
        holdings = map(holding, self.hands[self.to_predict[0]], self.live)
        exposed = sum(held.cards[0][1] for held in holdings if held.cards)
        return *self._hand_features(), self.rules.black_wizard_base, step(exposed / 3, 10)

    def best_counts(self) -> list[int]:
        rows = map(SEAL_SCORES.row, self.seal_features())
        return [row.index(max(row[: self.most_seals(colour) + 1])) for colour, row in enumerate(rows)]

    def most_seals(self, colour: int) -> int:
        """How many seals of a colour the next seat could take, were it to rob no other colour."""
        return self.pool[colour] + min(self.pool[WHITE], sum(pile[colour] for pile in self.seals))

    def claims_for(self, counts: Sequence[int], first_victim: int = NOBODY) -> list[tuple[int, int]]:
        """The colour and victim of each seal, as far as the counts can be had."""
        claims, whites = [], self.pool[WHITE]
        for colour, count in enumerate(counts):
            claims += [(colour, NOBODY)] * min(count, self.pool[colour])
            if count > self.pool[colour]:
                # The seat with most seals to get rid of is the likeliest to be left with the white one.
                order = sorted(range(self.players), key=lambda seat: (seat != first_victim, -sum(self.seals[seat])))
                victims = [seat for seat in order for _ in range(self.seals[seat][colour])]
                robbed = victims[: min(count - self.pool[colour], whites)]
                claims += [(colour, victim) for victim in robbed]
                whites -= len(robbed)
        return claims[: self.left]

    def predict(self, claims: Sequence[tuple[int, int]]) -> None:
        for colour, victim in claims:
            self.seals[self.to_predict[0]][colour] += 1
            if victim == NOBODY:
                self.pool[colour] -= 1
            else:
                self.seals[victim][colour] -= 1
                self.seals[victim][WHITE] += 1
                self.pool[WHITE] -= 1
        self.to_predict = self.to_predict[1:]

    def take_black_wizard(self) -> None:
        self.black_wizard, self.to_predict = self.to_predict[0], self.to_predict[1:]

    def black_wizard_appeal(self) -> int:
        predicting, black = BLACK_SCORES.row(self.black_features())
        return black - predicting

    def finish_calls(self) -> None:
        while self.to_predict:
            if self.black_wizard == NOBODY and self.black_wizard_appeal() > 0:
                self.take_black_wizard()
            else:
                self.predict(self.claims_for(self.best_counts()))

    def choices(self, groups: list[int]) -> list[Choice]:
        seat, led, waiting = self.seat, self.led, self.waiting
        hand, live, seals = self.hands[seat], self.live, self.seals[seat]
        holdings = list(map(holding, hand, live))
        red, yellow, green, blue, purple = holdings
        red_strength = strength(RED, red)
        is_black_wizard = seat == self.black_wizard
        if is_black_wizard:
            # It holds no seals, so it is told of the others' seals instead.
            seals = [sum(counts) for counts in zip(*self.seals, strict=True)]
            is_ambush = led != OPEN and not self.fitting(self.winner)
            stance, balance = _BLACK_WIZARD_AMBUSH if is_ambush else _BLACK_WIZARD, step(self.pool[BLACK], 7)
        else:
            stance = _HAS_WHITE if seals[WHITE] else _PLAIN
            expected = red_strength + yellow[3] + green[3] + blue[3] + purple[3]
            balance = step(4 + (sum(seals) - seals[BLACK] - expected / SURE) * 1.3, 7)
        players, behind, stage = self.players, waiting.bit_count(), STAGES[self.left]
        choices: list[Choice] = []
        for group in groups:
            cards, length, rivals, tops, _ = holdings[group]
            count = seals[group]
            if group == RED:
                tops = red_strength
                if led == OPEN or led == RED:
                    kind = _LEAD_RED if led == OPEN else _FOLLOW_RED
                else:
                    kind = _RUFF + (seals[led] if seals[led] < 2 else 2)
            elif led != group and led != OPEN:
                kind = _DISCARD_WITH_RED if hand[RED] else _DISCARD
            elif live[RED] == hand[RED]:
                kind = _PLAIN_WITHOUT_RED
            elif self.void_seats[group] & waiting:
                kind = _PLAIN_BEFORE_VOID
            else:
                kind = _LEAD if led == OPEN else _FOLLOW
            if count > 3:
                tops, count = tops - SURE * (count - 3), 3
            power = step(tops / 45, 8)
            features = (
                players,
                behind,
                stage,
                stance,
                balance,
                kind,
                count,
                power,
                length if length < 4 else 4,
                rivals,
            )
            choices.append((features, group, cards))
        return choices

    def settle_trick(self) -> None:
        winner = self.winner
        if winner == self.black_wizard:
            return
        if fitting := self.fitting(winner):
            self.pay(winner, max(fitting, key=self.payment_appeal) if len(fitting) > 1 else fitting[0])
        elif self.pool[BLACK]:
            self.pool[BLACK] -= 1
            self.seals[winner][BLACK] += 1

    def payment_appeal(self, seal: int) -> float:
        """The penalty to fear if the trick's winner keeps this seal: its price, by the chance of being left with it."""
        seals, hand = self.seals[self.winner], self.hands[self.winner]
        if seal == WHITE:
            prospects = sum(self.strengths(self.winner)) * 1.5
        else:
            prospects = strength(seal, holding(hand[seal], self.live[seal]))
            if seal != RED and not hand[seal] and self.live[seal]:
                prospects += _RED_FLOOR * hand[RED].bit_count()
        covered = prospects / (SURE * seals[seal])
        return self.prices[seal] / (1 + 3 * covered * covered)

    def pay(self, seat: int, seal: int) -> None:
        self.seals[seat][seal] -= 1
        self.pool[seal] += 1

    def scores(self) -> list[int]:
        scores = [sum(map(int.__mul__, pile, self.prices)) for pile in self.seals]
        if self.black_wizard != NOBODY:
            scores[self.black_wizard] = self.rules.black_wizard_penalty(SUPPLY[Seal.BLACK] - self.pool[BLACK])
        return scores

    def fitting(self, seat: int) -> list[int]:
        seals, led = self.seals[seat], self.led
        fitting = [led] if seals[led] else []
        if self.best_group != led and seals[RED]:
            fitting.append(RED)
        if seals[WHITE]:
            fitting.append(WHITE)
        return fitting

    def _hand_features(self) -> Features:
        red, *plain = self.strengths(self.to_predict[0])
        has_black_wizard = self.black_wizard != NOBODY
        predicted = self.players - len(self.to_predict) - has_black_wizard
        demand = sum(map(sum, self.seals)) - predicted * self.left / self.players
        after = len(self.to_predict) - 1
        return (
            self.players,
            after,
            int(has_black_wizard),
            step(4.5 + demand, 9),
            step(red / 50, 10),
            step(sum(plain) / 60, 10),
        )
