"""Why one card is better than another, in the ways that both games share."""

from wizard_game.bots.search.estimate import Estimate
from wizard_game.coach.causes.contrast import Cause, Contrast, card_of, gap_of
from wizard_game.coach.clauses import LIKELY, POSSIBLE, UNLIKELY, Clause, said, spaced
from wizard_game.coach.ideas import Idea
from wizard_game.coach.plan import wanted_winners, winners_among
from wizard_game.core.cards import JESTER, WIZARD, Card

_DIRECT = 1.3
"""A cause in the two cards themselves is preferred, unless a less direct one is this many times stronger."""

_FEW_TRICKS, _MORE_TO_COME = 3, 0.03


def card_cause(contrast: Contrast) -> Cause | None:
    wanted = contrast.view.tricks_wanted(contrast.view.seat) or 0
    if wanted > 0 and not contrast.strays_over:
        cause = _too_few(contrast)
        need = said("need_all") if wanted == len(contrast.view.hand) else said("need", n=wanted)
    else:
        cause = too_many(contrast, wanted)
        need = said("need_only", n=wanted) * (wanted <= _FEW_TRICKS) if wanted > 0 else said("no_more")
    return (cause[0], [*cause[1], *need][:2]) if cause and cause[1] else None


def too_many(contrast: Contrast, wanted: int) -> Cause | None:
    best, other = contrast.best, contrast.other
    if contrast.takes_more_now(other):
        return _wins_too_soon(contrast, wanted)
    kept, (third, exposed) = contrast.kept_card_wins(other), contrast.later_winner(other)
    if now := contrast.takes_more_now(best):
        if wanted > 0 and (chance := best.shows("now", POSSIBLE)) and (kept or exposed):
            late = said("wins_too_late", other.shows(f"one too many {best.move}", POSSIBLE))
            takes = said("take_while_wanted", now, best.shows("now", LIKELY))
            return Idea.TAKE_IT, (takes or said("win_while_wanted", now, chance)) + late
        return (Idea.SHED_DANGER, said("risk_it_now", now, kept)) if kept else _way_out(contrast, third)
    if other.move == JESTER:
        over = contrast.more(other, "over", by=0.05)
        return _way_out(contrast, third) or (Idea.SAVE_JESTER, said("jester_later", kept) or said("jester_kept", over))
    if kept and _DIRECT * gap_of(kept) >= gap_of(exposed):
        cards = card_of(best), card_of(other)
        kind = "shed_free" if not any(map(contrast.can_take, cards)) else "shed"
        return Idea.SHED_DANGER, said("shed_winning" if all(map(contrast.is_sure, cards)) else kind, kept)
    if third and other.shows("now", LIKELY):
        return Idea.SAVE_WINNER, _can_wait(contrast)
    suit = card_of(best).suit
    if third and _is_last_of_suit(contrast) and third.suit not in (None, contrast.view.trump, card_of(other).suit):
        return Idea.GO_VOID, said("void_to_throw", exposed, suit=suit, card=third)
    in_suit = contrast.more(other, f"later in {suit}") if suit and suit != card_of(other).suit else ()
    if in_suit and _DIRECT * gap_of(in_suit) >= gap_of(exposed):
        return Idea.SHED_DANGER, said("shed_suit", in_suit, suit=suit)
    return _way_out(contrast, third)


def _wins_too_soon(contrast: Contrast, wanted: int) -> Cause | None:
    best, other, now = contrast.best, contrast.other, contrast.takes_more_now(contrast.other)
    late = said("wins_too_late", other.shows(f"one too many {best.move}", POSSIBLE))
    if loses := best.shows("now", UNLIKELY):
        kind = "duck_sure" if contrast.is_sure(card_of(other)) else "duck"
        winners, wins = winners_among(wanted_winners(contrast.view, contrast.kept), best, "later", wanted)
        if wanted > 0 and len(winners) == wanted:
            return Idea.COUNT_WINNERS, said("winners_to_come", now, loses, wins, cards=spaced(winners)) + late
        return Idea.DUCK, said(kind, now, loses) + said("enough_to_come", best.shows("under", UNLIKELY)) * (wanted > 0)
    if wanted > 0 and (waits := best.shows(f"later {other.move}", LIKELY)):
        return Idea.WIN_CHEAPLY, said("try_cheaply", now, waits, best.shows("now", POSSIBLE)) + late
    return None, said("easier_to_beat", now)


def _way_out(contrast: Contrast, third: Card | None) -> Cause | None:
    if not third:
        return None
    exposed, loses = contrast.more(contrast.other, f"later {third}"), contrast.best.shows
    if third == WIZARD and WIZARD in contrast.unseen:
        idea = Idea.SAVE_JESTER if contrast.other.move == JESTER else Idea.KEEP_EXIT
        return idea, said("wait_for_wizard", exposed, loses(f"later {contrast.other.move}", UNLIKELY))
    if contrast.other.move == JESTER:
        return Idea.SAVE_JESTER, said("jester_guards", exposed, card=third)
    if card_of(contrast.other).rank >= third.rank:
        return None
    return Idea.KEEP_EXIT, said("way_out", exposed, loses(f"later {contrast.other.move}", UNLIKELY), card=third)


def _too_few(contrast: Contrast) -> Cause | None:
    best, other, view = contrast.best, contrast.other, contrast.view
    kept, (third, helped) = contrast.kept_card_wins(best), contrast.later_winner(best)
    if (now := contrast.takes_more_now(best)) and (chance := best.shows("now", POSSIBLE)):
        fades = contrast.more(best, "now", f"later {best.move}", by=0.15)
        if fades and not view.trick.cards:
            return Idea.TAKE_IT, said("cash", fades, now, chance)
        kind = "take_likelier" if contrast.can_take(card_of(other)) else "take_only"
        return Idea.TAKE_IT, said(kind, now, chance) + said("fades", fades)
    is_cheap = best.shows("now", LIKELY)
    if is_cheap and kept:
        return Idea.WIN_CHEAPLY, said("enough" if contrast.is_sure(card_of(best)) else "should_do", is_cheap, kept)
    if contrast.takes_more_now(other):
        if ripens := contrast.more(best, f"later {other.move}", "now", by=0.15):
            return Idea.SAVE_WINNER, said("ripens", ripens)
        if waits := _can_wait(contrast):
            return Idea.SAVE_WINNER, waits + said("wins_if_early", contrast.more(best, "now", f"later {best.move}"))
    if kept and _DIRECT * gap_of(kept) >= gap_of(helped):
        is_lost = not any(map(contrast.can_take, (card_of(best), card_of(other))))
        return Idea.KEEP_WINNERS, said("give_up_free" if is_lost else "give_up", kept)
    if not third or is_cheap:
        return (Idea.SAVE_WINNER, _can_wait(contrast)) if other.shows("now", LIKELY) else None
    if other.move == JESTER:
        return Idea.SAVE_JESTER, said("jester_waits", helped, card=third)
    if view.trump and third.suit == view.trump != card_of(best).suit and _is_last_of_suit(contrast):
        return Idea.GO_VOID, said("void_to_trump", helped, suit=card_of(best).suit, card=third)
    more_to_come = Estimate.of(best.tricks - best.deals("now") - other.tricks + other.deals("now"))
    if more_to_come.mean < max(_MORE_TO_COME, 2.5 * more_to_come.error):
        return None  # the third card only wins in another's place
    is_guard = third.suit is not None and third.suit == card_of(other).suit and third.rank > card_of(other).rank
    return Idea.KEEP_WINNERS, said("guards" if is_guard else "helps", helped, card=third)


def _can_wait(contrast: Contrast) -> list[Clause]:
    """Says that the other card can wait, if it would win now and is about as likely to win later."""
    event, best = f"later {contrast.other.move}", contrast.best
    return said("can_wait", best.shows(event, LIKELY)) * (best.share(event) > contrast.other.share("now") - 0.15)


def _is_last_of_suit(contrast: Contrast) -> bool:
    suit = card_of(contrast.best).suit
    return suit is not None and all(card.suit != suit for card in contrast.kept)
