"""What the whole table can see. Faces and remarks start from here, so that neither gives anything away."""

from dataclasses import replace

from wizard_game.core.view import View
from wizard_game.games.wizard.moves import BidsShown
from wizard_game.games.wizard.view import WizardView


def seen_by_all(view: View) -> View:
    """The view without any hand, or a bid that is still face down.

    The log is still the viewer's: read no bid from it.
    """
    unknown = (None,) * view.players
    if isinstance(view, WizardView) and not _bids_are_open(view):
        return replace(view, hands=unknown, legal=(), bids=unknown)
    return replace(view, hands=unknown, legal=())


def _bids_are_open(view: WizardView) -> bool:
    return view.rules.bids == "open" or any(isinstance(event, BidsShown) for event in view.log)
