"""Fits a game's casual scorecards to a crowd of casual players."""

import statistics

import numpy as np

from tools.bots.casual_players import CasualExtremePlayers, CasualPlayers, CasualWizardPlayers
from tools.bots.learner import Learner
from tools.bots.self_play import chances_of, described, lanes_of
from tools.bots.syllabuses import SYLLABUSES
from wizard_game.bots.inference.tells import SOFTNESS
from wizard_game.bots.lanes import YES, Column, column_of, pick
from wizard_game.bots.policy.scorecard import PackedDecision, Scorecard
from wizard_game.bots.simulation.packed.round import IS_CASUAL, PackedRound
from wizard_game.games.extreme.rules import ExtremeRules
from wizard_game.games.wizard.rules import WizardRules

_CROWDS: dict[str, type[CasualPlayers]] = {WizardRules.key: CasualWizardPlayers, ExtremeRules.key: CasualExtremePlayers}
_CASUAL_SEATS = 0.75
"""The rest play sharply, so that the crowd meets the positions that a bot will put it in."""
_RATES = 1.5, 0.15
_LEAST_WEIGHT = 0.02
_TABLES_A_REPORT = 50


class _Imitation:
    """Makes the scores a softmax model of the crowd's choices, at the temperature at which the bots read play."""

    def __init__(self, scorecards: list[Scorecard], stake: float) -> None:
        self.learners = {card: Learner(card.casual, 0.5) for card in scorecards if card.casual}
        self.agreement: list[float] = []
        self._temperature = stake * SOFTNESS

    def play_round(self, packed: PackedRound, crowd: CasualPlayers) -> None:
        while not packed.is_over:
            decision = packed.decision()
            answer = decision.best_answer(packed.lanes)
            if decision.scorecard in self.learners:
                answer = pick(packed.mover_is_casual, self._watch(packed, decision, crowd), answer)
            decision.make(answer)

    def _watch(self, packed: PackedRound, decision: PackedDecision, crowd: CasualPlayers) -> Column:
        learner = self.learners[decision.scorecard]
        legal, answers, addresses = described(packed, decision, learner)
        chosen = np.where(legal, crowd.liking((answers * legal).astype(np.intp)), -np.inf).argmax(axis=0)
        chances = chances_of(np.where(legal, learner.scores(addresses) / self._temperature, -1e9))
        has_choice = (legal.sum(axis=0) > 1) & (lanes_of(packed, packed.mover_is_casual) > 0)
        if has_choice.any():
            weights = np.maximum(chances * (1 - chances), _LEAST_WEIGHT)
            surprises = self._temperature * ((np.arange(len(legal))[:, None] == chosen) - chances) / weights
            seen = legal & has_choice
            learner.note(addresses[:, seen], surprises[seen], weights[seen])
            self.agreement.append(float((chances.argmax(axis=0) == chosen)[has_choice].mean()))
        return column_of(answers[chosen, crowd.lanes].tobytes())


def imitate(game: str, tables: int, seed: int) -> None:
    rng, (syllabus, dealt_round), crowd = np.random.default_rng(seed), SYLLABUSES[game], _CROWDS[game]
    imitation = _Imitation(list(syllabus.temperatures), syllabus.tuning.stake)
    for number in range(1, tables + 1):
        packed = dealt_round(rng)
        for tallies in packed.tallies:
            tallies[IS_CASUAL] = YES * column_of((rng.random(packed.lanes.count) < _CASUAL_SEATS).tobytes())
        imitation.play_round(packed, crowd(packed, syllabus.trick_chances, rng))
        for learner in imitation.learners.values():
            learner.study(_RATES[0] * (_RATES[1] / _RATES[0]) ** (number / tables))
        if number % _TABLES_A_REPORT == 0 or number == tables:
            print(f"{number} tables: {statistics.fmean(imitation.agreement):.1%} of choices foreseen", flush=True)
            imitation.agreement.clear()
