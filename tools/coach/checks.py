"""Holds each sentence and headline against the rules, or against deals that the coach has not seen."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from types import SimpleNamespace
from typing import Any, cast

import numpy as np

from tools.coach.claims import FACTS, HEADLINES
from wizard_game.bots.option import Levels
from wizard_game.bots.position import Position
from wizard_game.bots.search.play_outs import PlayOuts
from wizard_game.bots.weighing import Weighing
from wizard_game.coach.causes.editions import COACHES
from wizard_game.coach.causes.what_if import Change, WhatIf
from wizard_game.coach.clauses import MORE, RANGES, Clause, Explanation, Figure, spaced
from wizard_game.coach.samples import Sample
from wizard_game.coach.scale import Scale
from wizard_game.core.moves import Move
from wizard_game.core.view import View

FRESH_SEED = 99
_FRESH_EFFORT = 2
"""Where a hint's is 1."""
_DEALS_TO_MATTER = 1200
_UNDONE = {
    "will_duck": "sated_behind",
    "sated": "sated",
    "will_take": "wanting_behind",
    "may_beat": "wanting_behind",
    **dict.fromkeys(("hungry_rival", "hungry_helps"), "hungry"),
    **dict.fromkeys(("void", "no_trumps", "will_trump", "may_trump"), "void"),
    **{kind: kind for kind in ("overbid", "underbid", "highest", "lowest", "exhausted", "no_wizards")},
    **{kind: kind for kind in ("others_bid_much", "others_bid_little", "taker_sated", "taker_wants")},
}
"""By clause: the kind of fact that it names as a cause."""
_SPOILING = ("stick_with", "keep_from", "hinders", "costs_seat")
_FEEDING = ("feed_the_wizard", "misfit_for", "last_seal", "winner_has_seal")
TABLE_CAUSES = (*_UNDONE, "probably_holds", *_SPOILING, *_FEEDING)


class Trial:
    """One explanation, and fresh deals for its two moves."""

    def __init__(self, view: View, levels: Levels, explanation: Explanation, weighing: Weighing | None = None) -> None:
        self.view, self._parse = cast(Any, view), cast(Any, view.rules).parse_move
        self.weighing = weighing or Weighing(view, levels, FRESH_SEED, _FRESH_EFFORT)
        self.explanation, self.stake = explanation, self.weighing.position.stake
        self.best_move: Any = self._parse(explanation.best)
        self.rival_move: Any = self._parse(explanation.rival or explanation.best)
        self.best, self.rival = map(self.sample, (self.best_move, self.rival_move))

    def sample(self, move: Move) -> Sample:
        self.weighing.play_outs.extend([stand_in := self.weighing.stand_in_for(move)])
        return COACHES[self.view.rules.edition].sample(self.weighing.play_outs, move, stand_in)

    @cached_property
    def scale(self) -> Scale:
        if self.weighing.goal.is_last_round:
            self.weighing.options()  # they say whether the win is still open
        return Scale(self.weighing)

    @property
    def gap(self) -> float:
        """In stakes."""
        return self.scale.loss(self.best_move, self.rival_move).mean / self.stake

    def share(self, figure: Figure) -> float:
        return self.sample(self._parse(figure.move) if figure.move else self.best_move).share(figure.event)

    def headline_holds(self) -> bool:
        return self.explanation.idea is None or bool(HEADLINES[self.explanation.idea](self))

    def holds(self, clause: Clause) -> bool:
        """A kind of clause that has neither figures nor a check of its facts is false."""
        shares = [(figure.claim, self.share(figure)) for figure in clause.figures]
        in_range = all(RANGES[claim][0] <= share <= RANGES[claim][1] for claim, share in shares if claim in RANGES)
        in_order = all(more > less for (claim, more), (_, less) in pairwise(shares) if claim == MORE)
        if clause.kind not in FACTS:
            named = {word for fact in clause.facts.values() for word in str(fact).split()}
            is_measured = bool(shares) and named <= {word for each in clause.figures for word in each.event.split()}
            return is_measured and in_range and in_order
        return in_range and in_order and bool(FACTS[clause.kind](self, self._facts_of(clause)))

    def matters(self, clause: Clause) -> bool:
        """Whether the gap between the two moves shrinks without this cause at the table."""
        gains, facts = self.scale.gains(self.best_move, self.rival_move), self._facts_of(clause)
        if clause.kind in _SPOILING:
            harm = self.view.rules.point_sign * (self.rival.trace.scores - self.best.trace.scores)[facts.seat]
            return bool(harm.mean() > 0)
        if clause.kind not in _UNDONE:  # the deals are split by it
            event = next((each.event for each in clause.figures), f"taken by {clause.facts.get('seat')}")
            deals = self.best.deals(event)
            return bool(deals.all() or (deals.any() and gains[~deals].mean() < gains.mean()))
        change = next(
            change
            for fact, change in WhatIf(self.weighing.position).changes.items()
            if (fact.kind, spaced(fact.seats))
            == (_UNDONE[clause.kind], str(clause.facts.get("seats", clause.facts.get("seat", ""))))
            and (fact.suit, fact.card) == (getattr(facts, "suit", None), getattr(facts, "card", None))
        )
        is_a_call = _UNDONE[clause.kind] not in ("void", "highest", "lowest", "exhausted", "no_wizards")
        return self._gap_after(change, is_a_call=is_a_call) < self._gap_after(lambda rounds, each: None)

    def _gap_after(self, change: Change, *, is_a_call: bool = False) -> float:
        """A call is changed before the hands are dealt, since it tells something about them."""
        position = Position(self.view, self.weighing.position.skills)
        if is_a_call:
            change(position.rounds, np.arange(1))
        play_outs = PlayOuts(position, self.weighing.goal, _DEALS_TO_MATTER, FRESH_SEED + 1)
        if not is_a_call:
            change(play_outs.rounds, np.arange(_DEALS_TO_MATTER))
        play_outs.certain_score = lambda move: None
        play_outs.extend((self.best_move, self.rival_move))
        return float(np.mean(play_outs.worths[self.best_move] - play_outs.worths[self.rival_move]))

    def _facts_of(self, clause: Clause) -> SimpleNamespace:
        facts, parse = dict[str, Any](clause.facts), self.view.rules.parse_card
        for name in facts.keys() & {"card", "loser"}:
            facts[name] = parse(facts[name])
        for name, read in (("cards", parse), ("hopes", parse), ("seats", int), ("suits", str), ("seals", str)):
            if name in facts:
                facts[name] = [read(word) for word in facts[name].split()]
        return SimpleNamespace(**facts)


def false_among(trial: Trial, clauses: Sequence[Clause]) -> list[Clause]:
    return [clause for clause in clauses if not trial.holds(clause)]
