"""What the last round is about, in one sentence that is true whatever the others do."""

from collections.abc import Sequence

from wizard_game.characters.turning_points import sole_leader
from wizard_game.core.language import tr, tr_n
from wizard_game.core.result import RoundResult
from wizard_game.core.view import View
from wizard_game.games.extreme.view import ExtremeView
from wizard_game.games.wizard.special.cloud import CLOUD
from wizard_game.games.wizard.view import WizardView, score
from wizard_game.session.record import Seat

_DARING = 3
"""A bid more than this above a fair share of the tricks is no prospect worth naming."""


def stakes(view: View, seats: Sequence[Seat]) -> str:
    """What is at stake for a person in the last round, until its first trick is taken. A shared win is not a win."""
    if not 0 < view.round_index == len(view.rules.hand_sizes) - 1 or view.tricks or seats[view.seat].bot:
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
    size, own_bid = view.hand_size, _fixed_bid(view, view.seat)
    bids = range(size + 1) if own_bid is None else [own_bid]
    if all(_is_sure_win(view, bid, tricks) for bid in bids for tricks in range(size + 1)):
        return tr("Nobody can catch you.")
    least = max((bid + 1 for bid in bids if not _is_sure_win(view, bid, bid)), default=0)
    if least == 0:
        return tr("Make your bid, and you win.")
    if own_bid is not None or least > min(size, size // view.players + _DARING):
        return ""
    return tr("End on an exact bid of at least {n}, and you win.", n=least)  # one bid alone would read as advice


def _fixed_bid(view: WizardView, seat: int) -> int | None:
    """None for a bid that is unseen or not yet made, or that the Cloud could still change."""
    return None if CLOUD in view.rules.deck else view.bids[seat]


def _is_sure_win(view: WizardView, bid: int, tricks: int) -> bool:
    """Whether this bid and so many tricks win the game, even if each rival does its best with the other tricks."""
    rest, scores = view.hand_size - tricks, []
    for seat in range(view.players):
        theirs = _fixed_bid(view, seat)
        theirs = rest if theirs is None else theirs
        scores.append(score(bid, tricks) if seat == view.seat else score(theirs, min(theirs, rest)))
    result = RoundResult(None, (), tuple(scores), tuple(each > 0 for each in scores))
    return sole_leader(view.rules, (*view.results, result)) == view.seat


def _promise_for_seals(view: ExtremeView, lead: int) -> str:
    """What a lead guarantees in Extreme's last round, where no rival can do better than to lose nothing."""
    if lead > view.black_wizard_price(view.seat):
        if view.black_wizard == view.seat:
            return tr("Nobody can catch you.")
        if view.black_wizard is None and view.to_predict[:1] == (view.seat,) and not view.is_barred(view.seat):
            return tr("Be the Black Wizard, and you win.")
    if lead > 1:
        return tr_n("Lose at most {n} point, and you win.", "Lose at most {n} points, and you win.", lead - 1)
    return tr("Lose no points, and you win.") if lead == 1 else ""
