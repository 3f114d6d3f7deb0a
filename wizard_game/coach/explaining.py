"""Puts one explanation together, from the causes that the detectors find."""

from wizard_game.coach.causes.contrast import Cause, Contrast
from wizard_game.coach.causes.purpose import purpose_of
from wizard_game.coach.causes.table import spoiling, table_cause
from wizard_game.coach.causes.what_if import WhatIf
from wizard_game.coach.clauses import Clause, Explanation, said
from wizard_game.coach.findings import Assessment, Standing
from wizard_game.coach.ideas import Idea, ideas_of
from wizard_game.coach.samples import CLEAR
from wizard_game.coach.study import WORTH_A_WORD, Study
from wizard_game.core.cards import Card
from wizard_game.core.moves import Move
from wizard_game.games.wizard.variant import SPECIAL_EDITION

_BARS = (1, 0.5, 0.25)
"""A large difference is the better cause, but a small one that is clear beats none."""
_OPENINGS = ("need", "need_all", "need_only", "no_more")


class Explainer:
    def __init__(self, study: Study) -> None:
        self._study, self._view, self._best = study, study.view, study.samples[study.best.move]
        self._coach, self._what_if = study.coach, WhatIf(study.weighing.position)
        self._outlook = self._coach.outlook(study.view, [study.samples[move] for move, *_ in study.options])
        if study.play_outs.certain_score(study.best.move) is not None:
            self._outlook = said("sure")

    def assess(self, move: Move) -> Assessment:
        standing, loss, own_loss = self._study.verdict_on(move)
        contrast = Contrast(self._view, self._best, self._study.samples[move])
        is_worse = standing in (Standing.WORSE, Standing.MISTAKE)
        idea, clauses = (
            self._why_worse(contrast, own_loss) if is_worse or self._study.leans_against(move) else (None, [])
        )
        if not (is_worse or idea):
            idea, clauses = self._why_not_worse(contrast, standing)
        odds = self._odds(contrast) if is_worse or idea else []
        odds = [each for each in odds if each not in clauses]
        clauses.sort(key=lambda clause: clause.kind not in _OPENINGS)
        return Assessment(standing, loss, Explanation(idea, clauses, str(self._best.move), str(move), odds), own_loss)

    def _why_not_worse(self, contrast: Contrast, standing: Standing) -> Cause:
        view = self._view
        opening = self._coach.aim(view, self._best) or self._outlook or self._count()
        opening = opening or (purpose_of(contrast) if view.decision is Card else [])
        if contrast.other is contrast.best:
            return None, opening or said("choose")
        if opening and (cause := self._coach.close_cause(contrast, self._what_if)):
            return cause[0], opening + cause[1]
        return None, opening + said(standing if opening else f"both_{standing}")

    def _why_worse(self, contrast: Contrast, own_loss: float) -> Cause:
        study, other = self._study, contrast.other.move
        if own_loss < 0 and study.play_outs.goal.lasting_cost(other):
            return Idea.BLACK_WIZARD, [*self._count(), *said("dearer_later")]
        if own_loss < WORTH_A_WORD * study.stake:
            idea, clauses = self._for_the_game(contrast, own_loss)
        else:
            idea, clauses = self._for_the_round(contrast)
        if opening := self._outlook or self._count():
            return idea, [*opening, clauses[0]]
        return idea, clauses

    def _for_the_game(self, contrast: Contrast, own_loss: float) -> Cause:
        """The cause where the seat's own score is not what tells the moves apart."""
        study = self._study
        gain, wins = study.scale.others_gain(contrast.best.move, contrast.other.move), self._wins(contrast)
        if gain.mean <= max(CLEAR * gain.error, WORTH_A_WORD * study.stake / 2):
            return self._for_the_round(contrast) if own_loss > 0 and not wins else (None, wins or said("costs_points"))
        idea, (first, *more) = spoiling(contrast, 2 * WORTH_A_WORD * study.stake)
        return idea, [first, *(wins or more)]

    def _for_the_round(self, contrast: Contrast) -> Cause:
        view, best, other = self._view, contrast.best, contrast.other
        contrasts = [Contrast(view, best, other, bar) for bar in _BARS]
        causes = (self._coach.cause(each, self._what_if) for each in contrasts)
        fallback = contrasts[-1].straying() or self._wins(contrast) or said("costs_points")
        idea, clauses = next((cause for cause in causes if cause and cause[1]), None) or (None, fallback)
        if not (isinstance(best.move, Card) and isinstance(other.move, Card)) or idea in ideas_of(SPECIAL_EDITION):
            return idea, clauses
        if clauses[0].facts.keys() & {"seat", "seats"}:  # it is a cause at the table already
            return idea, clauses
        third = [view.rules.parse_card(str(clauses[0].facts["card"]))] if "card" in clauses[0].facts else []
        gains = self._study.scale.gains(best.move, other.move)
        at_the_table = table_cause(contrasts[-1], self._what_if, gains, [best.move, other.move, *third])
        if at_the_table and not self._outlook:
            return idea, [*at_the_table, clauses[0]]
        return idea, purpose_of(contrast) + clauses if clauses is fallback and not self._outlook else clauses

    def _count(self) -> list[Clause]:
        return self._coach.count(self._view, self._best)

    def _wins(self, contrast: Contrast) -> list[Clause]:
        return said("wins", contrast.more(contrast.best, "wins", by=0.03)) * self._study.scale.is_about_winning

    def _odds(self, contrast: Contrast) -> list[Clause]:
        """The odds of winning or of making the call, unless some smaller aim tells the moves apart far better."""
        best, other = contrast.best, contrast.other
        gaps = {event: best.share(event) - other.share(event) for event in self._study.aims}
        event = max(gaps, key=lambda event: gaps[event] * (2 if event == "made" else 1))
        if self._view.decision is self._coach.call and not self._coach.has_countless_calls:
            event = "made"
        limit = int(event.partition(" ")[2] or 0)
        return self._wins(contrast) or said("cost", contrast.more(best, event, by=0.03), n=limit)
