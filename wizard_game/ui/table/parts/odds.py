"""The coach's figures, where they stand on a card or a button."""

from collections.abc import Callable

from wizard_game.coach.findings import Analysis, Standing
from wizard_game.core.cards import Card
from wizard_game.core.language import tr
from wizard_game.core.moves import Move, card_given_up
from wizard_game.ui import wording
from wizard_game.ui.controls.frame import Frame
from wizard_game.ui.controls.widgets import tag
from wizard_game.ui.drawing.canvas import CENTRE
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import BAR, GOLD, MUTED
from wizard_game.ui.table.parts.picture import Table


def cost_label(analysis: Analysis, move: Move, decimals: int = 1) -> str:
    """What the move gives away against the best one, where that has been worked out."""
    if (assessment := analysis.assessments.get(move)) is None:
        return ""
    if assessment.is_unclear:
        return "?"
    is_best = assessment.standing is Standing.EQUAL
    return tr("Best") if is_best else wording.number(-assessment.loss, decimals=decimals)


def best_move_with(analysis: Analysis, card: Card) -> Move:
    """The best move of those that part with the card."""
    return next((each.move for each in analysis.options if card_given_up(each.move) == card), card)


def draw_card_tags(table: Table, analysis: Analysis, move_with: Callable[[Card], Move]) -> None:
    """Before a call, how often each card takes a trick. Otherwise what parting with it costs."""
    for held, strip in zip(table.hand.held, table.hand.strips(table.layout), strict=True):
        chance, box = analysis.card_chances.get(held.card), table.hand.box(table.layout, held)
        move = move_with(held.card)
        label = cost_label(analysis, move) if chance is None else wording.percent(chance)
        if label:
            is_gold = move == analysis.best if chance is None else chance >= 0.5
            told = label if chance is None else tr("takes a trick in {share} of the deals", share=label)
            with table.ui.script.instead(wording.named(held.card.label, told), is_quiet=True):
                place = Box(box.x + 2, box.y + 100, min(strip.w, 70) - 4, 26)
                tag(table.ui, label, place, CENTRE, gold=is_gold, size=16)


def draw_split(ui: Frame, box: Box, too_few: float, exact: float) -> None:
    """Draws a bar of the odds, from the left: too few tricks, exact, too many. The exact part is the tall one."""
    x = box.x
    for share, colour, height in ((too_few, BAR, 0.4), (exact, GOLD, 1), (1 - too_few - exact, MUTED, 0.4)):
        if (w := box.w * share) >= 1:
            ui.rule(Box(x, box.y, w, box.h).centred(w, box.h * height), colour)
        x += box.w * share
