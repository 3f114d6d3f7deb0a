"""All that the coach makes of one decision. Hints, warnings, reviews and puzzles all read from this, so they agree."""

from collections.abc import Mapping

from wizard_game.bots.choose import choose_move
from wizard_game.bots.option import Levels
from wizard_game.bots.roster import Level
from wizard_game.coach.explaining import Explainer
from wizard_game.coach.findings import Analysis, Assessment, Standing
from wizard_game.coach.holdings import beliefs_about
from wizard_game.coach.plan import plan_for
from wizard_game.coach.samples import Sample
from wizard_game.coach.study import Study
from wizard_game.core.cards import JESTER, WIZARD, Card
from wizard_game.core.moves import Move
from wizard_game.core.view import View

_WORTH_A_THOUGHT = 1.0
"""In stakes: how far behind a card may look at first sight, and still be one that a person would consider."""


def analyse(
    view: View, levels: Levels, include: Move | None = None, effort: float = 1, *, for_points: bool = False
) -> Analysis:
    """Depends only on what the table shows: the view, the seats' levels, and whether it is played for points alone."""
    return analysis_of(Study(view, levels, include, effort=effort, for_points=for_points))


def analysis_of(study: Study) -> Analysis:
    view, aim, samples, best = study.view, study.aim, study.samples, study.samples[study.best.move]
    options = [each if aim == "made" else each._replace(chance=samples[each.move].share(aim)) for each in study.options]
    explainer = Explainer(study)
    assessments = {option.move: explainer.assess(option.move) for option in study.options}
    is_call = view.decision is study.coach.call
    counted = next((samples[each.move] for each in options if isinstance(each.move, study.coach.call)), best)
    tempting, is_tricky = _tempting(study, assessments)
    return Analysis(
        options=options,
        aim=aim,
        assessments=assessments,
        tempting=tempting,
        is_tricky=is_tricky,
        plan=plan_for(view, best),
        beliefs=[beliefs_about(study.play_outs, seat) for seat in range(view.players)],
        card_chances=_card_chances(study, counted) if is_call else {},
        too_few=study.coach.too_few(view, samples),
    )


def _card_chances(study: Study, call: Sample) -> dict[Card, float]:
    """A card that won on every imagined deal can still lose on another, unless the round's end has been proved."""
    hand, most = study.view.hand, 0.99 if study.play_outs.certain_score(call.move) is None else 1
    return {card: min(most, call.tricks_with(card) / hand.count(card)) for card in hand}


def _tempting(study: Study, assessments: Mapping[Move, Assessment]) -> tuple[Move | None, bool]:
    """The move that a person would weigh against the best, and whether a weaker player would fall for it.

    That is the runner-up, unless a move that is natural, or worth a thought, has a fault that can be named.
    """
    view, best = study.view, study.best.move
    rivals = [move for move, *_ in study.options[1:] if move in study.weighing.usual]
    rivals.sort(key=lambda move: assessments[move].standing is Standing.EQUAL)
    worse = [move for move in rivals if assessments[move].explanation.idea]
    if view.decision is study.coach.call and study.coach.has_countless_calls:  # the next few hardly differ
        worse.sort(key=lambda move: not assessments[move].mistake)
    elif view.decision is not Card:
        worse = [move for move in worse if move == rivals[0]]
    elif not view.trick.cards and len(set(view.hand)) > 2 and best not in (WIZARD, JESTER):
        worse = [move for move in worse if move not in (WIZARD, JESTER)]
    natural = (choose_move(view, level, None, seed) for seed in range(2) for level in (Level.ADEPT, Level.NOVICE))
    lure = next((move for move in natural if move in worse), None) if worse else None
    near = (move for move in worse if study.weighing.rated_gap(best, move) <= _WORTH_A_THOUGHT * study.stake)
    return lure or next(near, None) or next(iter(rivals), None), lure is not None
