"""The detectors of Wizard Extreme's ideas."""

from collections import Counter
from collections.abc import Sequence

from wizard_game.coach.causes.calls import sorted_out
from wizard_game.coach.causes.cards import card_cause, too_many
from wizard_game.coach.causes.contrast import HOPELESS, Cause, Contrast, card_of
from wizard_game.coach.clauses import LIKELY, POSSIBLE, Clause, Evidence, said, spaced
from wizard_game.coach.ideas import Idea
from wizard_game.coach.plan import danger_among, winners_among
from wizard_game.coach.samples import Sample
from wizard_game.core.cards import Card
from wizard_game.games.extreme.moves import Pay, Predict, TakeBlackWizard
from wizard_game.games.extreme.seals import COLOURED, Seal
from wizard_game.games.extreme.view import ExtremeView


def extreme_cause(contrast: Contrast) -> Cause | None:
    view, best, other = contrast.view, contrast.best.move, contrast.other.move
    assert isinstance(view, ExtremeView)
    if isinstance(best, Pay) and isinstance(other, Pay):
        return _payment_cause(contrast, best.seal, other.seal)
    if isinstance(best, Predict) and isinstance(other, Predict):
        return _prediction_cause(contrast, best, other)
    if not isinstance(best, Card):
        return _black_wizard_or_not(contrast, view)
    return _black_wizards_cause(contrast, view) if view.seat == view.black_wizard else _card_cause(contrast, view)


def extreme_outlook(view: ExtremeView, samples: Sequence[Sample]) -> list[Clause]:
    """Says that a penalty is sure, once the seat needs more tricks than it has cards.

    Any other is too common to be news.
    """
    is_hopeless = max(sample.share("made") for sample in samples) <= HOPELESS
    is_news = view.decision is Card and (view.tricks_wanted(view.seat) or 0) > len(view.hand)
    return said("penalty_sure") if is_hopeless and is_news else []


def _left_over(contrast: Contrast) -> tuple[Seal, Evidence]:
    """The kind of seal that the other move leaves the seat with most often, beyond what the best one does."""
    best, other = contrast.best, contrast.other
    seal = max((*COLOURED, Seal.WHITE), key=lambda seal: other.share(f"left {seal}") - best.share(f"left {seal}"))
    return seal, contrast.more(other, f"left {seal}")


def _fits(view: ExtremeView, card: Card) -> tuple[Seal, ...]:
    """The kinds of seal that the seat could return, should this card take the trick."""
    trick = view.trick.joined_by(view.seat, card, view.trump)
    return view.seals.fitting(trick._replace(best=len(trick.cards) - 1))


def _card_cause(contrast: Contrast, view: ExtremeView) -> Cause | None:
    best, other, fed = contrast.best, contrast.other, f"taken by {view.black_wizard}"
    now = contrast.takes_more_now(other)
    if view.black_wizard is not None and contrast.strays_over:
        feeds = contrast.more(best, fed, by=0.25), best.shows(fed, LIKELY)
        if clauses := said("feed_the_wizard", *feeds, seat=view.black_wizard):
            return Idea.FEED_THE_WIZARD, clauses + contrast.straying()
    if view.tricks_wanted(view.seat) and not _fits(view, card_of(other)) and now:
        return Idea.RIGHT_COLOUR, said("no_seal_fits", now)
    seal, left = _left_over(contrast)
    stays = said("left_over", left, seal=seal)
    if cause := card_cause(contrast):
        idea, (first, *more) = cause
        is_about_that_seal = not contrast.strays_over and seal in (str(card_of(best).suit), str(card_of(other).suit))
        return idea, [first, *(stays * is_about_that_seal or more)]
    return (Idea.RIGHT_COLOUR, stays + contrast.straying()) if left and contrast.more(other, "over") else None


def _black_wizards_cause(contrast: Contrast, view: ExtremeView) -> Cause | None:
    best, other = contrast.best, contrast.other
    if astray := contrast.more(best, "misfit"):
        suit = view.trick.suit or card_of(best).suit
        without = [seat for seat in range(view.players) if seat != view.seat and not view.wants_trick(seat, suit)]
        seats = [seat for seat in without if best.shows(f"taken by {seat}", POSSIBLE)]
        if seats and (takes := best.shows(f"taken by {spaced(seats)}", POSSIBLE)):
            return Idea.FEED_BLACK, said("misfit_for", astray, takes, seats=spaced(seats), suit=suit)
        return Idea.FEED_BLACK, said("misfit", astray)
    if other.tricks.sum() > best.tricks.sum() and (cause := too_many(contrast, 0)) and cause[1]:
        return cause[0], [cause[1][0], *(_why_to_leave_it(view) if cause[0] is Idea.DUCK else said("own_tricks"))]
    return None


def _why_to_leave_it(view: ExtremeView) -> list[Clause]:
    if not (view.trick.cards and (fits := view.seals.fitting(view.trick))):
        return said("own_tricks")
    seat = view.trick.winner
    if view.tricks_wanted(seat) == 1 and Seal.BLACK in view.seals.pool:
        return said("last_seal", seat=seat)
    return said("winner_has_seal", seat=seat, seal=fits[0]) if len(fits) == 1 else said("own_tricks")


def _payment_cause(contrast: Contrast, best: Seal, other: Seal) -> Cause | None:
    stuck, black = contrast.more(contrast.other, f"left {best}", f"left {other}"), contrast.more(contrast.other, "over")
    if not (clauses := said("stuck_with", stuck, seal=best, rival_seal=other) or said("overshoots", black)):
        return None
    if other is Seal.WHITE:
        return Idea.KEEP_WHITE, said("white_fits") + clauses
    cards, wins = winners_among(
        (card for card in contrast.view.hand if str(card.suit) == other), contrast.best, "with", 2
    )
    return Idea.PAY_HARDEST, clauses + said("will_return", wins, cards=spaced(cards), seal=other)


def _black_wizard_or_not(contrast: Contrast, view: ExtremeView) -> Cause:
    best, other, price = contrast.best, contrast.other, view.black_wizard_price(view.seat)
    limit = said("black_wizards_limit", n=price)
    if isinstance(other.move, TakeBlackWizard):
        return Idea.BLACK_WIZARD, said("easy_hand", contrast.more(best, "made")) or said("cheaper_than_black")
    _, hopes, evidence = sorted_out(view, other, len(view.hand))
    return Idea.BLACK_WIZARD, said("hard_to_foretell", evidence, cards=spaced(hopes)) * (len(hopes) > 1) + limit


def _prediction_cause(contrast: Contrast, best: Predict, other: Predict) -> Cause | None:
    wanted, taken = (Counter(claim.seal for claim in call.claims) for call in (best, other))
    robs, would_rob = (Counter(claim for claim in call.claims if claim.victim is not None) for call in (best, other))
    black, (seal, left) = contrast.more(contrast.other, "over"), _left_over(contrast)
    if wanted == taken and (robbery := next(iter(robs - would_rob), None)):
        return Idea.ROB, said("rob_that_seat", seal=robbery.seal, seat=robbery.victim)
    if black and wanted - taken and (contrast.strays_over or not left):
        missing = wanted - taken
        danger, risk = danger_among(
            (card for card in contrast.view.hand if Seal(str(card.suit)) in missing), contrast.other
        )
        if robbery := next((claim for claim in robs - would_rob if claim.seal in missing), None):
            return Idea.ROB, said("worth_robbing", black, seal=robbery.seal, seat=robbery.victim)
        named = said("needs_a_seal", black, risk, card=danger)
        return Idea.MISSING_SEAL, named or said("seals_missing", black, seals=spaced(missing.elements()))
    if left and (robbery := next((claim for claim in would_rob - robs if claim.seal == seal), None)):
        return Idea.ROB, said("not_worth_robbing", left, seal=seal, seat=robbery.victim)
    return (Idea.SPARE_SEAL, said("spare_seal", left, seal=seal)) if left and seal in taken - wanted else None
