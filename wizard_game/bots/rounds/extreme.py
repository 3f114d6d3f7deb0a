"""Many rounds of Wizard Extreme. A prediction is made in steps: the Black Wizard or not, and then colour by colour."""

from dataclasses import dataclass

import numpy as np

from wizard_game.bots.rounds.cards import NO_SUIT, SUIT, SUITS, Array
from wizard_game.bots.rounds.rounds import NOBODY, Ask, Choices, Rounds, Turn, Views, by_seat, numbers_up_to
from wizard_game.core.result import RoundResult
from wizard_game.games.extreme.seals import SUPPLY, Seal
from wizard_game.games.extreme.variant import ExtremeVariant

SEALS = tuple(Seal)
"""The colours have the numbers of their suits."""
RED, WHITE, BLACK = (SEALS.index(seal) for seal in (Seal.RED, Seal.WHITE, Seal.BLACK))
LAST_COLOUR = WHITE - 1
"""The colours are predicted from this one down to red, which fills in for the others."""
MOST_OF_A_COLOUR = SUPPLY[Seal.RED]


@dataclass
class ExtremeViews(Views):
    rules: ExtremeVariant
    seals: Array
    """[seal, seat, round]."""
    claimed: Array
    """The same, for those that were taken in a prediction."""
    pool: Array
    """[seal, round]."""
    is_black_wizard: Array
    """[seat, round]."""
    has_predicted: Array
    colour: Array
    """The one that is being predicted, or no suit."""
    price: Array
    """What the Black Wizard pays before any black seal: its holder, or while it is free, this seat."""


class ExtremeRounds(Rounds):
    rules: ExtremeVariant

    def __init__(
        self, rules: ExtremeVariant, hands: Array, stock: Array, dealer: int, earlier: tuple[RoundResult, ...]
    ) -> None:
        super().__init__(rules, hands, dealer, leader=dealer + (1 if rules.starter == "left" else -1))
        seats = range(self.players)
        self.prices = [rules.black_wizard_penalty(0, rules.surcharge(seat, earlier)) for seat in seats]
        self.is_barred = [rules.bars_black_wizard(seat, earlier) for seat in seats]
        self.trump[:] = SUITS.index(rules.trump)
        self.seals, self.claimed = self._filled(0, len(SEALS), self.players), self._filled(0, len(SEALS), self.players)
        self.pool = np.array([[SUPPLY[seal]] for seal in SEALS], np.int8).repeat(self.count, axis=1)
        self.black_wizard = self._filled(dealer if rules.black_wizard == "dealer" else NOBODY)
        self.has_predicted = np.arange(self.players)[:, None] == self.black_wizard
        self.colour, self.to_rob = self._filled(NO_SUIT), self._filled(0)
        self.asked[Ask.BLACK_WIZARD] = self.asked[Ask.CARD] = self.leader

    def scores(self) -> Array:
        held = np.tensordot([self.rules.price(seal) for seal in SEALS], self.seals, axes=1)
        black = np.maximum(0, np.array(self.prices)[:, None] - self.seals[BLACK].sum(axis=0))
        return np.where(np.arange(self.players)[:, None] == self.black_wizard, black, held)

    def leftovers(self, seat: int) -> Array:
        return self.seals[:, seat]

    def views(self, turn: Turn) -> ExtremeViews:
        _, rounds, seats = turn
        shared = self._shared_view_fields(turn, self.hand(turn))
        black_wizard, seat_index = self.black_wizard[rounds], shared["seat_index"]
        return ExtremeViews(
            **shared,
            seals=by_seat(self.seals, seat_index),
            claimed=by_seat(self.claimed, seat_index),
            pool=self.pool.take(rounds, axis=1),
            is_black_wizard=seat_index // self.count == black_wizard,
            has_predicted=by_seat(self.has_predicted, seat_index),
            colour=self.colour[rounds],
            price=np.take(self.prices, np.where(black_wizard == NOBODY, seats, black_wizard)),
        )

    def _legal_calls(self, turn: Turn) -> Choices:
        _, rounds, seats = turn
        colour = self.colour[rounds]
        match turn.ask:
            case Ask.BLACK_WIZARD:
                is_free = (self.black_wizard[rounds] == NOBODY) & ~np.take(self.is_barred, seats)
                return numbers_up_to(1, lambda takes: (takes == 0) | is_free)
            case Ask.SEALS:
                to_rob = np.minimum(self.seals[colour, :, rounds].sum(axis=1), self.pool[WHITE, rounds])
                most = np.minimum(self.pool[colour, rounds] + to_rob, self.size - self.seals[:, seats, rounds].sum(0))
                return numbers_up_to(MOST_OF_A_COLOUR, lambda count: count <= most)
            case Ask.ROB:
                return numbers_up_to(
                    self.players - 1,
                    lambda step: (step > 0) & (self.seals[colour, (seats + step) % self.players, rounds] > 0),
                )
        return numbers_up_to(WHITE, lambda seal: self._fitting(seal, rounds, seats))

    def _make_calls(self, turn: Turn, answers: Array) -> None:
        _, rounds, seats = turn
        colour = self.colour[rounds]
        match turn.ask:
            case Ask.BLACK_WIZARD:
                self.black_wizard[rounds] = np.where(answers, seats, self.black_wizard[rounds])
                self.colour[rounds] = np.where(answers, RED, LAST_COLOUR + 1)
                self._go_on_predicting(turn)
            case Ask.SEALS:
                from_pool = np.minimum(answers, self.pool[colour, rounds])
                self._take_from_pool(colour, seats, rounds, from_pool)
                self.claimed[colour, seats, rounds], self.to_rob[rounds] = answers, answers - from_pool
                self._go_on_predicting(turn)
            case Ask.ROB:
                victims = (seats + answers) % self.players
                self.seals[colour, victims, rounds] -= 1
                self.seals[colour, seats, rounds] += 1
                self._take_from_pool(WHITE, victims, rounds, 1)
                self.to_rob[rounds] -= 1
                self._go_on_predicting(turn)
            case Ask.PAY:
                self._take_from_pool(answers, seats, rounds, -1)

    def _go_on_predicting(self, turn: Turn) -> None:
        """Goes on with a robbery, the next colour, or the next seat."""
        robs = self.to_rob[turn.rounds] > 0
        is_done = ~robs & (self.colour[turn.rounds] == RED)
        robbing, counting, done = turn.only(robs), turn.only(~robs & ~is_done), turn.only(is_done)
        self.asked[Ask.ROB, robbing.rounds] = robbing.seats
        self.asked[Ask.SEALS, counting.rounds] = counting.seats
        self.colour[counting.rounds] -= 1
        self.colour[done.rounds], self.has_predicted[done.seats, done.rounds] = NO_SUIT, True
        for step in reversed(range(1, self.players)):
            seats = (done.seats + step) % self.players
            waits = ~self.has_predicted[seats, done.rounds]
            self.asked[Ask.BLACK_WIZARD, done.rounds[waits]] = seats[waits]

    def _wants_trick(self, turn: Turn) -> Array:
        _, rounds, seats = turn
        led = self.led[rounds]
        wants: Array = np.where(
            led == NO_SUIT,
            self.seals[:BLACK, seats, rounds].any(axis=0),
            self.seals[led, seats, rounds] + self.seals[WHITE, seats, rounds] > 0,
        )
        return wants

    def _settle_trick(self) -> None:
        rounds = np.flatnonzero(self.takers[self.trick - 1] != self.black_wizard)
        winners = self.takers[self.trick - 1, rounds]
        fits = self._fitting(np.arange(WHITE + 1)[:, None], rounds, winners)
        kinds = fits.sum(axis=0)
        self._take_from_pool(fits.argmax(axis=0), winners, rounds, -(kinds == 1).astype(np.int8))
        self._take_from_pool(BLACK, winners, rounds, (kinds == 0) & (self.pool[BLACK, rounds] > 0))
        self.asked[Ask.PAY, rounds] = np.where(kinds > 1, winners, NOBODY)

    def _fitting(self, seals: Array, rounds: Array, winners: Array) -> Array:
        """Which of these seals the last trick's winner holds, and may return."""
        led, won_with = self.suits_led[self.trick - 1, rounds], SUIT.take(self.winning_cards[self.trick - 1, rounds])
        fits: Array = (seals == led) | (seals == won_with) | (seals == WHITE)
        return fits & (self.seals[seals, winners, rounds] > 0)

    def _take_from_pool(self, seals: Array | int, seats: Array, rounds: Array, count: Array | int) -> None:
        self.seals[seals, seats, rounds] += count
        self.pool[seals, rounds] -= count
