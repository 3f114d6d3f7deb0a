"""Rounds of self-play in which every choice is tried, and played out on the same deal."""

import random
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import ClassVar, TypeVar

import numpy as np

from tools.bots.learner import Lesson
from wizard_game.bots.extreme.table import BLACK_SCORES, COLOURS, NOBODY, SEAL_SCORES, ExtremeTable
from wizard_game.bots.pack import pack_of
from wizard_game.bots.scorecard import Features, Scorecard
from wizard_game.bots.table import Table
from wizard_game.bots.wizard import tricks_expected
from wizard_game.bots.wizard.table import BID_SCORES, WizardTable
from wizard_game.core.deal import Deal, shuffled_deal
from wizard_game.games.extreme.rules import ExtremeRules
from wizard_game.games.wizard.rules import WizardRules

T = TypeVar("T", bound=Table)
Choice = TypeVar("Choice")

_STRAY_CARDS = 0.06
"""How often a card is picked at random, so that the lessons cover the positions that other styles lead to."""
_STRAY_CALLS = 0.2


class SelfPlay(ABC):
    point_sign: ClassVar[int]
    temperatures: ClassVar[Mapping[Scorecard, float]]

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.lessons: dict[Scorecard, list[Lesson]] = defaultdict(list)

    @abstractmethod
    def play_round(self, studies_cards: bool) -> list[int]:
        """Returns the scores. A round has few calls and many cards, so some rounds study the calls alone."""

    def other_weights(self) -> dict[str, object]:
        """Fits whatever the game has besides its scorecards, and returns it by file name."""
        return {}

    def study(
        self,
        scorecard: Scorecard,
        table: T,
        seat: int,
        choices: Mapping[Choice, tuple[Features, int]],
        make: Callable[[T, Choice], None],
    ) -> None:
        distinct = {description: choice for choice, description in choices.items()}
        if len(distinct) > 1:
            points = []
            for choice in distinct.values():
                trial = table.copy()
                make(trial, choice)
                points.append(self.point_sign * trial.play_out()[seat])
            self.lessons[scorecard].append(Lesson(list(distinct), points))

    def play_trick(self, table: Table, studies_cards: bool) -> None:
        for _ in range(table.players):
            card = table.best_card()
            if studies_cards:
                cards = table.described_cards()
                self.study(table.card_scores, table, table.seat, cards, lambda trial, slot: trial.play(*slot))
                if self.rng.random() < _STRAY_CARDS:
                    card = self.rng.choice(list(cards))
            table.play(*card)

    def stray(self, share: float) -> int:
        return self.rng.choice((-1, 1)) if self.rng.random() < share else 0


def _hand_out(table: Table, deal: Deal) -> None:
    pile = list(table.live)
    table.hands = [table.pack.draw(pile, hand) for hand in deal.hands]


class WizardSelfPlay(SelfPlay):
    point_sign = WizardRules.point_sign
    temperatures: ClassVar = {WizardTable.card_scores: 1.5, BID_SCORES: 3.0}

    def __init__(self, rng: random.Random) -> None:
        super().__init__(rng)
        self._hands: dict[int, list[tuple[float, ...]]] = defaultdict(list)
        """By number of players: a hand's terms, the climate's factors, and the tricks that it went on to take."""
        self._moments: dict[int, np.ndarray] = {}

    def play_round(self, studies_cards: bool) -> list[int]:
        table = self._dealt_table()
        while len(table.bids) < table.players:
            bids, best = table.described_bids(), table.best_bid()
            near = {bid: description for bid, description in bids.items() if abs(bid - best) <= 1}
            self.study(BID_SCORES, table, table.bidder, near, WizardTable.bid)
            strayed = best + self.stray(_STRAY_CALLS)
            table.bid(strayed if strayed in bids else best)
        seen = []
        while table.left:
            seat = self.rng.randrange(table.players)
            terms = tricks_expected.terms_of(table.hands[seat], table.live, table.trump, table.left)
            seen.append((seat, table.needs[seat], *terms, *tricks_expected.Climate(*table.climate()).factors()))
            self.play_trick(table, studies_cards)
        self._hands[table.players] += [(*row, need - table.needs[seat]) for seat, need, *row in seen]
        return table.scores()

    def other_weights(self) -> dict[str, object]:
        """Least squares for the tricks that a hand can expect, with older rounds fading."""
        for players, hands in self._hands.items():
            terms, factors, tricks = np.split(np.array(hands), [len(tricks_expected.FITTED[str(players)]), -1], axis=1)
            rows = np.hstack([(terms[:, :, None] * factors[:, None, :]).reshape(len(hands), -1), tricks])
            moments = self._moments[players] = 0.9 * self._moments.get(players, 0) + rows.T @ rows
            solution = np.linalg.solve(moments[:-1, :-1] + np.eye(len(moments) - 1), moments[:-1, -1])
            tricks_expected.FITTED[str(players)] = solution.reshape(terms.shape[1], -1).round(4).tolist()
        self._hands.clear()
        tricks_expected.rates_in.cache_clear()
        return {"wizard-tricks": tricks_expected.FITTED}

    def _dealt_table(self) -> WizardTable:
        rules = WizardRules(self.rng.choice((3, 4, 4, 5, 6)))
        pack, size = pack_of(rules.deck), self.rng.choice(rules.hand_sizes)
        deal = shuffled_deal(rules.deck, rules.players, size, self.rng)
        table = WizardTable(pack, rules.players, size, 0, pack.group_of(deal.stock[0].suit if deal.stock else None))
        pack.draw(table.live, deal.stock[:1])
        _hand_out(table, deal)
        table.take_stock()
        return table


class ExtremeSelfPlay(SelfPlay):
    point_sign = ExtremeRules.point_sign
    temperatures: ClassVar = {ExtremeTable.card_scores: 0.12, SEAL_SCORES: 0.25, BLACK_SCORES: 0.4}

    def play_round(self, studies_cards: bool) -> list[int]:
        rules = ExtremeRules(self.rng.choice((3, 4, 4, 5)), black_wizard_base=self.rng.choice((4, 4, 4, 5)))
        table = ExtremeTable(pack_of(rules.deck), rules, rules.hand_sizes[0], 0)
        _hand_out(table, rules.deal(0, self.rng))
        table.to_predict = tuple(range(rules.players))
        while table.to_predict:
            self._predict(table)
        while table.left:
            self.play_trick(table, studies_cards)
        return table.scores()

    def _predict(self, table: ExtremeTable) -> None:
        seat, counts, colour = table.to_predict[0], table.best_counts(), self.rng.choice(COLOURS)

        def take(trial: ExtremeTable, count: int | None) -> None:
            if count is None:
                trial.take_black_wizard()
            else:
                trial.predict(trial.claims_for([*counts[:colour], count, *counts[colour + 1 :]]))

        features, best = table.seal_features()[colour], counts[colour]
        most = min(best + 1, table.most_seals(colour), SEAL_SCORES.layout.columns - 1)
        self.study(SEAL_SCORES, table, seat, {n: (features, n) for n in range(max(0, best - 1), most + 1)}, take)
        if table.black_wizard == NOBODY:
            features = table.black_features()
            self.study(BLACK_SCORES, table, seat, {best: (features, 0), None: (features, 1)}, take)
            if (table.black_wizard_appeal() > 0) != (self.rng.random() < _STRAY_CALLS):
                table.take_black_wizard()
                return
        take(table, max(0, best + self.stray(2 * _STRAY_CALLS)))
