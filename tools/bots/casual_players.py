"""Players who steer towards their own call, count no cards and ignore the other seats. Each lane has its own one."""

import math
from abc import ABC, abstractmethod
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from tools.bots.self_play import lanes_of
from wizard_game.bots.extreme import table as extreme
from wizard_game.bots.pack import OPEN, RANKS, group_of
from wizard_game.bots.scorecard import Scorecard
from wizard_game.bots.table import JESTERS, LED, PLAIN, WIZARDS, Table
from wizard_game.bots.wizard import table as wizard
from wizard_game.bots.worths import worth_of
from wizard_game.games.extreme.seals import Seal

Numbers = NDArray[np.float64]
Answers = NDArray[np.intp]
"""By choice and lane."""

_MISJUDGEMENT = 0.15
"""The spread between players of what they think a suit is worth, as a share."""


class CasualPlayers(ABC):
    fears: ClassVar[tuple[float, float]]
    """The range of how likely they think a later seat is to play a better card that it holds."""

    def __init__(self, table: Table, worth_scores: Scorecard, rng: np.random.Generator) -> None:
        self.table, self._worth_scores = table, worth_scores
        count = table.lanes.count
        self.lanes = np.arange(count)
        self.foresight = rng.uniform(0.3, 1, count)
        """How much a card's later tricks count against the trick in play."""
        self.thrift = rng.uniform(0, 0.3, count)
        """The reluctance to part with a Wizard or a Jester."""
        self.doubt = 0.2 * rng.lognormal(0, 0.3, count)
        """The variance that each card adds to the tricks in prospect."""
        self._fear = rng.uniform(*self.fears, count)
        by_kind = rng.lognormal(0, _MISJUDGEMENT, (count, 5))
        by_kind[:, WIZARDS] = 1
        self._optimism = by_kind[:, [table.kind_of(group) for group in table.pack.groups]].repeat(RANKS, axis=1)

    def liking(self, answers: Answers) -> Numbers:
        """For the table's next decision, which must be a card or a prediction."""
        table = self.table
        bits = np.stack([lanes_of(table, byte) for byte in table.hands[table.mover]], axis=1)
        held = np.roll(np.unpackbits(bits, axis=1, bitorder="little"), 1, axis=1)  # ranks count from 1
        worths = held * self._optimism * self._by_code([self._worth(code) for code in table.pack.cards])
        if table.has_call_pending:
            return self.liking_for_calls(answers, worths)
        return self.liking_for_cards(answers, worths, self._chance_of_trick(answers))

    @abstractmethod
    def liking_for_calls(self, calls: Answers, worths: Numbers) -> Numbers:
        """`worths` are by lane and code: the tricks that the mover expects of each card in its hand."""

    @abstractmethod
    def liking_for_cards(self, cards: Answers, worths: Numbers, chance_of_trick: Numbers) -> Numbers: ...

    def tally(self, index: int) -> Numbers:
        return lanes_of(self.table, self.table.tallies[self.table.mover][index]).astype(float)

    def _by_code(self, values: list[float]) -> Numbers:
        spread = np.zeros(len(self.table.pack.groups) * RANKS)
        spread[list(self.table.pack.cards)] = values
        return spread

    def _worth(self, code: int) -> float:
        kind = self.table.kind_of(group_of(code))
        return float(kind == WIZARDS) if kind in (JESTERS, WIZARDS) else worth_of(self._worth_scores, self.table, code)

    def _chance_of_trick(self, cards: Answers) -> Numbers:
        table = self.table
        bars = np.array([lanes_of(table, bar) for bar in table.bars()])
        takes_over = (cards % RANKS > bars[cards // RANKS, self.lanes]) | (not table.turn)
        is_beatable = self._by_code([self._chance_of_a_better_card(code) for code in table.pack.cards])[cards]
        chance: Numbers = takes_over * (1 - self._fear * is_beatable) ** (table.players - 1 - table.turn)
        return chance

    def _chance_of_a_better_card(self, code: int) -> float:
        """In any one other hand."""
        table, pack = self.table, self.table.pack
        kind = table.kind_of(group_of(code))
        if kind in (JESTERS, WIZARDS):
            return float(kind == JESTERS)
        wizards = sum(table.kind_of(group_of(other)) == WIZARDS for other in pack.cards)
        is_void = (1 - 1 / len(pack.suits)) ** table.left
        better = pack.top_rank - code % RANKS + wizards / table.left + (kind == PLAIN) * pack.top_rank * is_void
        return 1 - math.pow(1 - better / len(pack.cards), table.left)


class CasualWizardPlayers(CasualPlayers):
    fears = 0.5, 0.9

    def liking_for_calls(self, calls: Answers, worths: Numbers) -> Numbers:
        liking: Numbers = -np.abs(calls - worths.sum(axis=1))
        return liking

    def liking_for_cards(self, cards: Answers, worths: Numbers, chance_of_trick: Numbers) -> Numbers:
        need, left = self.tally(wizard.NEED), self.table.left
        later = worths.sum(axis=1) - worths[self.lanes, cards]
        if_taken, if_left = (np.exp(-((later + now - need) ** 2) / (2 * self.doubt * left)) for now in (1, 0))
        is_suitless = cards // RANKS >= len(self.table.pack.suits)
        steering = chance_of_trick * if_taken + (1 - chance_of_trick) * if_left - self.thrift * is_suitless
        tricks = chance_of_trick + self.foresight * later
        liking: Numbers = np.select([need == 0, need >= left], [-tricks, tricks], steering)
        return liking


class CasualExtremePlayers(CasualPlayers):
    table: extreme.ExtremeTable
    fears = 0.15, 0.55

    def __init__(self, table: Table, worth_scores: Scorecard, rng: np.random.Generator) -> None:
        super().__init__(table, worth_scores, rng)
        self._spare = rng.uniform(0, 0.25, table.lanes.count)
        """They round up a little, since a seal left over costs less than a black one."""

    def liking_for_calls(self, calls: Answers, worths: Numbers) -> Numbers:
        liking: Numbers = -np.abs(calls - self._spare - self._by_colour(worths)[:, self.table.colour])
        return liking

    def liking_for_cards(self, cards: Answers, worths: Numbers, chance_of_trick: Numbers) -> Numbers:
        colours, led = cards // RANKS, lanes_of(self.table, self.table.marks[LED])
        is_colour = np.eye(len(extreme.COLOURS))
        later = self._by_colour(worths) - is_colour[colours] * worths[self.lanes, cards][..., None]
        seals = np.stack([self.tally(extreme.HELD + colour) for colour in extreme.COLOURS], axis=1)
        led = np.where(led == OPEN, colours, led)
        paid = np.where((seals[self.lanes, led] == 0) & (colours == extreme.RED), colours, led)
        if_taken, if_left = (self._penalty(later + now - seals) for now in (is_colour[paid], 0))
        penalty = chance_of_trick * if_taken + (1 - chance_of_trick) * if_left
        tricks = chance_of_trick + self.foresight * later.sum(axis=-1)
        return -np.where(self.tally(extreme.IS_BLACK_WIZARD) > 0, tricks, penalty)

    def _by_colour(self, worths: Numbers) -> Numbers:
        by_colour: Numbers = worths.reshape(len(self.lanes), -1, RANKS).sum(axis=2)
        return by_colour

    def _penalty(self, surplus: Numbers) -> Numbers:
        """`surplus` ends in the colours: the tricks in prospect less the seals held."""
        price, white = self.table.rules.price, self.tally(extreme.HELD + extreme.WHITE)
        blur = self.doubt[:, None] * self.table.left / 2.5
        unpaid, extra = ((np.hypot(surplus, blur) + sign * surplus).sum(axis=-1) / 2 for sign in (-1, 1))
        black, unused = np.maximum(extra - white, 0), np.maximum(white - extra, 0)
        penalty: Numbers = price(Seal.RED) * unpaid + price(Seal.BLACK) * black + price(Seal.WHITE) * unused
        return penalty
