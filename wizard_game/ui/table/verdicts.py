"""A verdict on a decision, in words."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from wizard_game.coach.reasons import reason_for
from wizard_game.core.cards import Card
from wizard_game.core.language import tr
from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.ui import wording
from wizard_game.ui.table.presenter import Presenter

if TYPE_CHECKING:
    from wizard_game.bots.advice import Verdict


def place_of(view: View) -> str:
    if view.decision not in (Card, None) and not view.tricks:
        return tr("Round {n}, before the first trick", n=view.round_index + 1)
    trick = len(view.tricks) + (view.decision in (Card, None))
    return tr("Round {n}, trick {trick}", n=view.round_index + 1, trick=trick)


def grade(move: Move, verdict: Verdict) -> str:
    if verdict.mistake:
        return tr("A mistake")
    return tr("The best choice") if move == verdict.best.move else tr("A close call")


def explanation(presenter: Presenter[Any], view: View, move: Move, verdict: Verdict) -> str:
    best, lines = verdict.best.move, [tr("You chose: {move}", move=presenter.move_label(move))]
    if verdict.mistake:
        points = wording.loss(verdict.loss)
        lines.append(tr("{move} is better by {points} points.", move=presenter.move_label(best), points=points))
    elif move != best:
        lines.append(tr("{move} is about as good.", move=presenter.move_label(best)))
    if verdict.mistake or move == best:
        lines.append(reason_for(view, best))
    return "\n".join(lines)
