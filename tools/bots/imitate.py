"""Fits one game's casual scorecards to a crowd of casual players: `python -m tools.bots.imitate wizard`."""

import argparse
import statistics
from pathlib import Path

import numpy as np

from tools.bots.casual_players import CasualExtremePlayers, CasualPlayers, CasualWizardPlayers
from tools.bots.learner import WEIGHTS, Learner
from tools.bots.self_play import chances_of, described, lanes_of
from tools.bots.syllabuses import SYLLABUSES
from wizard_game.bots.extreme.situation import ExtremeSituation
from wizard_game.bots.lanes import YES, Column, column_of, pick
from wizard_game.bots.scorecard import Decision, Scorecard
from wizard_game.bots.table import IS_CASUAL, Table
from wizard_game.bots.tells import SOFTNESS
from wizard_game.bots.wizard.situation import WizardSituation
from wizard_game.games.extreme.rules import ExtremeRules
from wizard_game.games.wizard.rules import WizardRules

_CROWDS: dict[str, tuple[type[CasualPlayers], float]] = {
    WizardRules.key: (CasualWizardPlayers, WizardSituation.stake),
    ExtremeRules.key: (CasualExtremePlayers, ExtremeSituation.stake),
}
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

    def play_round(self, table: Table, crowd: CasualPlayers) -> None:
        while not table.is_over:
            decision = table.decision()
            answer = decision.best_answer(table.lanes)
            if decision.scorecard in self.learners:
                answer = pick(table.mover_is_casual, self._watch(table, decision, crowd), answer)
            decision.make(answer)

    def _watch(self, table: Table, decision: Decision, crowd: CasualPlayers) -> Column:
        learner = self.learners[decision.scorecard]
        legal, answers, addresses = described(table, decision, learner)
        chosen = np.where(legal, crowd.liking((answers * legal).astype(np.intp)), -np.inf).argmax(axis=0)
        chances = chances_of(np.where(legal, learner.scores(addresses) / self._temperature, -1e9))
        has_choice = (legal.sum(axis=0) > 1) & (lanes_of(table, table.mover_is_casual) > 0)
        if has_choice.any():
            weights = np.maximum(chances * (1 - chances), _LEAST_WEIGHT)
            surprises = self._temperature * ((np.arange(len(legal))[:, None] == chosen) - chances) / weights
            seen = legal & has_choice
            learner.note(addresses[:, seen], surprises[seen], weights[seen])
            self.agreement.append(float((chances.argmax(axis=0) == chosen)[has_choice].mean()))
        return column_of(answers[chosen, crowd.lanes].tobytes())


def imitate(game: str, tables: int, seed: int, folder: Path = WEIGHTS) -> None:
    rng, (syllabus, dealt_table), (crowd, stake) = np.random.default_rng(seed), SYLLABUSES[game], _CROWDS[game]
    imitation = _Imitation(list(syllabus.temperatures), stake)
    for number in range(1, tables + 1):
        table = dealt_table(rng)
        for tallies in table.tallies:
            tallies[IS_CASUAL] = YES * column_of((rng.random(table.lanes.count) < _CASUAL_SEATS).tobytes())
        imitation.play_round(table, crowd(table, syllabus.worths, rng))
        for learner in imitation.learners.values():
            learner.study(_RATES[0] * (_RATES[1] / _RATES[0]) ** (number / tables))
        if number % _TABLES_A_REPORT == 0 or number == tables:
            print(f"{number} tables: {statistics.fmean(imitation.agreement):.1%} of choices foreseen", flush=True)
            imitation.agreement.clear()
    for learner in imitation.learners.values():
        learner.save(folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=SYLLABUSES)
    parser.add_argument("--tables", type=int, default=500, help="of a few hundred deals each (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    imitate(arguments.game, arguments.tables, arguments.seed)


if __name__ == "__main__":
    main()
