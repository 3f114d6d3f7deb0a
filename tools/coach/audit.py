"""Checks all that the coach says of some decisions from play: `python -m tools.coach.audit wizard special extreme`."""

import argparse
import itertools
import random
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from tools.coach.checks import TABLE_CAUSES, Trial, false_among
from tools.coach.positions import decisions_in_play
from wizard_game.bots.choose import choose_move
from wizard_game.bots.roster import Level
from wizard_game.coach.analysis import analyse
from wizard_game.coach.clauses import Explanation
from wizard_game.coach.sentences import headline, told
from wizard_game.core.cards import Card
from wizard_game.core.moves import Decision
from wizard_game.core.view import View
from wizard_game.games import EDITIONS
from wizard_game.games.wizard.moves import Bid

_TABLE = (Level.NOVICE, Level.ADEPT, Level.ADEPT, Level.EXPERT)
_SHARE_TAKEN = 0.5
"""Of the decisions in a round, so that more rounds are met."""


class Finding(NamedTuple):
    """About one explanation."""

    decision: Decision | None
    is_hint: bool
    """Otherwise it is that of a mistake which a Novice or an Adept would make."""
    explanation: Explanation
    text: str
    false: list[str]
    errors: list[int]
    """For each figure: the points by which the fresh deals differ."""
    causes: list[bool]
    """For each cause at the table: whether it matters."""


def findings(game: str, seed: int, effort: float = 1) -> Iterator[list[Finding]]:
    """For each decision."""
    rng = random.Random(seed)
    for number, (record, view) in enumerate(decisions_in_play(game, seed, _TABLE)):
        if rng.random() >= _SHARE_TAKEN:
            continue
        natural = choose_move(view, rng.choice((Level.NOVICE, Level.ADEPT)), None, number)
        analysis, found, weighing = analyse(view, record.levels, natural, effort), list[Finding](), None
        asked = [analysis.best, *([natural] if analysis.assessments[natural].mistake else [])]
        for move in asked:
            if (explanation := analysis.explanation_of(move)) in (each.explanation for each in found):
                continue
            trial = Trial(view, record.levels, explanation, weighing)
            asides = [] if found else [*analysis.plan, *itertools.chain(*analysis.beliefs)]
            clauses, weighing = [*explanation.clauses, *explanation.odds, *asides], trial.weighing
            false = [*map(str, false_among(trial, clauses)), *([] if trial.headline_holds() else ["the headline"])]
            errors = [abs(round(100 * trial.share(each)) - each.times) for clause in clauses for each in clause.figures]
            causes = [trial.matters(clause) for clause in explanation.clauses if clause.kind in TABLE_CAUSES]
            text = _described(view, explanation, [seat.name for seat in record.seats])
            found.append(Finding(view.decision, not found, explanation, text, false, errors, causes))
        yield found


def _described(view: View, explanation: Explanation, names: Sequence[str]) -> str:
    hand, trick = (" ".join(map(str, cards)) or "-" for cards in (view.hand, view.trick.cards))
    needs = ", ".join(f"{name} {view.tricks_wanted(seat)}" for seat, name in enumerate(names))
    return (
        f"{explanation.best} for {explanation.rival}; trump {view.trump}, hand {hand}, trick {trick}; {needs}\n"
        f"    {headline(explanation)}: {told(explanation, view, names)}"
    )


def report(found: Sequence[Finding]) -> list[str]:
    cards = [each for each in found if each.decision is Card]
    reasoned = [each for each in cards if each.explanation.idea]
    bids = [each.explanation for each in found if each.decision is Bid]
    headlines = Counter(map(headline, bids)).most_common(1)

    def share(hits: Sequence[object]) -> str:
        return f"{fmean(map(bool, hits)):.0%} of {len(hits)}" if hits else "none"

    return [
        *(f"FALSE {claim}\n  {each.text}" for each in found for claim in each.false),
        f"{sum(each.is_hint for each in found)} decisions, {len(found)} explanations",
        f"false clauses or headlines: {sum(len(each.false) for each in found)}",
        f"figures within 10 points: {share([error <= 10 for each in found for error in each.errors])}",
        f"cards with a cause at the table that matters: {share([any(each.causes) for each in cards])}",
        f"the same, where a fault of the rival is named: {share([any(each.causes) for each in reasoned])}",
        f"causes at the table that matter: {share([matters for each in found for matters in each.causes])}",
        f"bids that name a card: {share([_names_a_card(each) for each in bids])}",
        *(f"the commonest headline of a bid: {name}, {times / len(bids):.0%}" for name, times in headlines),
    ]


def _names_a_card(explanation: Explanation) -> bool:
    return any(clause.facts.get(name) for clause in explanation.clauses for name in ("card", "cards", "hopes"))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=EDITIONS)
    parser.add_argument("--decisions", type=int, default=334, help="of each game (default: %(default)s)")
    parser.add_argument("--show", action="store_true", help="print every explanation")
    parser.add_argument("--seed", type=int, default=0)
    arguments, found = parser.parse_args(), list[Finding]()
    for game in arguments.games:
        for each in itertools.chain.from_iterable(
            itertools.islice(findings(game, arguments.seed), arguments.decisions)
        ):
            found.append(each)
            if arguments.show:
                print(each.text, *("(it does not matter)" for matters in each.causes if not matters), flush=True)
    print(*report(found), sep="\n")
    return any(each.false for each in found)


if __name__ == "__main__":
    sys.exit(main())
