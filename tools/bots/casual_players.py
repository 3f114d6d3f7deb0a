"""Players who steer towards their own call, count no cards and ignore the other seats. Each lane has its own one."""

import math
from abc import ABC, abstractmethod
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from tools.bots.self_play import lanes_of
from wizard_game.bots.codes import RANKS, group_of
from wizard_game.bots.extreme import round as extreme
from wizard_game.bots.policy.scorecard import Scorecard
from wizard_game.bots.simulation.packed.deck import OPEN
from wizard_game.bots.simulation.packed.round import JESTERS, LED, PLAIN, WIZARDS, PackedRound
from wizard_game.bots.simulation.packed.trick_chances import trick_chance_of
from wizard_game.bots.wizard import round as wizard
from wizard_game.games.extreme.seals import Seal

Numbers = NDArray[np.float64]
Answers = NDArray[np.intp]
"""By choice and lane."""

_MISJUDGEMENT = 0.15
"""The spread between players of what they think a suit is worth, as a share."""


class CasualPlayers(ABC):
    fears: ClassVar[tuple[float, float]]
    """The range of how likely they think a later seat is to play a better card that it holds."""

    def __init__(self, packed: PackedRound, trick_chance_scores: Scorecard, rng: np.random.Generator) -> None:
        self.packed, self._trick_chance_scores = packed, trick_chance_scores
        count = packed.lanes.count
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
        self._optimism = by_kind[:, [packed.kind_of(group) for group in packed.deck.groups]].repeat(RANKS, axis=1)

    def liking(self, answers: Answers) -> Numbers:
        """For the table's next decision, which must be a card or a prediction."""
        packed = self.packed
        bits = np.stack([lanes_of(packed, byte) for byte in packed.hands[packed.mover]], axis=1)
        held = np.roll(np.unpackbits(bits, axis=1, bitorder="little"), 1, axis=1)  # ranks count from 1
        trick_chances = held * self._optimism * self._by_code([self._trick_chance(code) for code in packed.deck.cards])
        if packed.has_call_pending:
            return self.liking_for_calls(answers, trick_chances)
        return self.liking_for_cards(answers, trick_chances, self._chance_of_trick(answers))

    @abstractmethod
    def liking_for_calls(self, calls: Answers, trick_chances: Numbers) -> Numbers:
        """`trick_chances` are by lane and code: the tricks that the mover expects of each card in its hand."""

    @abstractmethod
    def liking_for_cards(self, cards: Answers, trick_chances: Numbers, chance_of_trick: Numbers) -> Numbers: ...

    def tally(self, index: int) -> Numbers:
        return lanes_of(self.packed, self.packed.tallies[self.packed.mover][index]).astype(float)

    def _by_code(self, values: list[float]) -> Numbers:
        spread = np.zeros(len(self.packed.deck.groups) * RANKS)
        spread[list(self.packed.deck.cards)] = values
        return spread

    def _trick_chance(self, code: int) -> float:
        kind = self.packed.kind_of(group_of(code))
        return (
            float(kind == WIZARDS)
            if kind in (JESTERS, WIZARDS)
            else trick_chance_of(self._trick_chance_scores, self.packed, code)
        )

    def _chance_of_trick(self, cards: Answers) -> Numbers:
        packed = self.packed
        bars = np.array([lanes_of(packed, bar) for bar in packed.bars()])
        takes_over = (cards % RANKS > bars[cards // RANKS, self.lanes]) | (not packed.turn)
        is_beatable = self._by_code([self._chance_of_a_better_card(code) for code in packed.deck.cards])[cards]
        chance: Numbers = takes_over * (1 - self._fear * is_beatable) ** (packed.players - 1 - packed.turn)
        return chance

    def _chance_of_a_better_card(self, code: int) -> float:
        """In any one other hand."""
        packed, deck = self.packed, self.packed.deck
        kind = packed.kind_of(group_of(code))
        if kind in (JESTERS, WIZARDS):
            return float(kind == JESTERS)
        wizards = sum(packed.kind_of(group_of(other)) == WIZARDS for other in deck.cards)
        is_void = (1 - 1 / len(deck.suits)) ** packed.left
        better = deck.top_rank - code % RANKS + wizards / packed.left + (kind == PLAIN) * deck.top_rank * is_void
        return 1 - math.pow(1 - better / len(deck.cards), packed.left)


class CasualWizardPlayers(CasualPlayers):
    fears = 0.5, 0.9

    def liking_for_calls(self, calls: Answers, trick_chances: Numbers) -> Numbers:
        liking: Numbers = -np.abs(calls - trick_chances.sum(axis=1))
        return liking

    def liking_for_cards(self, cards: Answers, trick_chances: Numbers, chance_of_trick: Numbers) -> Numbers:
        need, left = self.tally(wizard.NEED), self.packed.left
        later = trick_chances.sum(axis=1) - trick_chances[self.lanes, cards]
        if_taken, if_left = (np.exp(-((later + now - need) ** 2) / (2 * self.doubt * left)) for now in (1, 0))
        is_suitless = cards // RANKS >= len(self.packed.deck.suits)
        steering = chance_of_trick * if_taken + (1 - chance_of_trick) * if_left - self.thrift * is_suitless
        tricks = chance_of_trick + self.foresight * later
        liking: Numbers = np.select([need == 0, need >= left], [-tricks, tricks], steering)
        return liking


class CasualExtremePlayers(CasualPlayers):
    packed: extreme.PackedExtremeRound
    fears = 0.15, 0.55

    def __init__(self, packed: PackedRound, trick_chance_scores: Scorecard, rng: np.random.Generator) -> None:
        super().__init__(packed, trick_chance_scores, rng)
        self._spare = rng.uniform(0, 0.25, packed.lanes.count)
        """They round up a little, since a seal left over costs less than a black one."""

    def liking_for_calls(self, calls: Answers, trick_chances: Numbers) -> Numbers:
        liking: Numbers = -np.abs(calls - self._spare - self._by_colour(trick_chances)[:, self.packed.colour])
        return liking

    def liking_for_cards(self, cards: Answers, trick_chances: Numbers, chance_of_trick: Numbers) -> Numbers:
        colours, led = cards // RANKS, lanes_of(self.packed, self.packed.marks[LED])
        is_colour = np.eye(len(extreme.COLOURS))
        later = self._by_colour(trick_chances) - is_colour[colours] * trick_chances[self.lanes, cards][..., None]
        seals = np.stack([self.tally(extreme.HELD + colour) for colour in extreme.COLOURS], axis=1)
        led = np.where(led == OPEN, colours, led)
        paid = np.where((seals[self.lanes, led] == 0) & (colours == extreme.RED), colours, led)
        if_taken, if_left = (self._penalty(later + now - seals) for now in (is_colour[paid], 0))
        penalty = chance_of_trick * if_taken + (1 - chance_of_trick) * if_left
        tricks = chance_of_trick + self.foresight * later.sum(axis=-1)
        return -np.where(self.tally(extreme.IS_BLACK_WIZARD) > 0, tricks, penalty)

    def _by_colour(self, trick_chances: Numbers) -> Numbers:
        by_colour: Numbers = trick_chances.reshape(len(self.lanes), -1, RANKS).sum(axis=2)
        return by_colour

    def _penalty(self, surplus: Numbers) -> Numbers:
        """`surplus` ends in the colours: the tricks in prospect less the seals held."""
        price, white = self.packed.rules.price, self.tally(extreme.HELD + extreme.WHITE)
        blur = self.doubt[:, None] * self.packed.left / 2.5
        unpaid, extra = ((np.hypot(surplus, blur) + sign * surplus).sum(axis=-1) / 2 for sign in (-1, 1))
        black, unused = np.maximum(extra - white, 0), np.maximum(white - extra, 0)
        penalty: Numbers = price(Seal.RED) * unpaid + price(Seal.BLACK) * black + price(Seal.WHITE) * unused
        return penalty
