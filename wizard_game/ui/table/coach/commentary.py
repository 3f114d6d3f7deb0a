"""What the coach says of a decision. Hints, warnings, reviews and puzzles all show it this way."""

from functools import partial
from typing import Any

from wizard_game.coach.clauses import Explanation
from wizard_game.coach.findings import Analysis, Standing
from wizard_game.coach.sentences import headline, subject_of, told
from wizard_game.core.cards import Card
from wizard_game.core.language import tr
from wizard_game.core.moves import Move
from wizard_game.core.view import View
from wizard_game.session.record import Point, Record
from wizard_game.ui import wording
from wizard_game.ui.controls.widgets import Choice
from wizard_game.ui.input.actions import Action
from wizard_game.ui.shell.routes import ToDemonstration
from wizard_game.ui.shell.scene import Shell
from wizard_game.ui.table.coach.figures import draw_figures
from wizard_game.ui.table.coach.note import draw_note
from wizard_game.ui.table.parts.odds import best_move_with
from wizard_game.ui.table.parts.picture import Table
from wizard_game.ui.table.presenter import Presenter


def place_of(view: View) -> str:
    is_in_trick = view.decision in (Card, None) or bool(view.trick.cards)
    if not (is_in_trick or view.tricks):
        return tr("Round {n}, before the first trick", n=view.round_index + 1)
    return tr("Round {n}, trick {trick}", n=view.round_index + 1, trick=len(view.tricks) + is_in_trick)


def verdict(analysis: Analysis, move: Move) -> str:
    assessment, subject = analysis.assessments[move], subject_of(move)
    if assessment.mistake and assessment.explanation.is_about_winning:
        return tr("{move} lowers your chance of winning", move=subject)
    if assessment.mistake:
        return tr("{move} loses {points} points", move=subject, points=wording.loss(assessment.loss))
    if move == analysis.best:
        return tr("{move} is the best choice", move=subject)
    if assessment.standing in (Standing.EQUAL, Standing.CLOSE):
        return tr("{move} is about as good as any", move=subject)
    return tr("{move} is no clear mistake", move=subject)


def draw_explanation(table: Table, shell: Shell, record: Record, point: Point, analysis: Analysis, move: Move) -> None:
    """Draws the explanation of what is wrong with the move, or for the best one, with the tempting one."""
    explanation, rival = analysis.explanation_of(move), analysis.rival_of(move)
    choices = []
    if rival and analysis.is_worse(rival):
        show = partial(shell.go, ToDemonstration(record, point, rival))
        choices.append(Choice("show me", tr("Show me"), show, shortcuts=(Action.SHOW_ME,)))
    names, layout = [seat.name for seat in table.seats], table.layout
    zone = layout.wide_left_side if table.view.decision is Card else layout.left_side
    text, spoken = (told(explanation, table.view, names, with_odds=is_spoken) for is_spoken in (False, True))
    if analysis.plan:
        plan = wording.named(tr("Plan"), told(Explanation(None, analysis.plan), table.view, names))
        text, spoken = f"{text}\n{plan}", f"{spoken} {plan}"
    draw_note(table, zone, headline(explanation), text, choices, size=17, spoken=spoken)


class Commentary:
    """The coach's word on a decision that has been made. The player may ask about each of its choices."""

    def __init__(self, shell: Shell, record: Record, point: Point, analysis: Analysis, move: Move) -> None:
        if analysis.is_worse(move):  # the best move is then set against this one, not against what tempts others
            analysis = analysis._replace(tempting=move)
        self._explain = partial(draw_explanation, shell=shell, record=record, point=point, analysis=analysis)
        self.analysis, self._marked = analysis, move

    def draw(self, table: Table, presenter: Presenter[Any]) -> None:
        pointed_at = (
            best_move_with(self.analysis, held.card) for held in table.hand.held if table.ui.is_hovered(held.key)
        )
        marked = next((move for move in pointed_at if move in self.analysis.assessments), self._marked)
        self._explain(table, move=marked)
        layout = table.layout
        shows_trick = table.view.decision is Card or presenter.at_rest(table.view).view.trick.cards
        zone = layout.right_side if shows_trick else layout.middle.cut_bottom(layout.status.h, 8)[1]
        draw_figures(table, zone, presenter, self.analysis, marked, partial(setattr, self, "_marked"))
