"""What the last round is about, in one sentence that is true whatever the others do."""

from collections.abc import Sequence

from wizard_game.core.language import tr, tr_n
from wizard_game.core.result import RoundResult
from wizard_game.core.view import View
from wizard_game.games.extreme.view import ExtremeView
from wizard_game.games.wizard.view import WizardView, score
from wizard_game.session.company.turning_points import sole_leader
from wizard_game.session.record import Seat

_DARING = 3
"""A bid more than this above a fair share of the tricks is no prospect worth naming."""


def stakes(view: View, seats: Sequence[Seat]) -> str:
    """For the view in which the last round has just been dealt to a person, and otherwise empty. To win is outright."""
    if not (0 < view.round_index == len(view.rules.hand_sizes) - 1 and len(view.log) == 1) or seats[view.seat].bot:
        return ""
    points, places = [view.rules.point_sign * total for total in view.totals], view.rules.places(view.results)
    rival = min((seat for seat in range(view.players) if seat != view.seat), key=places.__getitem__)
    lead = points[view.seat] - points[rival]
    if isinstance(view, ExtremeView):
        promise = _promise_for_seals(view, lead)
    else:
        assert isinstance(view, WizardView)
        promise = _promise_for_bids(view)
    return promise or _standing(lead, seats[rival].name)


def _standing(lead: int, name: str) -> str:
    if lead > 0:
        return tr_n("You are {n} point ahead of {name}.", "You are {n} points ahead of {name}.", lead, name=name)
    if lead < 0:
        return tr_n("You are {n} point behind {name}.", "You are {n} points behind {name}.", -lead, name=name)
    return tr("You and {name} are level on points.", name=name)


def _promise_for_bids(view: WizardView) -> str:
    size = view.hand_size
    if _is_sure_win(view, bid=size, tricks=0):
        return tr("Nobody can catch you.")
    bids = range(min(size, size // view.players + _DARING) + 1)
    bid = next((bid for bid in bids if _is_sure_win(view, bid, bid)), None)
    if bid is None:
        return ""
    if bid == 0:
        return tr("Make your bid, and you win.")
    return tr("End on an exact bid of at least {n}, and you win.", n=bid)  # to name that bid alone would read as advice


def _is_sure_win(view: WizardView, bid: int, tricks: int) -> bool:
    """No rival can do better than to bid and take all the other tricks, so each is credited with that."""
    rest, seats = view.hand_size - tricks, range(view.players)
    scores = tuple(score(bid, tricks) if seat == view.seat else score(rest, rest) for seat in seats)
    perfect = tuple(seat != view.seat or bid == tricks for seat in seats)
    return sole_leader(view.rules, (*view.results, RoundResult(None, (), scores, perfect))) == view.seat


def _promise_for_seals(view: ExtremeView, lead: int) -> str:
    """No rival can do better than to lose nothing."""
    if lead > view.black_wizard_price(view.seat):
        if view.black_wizard == view.seat:
            return tr("Nobody can catch you.")
        if view.black_wizard is None and view.to_predict[0] == view.seat and not view.is_barred(view.seat):
            return tr("Be the Black Wizard, and you win.")
    if lead > 1:
        return tr_n("Lose at most {n} point, and you win.", "Lose at most {n} points, and you win.", lead - 1)
    return tr("Lose no points, and you win.") if lead == 1 else ""
