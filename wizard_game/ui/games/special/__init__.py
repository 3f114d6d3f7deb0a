"""Wizard with special cards in the window."""

from wizard_game.core.language import tr
from wizard_game.ui.games.special.lesson import lesson
from wizard_game.ui.games.special.pages import pages
from wizard_game.ui.games.special.presenter import SpecialPresenter
from wizard_game.ui.games.wizard import WIZARD

SPECIAL = WIZARD._replace(
    title=lambda: tr("Special cards"),
    presenter=SpecialPresenter(),
    showcase=("FAIRY", "BOMB", "DRAGON"),
    tagline=lambda: tr("Bid exactly, though no trick is safe."),
    sheet_legend=lambda: tr("Each box: the total, the round’s points, and tricks taken / bid. * The Cloud changed it."),
    pages=pages,
    lesson=lesson,
)
