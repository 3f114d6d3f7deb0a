"""The detectors of the special cards' ideas. Where none of them applies, plain Wizard's do."""

from wizard_game.coach.causes.calls import too_high_or_low
from wizard_game.coach.causes.contrast import Cause, Contrast, card_of
from wizard_game.coach.causes.wizard import wizard_cause
from wizard_game.coach.clauses import Clause, said
from wizard_game.coach.ideas import Idea
from wizard_game.coach.samples import Sample
from wizard_game.core.cards import Card
from wizard_game.games.wizard.special.bomb import BOMB
from wizard_game.games.wizard.special.card import SpecialCard
from wizard_game.games.wizard.special.cloud import CLOUD, ChangeBid
from wizard_game.games.wizard.special.declaring import Declare
from wizard_game.games.wizard.special.dragon import DRAGON
from wizard_game.games.wizard.special.fairy import FAIRY
from wizard_game.games.wizard.special.juggler import JUGGLER, Pass
from wizard_game.games.wizard.special.witch import WITCH, Swap
from wizard_game.games.wizard.special_view import SpecialView


def special_cause(contrast: Contrast) -> Cause | None:
    view, best = contrast.view, contrast.best.move
    assert isinstance(view, SpecialView)
    if view.decision is ChangeBid:
        cause = too_high_or_low(contrast)
        to_come = said("tricks_to_come", tenths=round(10 * contrast.best.tricks.mean()))
        return cause and (Idea.CHANGE_BID, to_come * bool(view.hand) + cause[1])
    if isinstance(best, Declare):
        return _declaration_cause(contrast, view)
    if isinstance(best, Pass | Swap):
        return _exchange_cause(contrast)
    if not isinstance(best, Card):
        return wizard_cause(contrast)
    detectors = (_bomb_cause, _cloud_cause, _fairy_cause, _second_chance, _choice_kept)
    return next(filter(None, (detect(contrast, view) for detect in detectors)), None) or wizard_cause(contrast)


def _now(contrast: Contrast) -> list[Clause]:
    return contrast.who_takes_more(contrast.best) or contrast.who_takes_more(contrast.other)


def _counts_as(view: SpecialView, sample: Sample, card: SpecialCard) -> bool:
    """The card itself, or the Vampire as its copy."""
    return any(card.place_in(trick) == len(view.trick.cards) for trick in view.tricks_after(card_of(sample)))


def _played_as(contrast: Contrast, view: SpecialView, card: SpecialCard) -> Sample | None:
    return next((sample for sample in (contrast.best, contrast.other) if _counts_as(view, sample, card)), None)


def _declaration_cause(contrast: Contrast, view: SpecialView) -> Cause | None:
    takes, loses = (contrast.more(sample, "now") for sample in (contrast.best, contrast.other))
    if not (now := said("declare_to_win", takes) or said("declare_to_lose", loses)):
        return None
    if _cloud_counts(view):
        return Idea.MIND_THE_CLOUD, said("cloud_shifts", n=view.tricks_wanted(view.seat)) + now
    return Idea.DECLARE, now + contrast.straying()


def _exchange_cause(contrast: Contrast) -> Cause | None:
    """Sets the cards that the two moves leave in the hand against each other."""
    best, other = contrast.best.move, contrast.other.move
    assert isinstance(best, Pass | Swap) and isinstance(other, Pass | Swap)
    pairs = [(other.from_hand, best.from_hand)]
    if isinstance(best, Swap) and isinstance(other, Swap):
        pairs.insert(0, (best.taken, other.taken))
    more = contrast.other if contrast.strays_over else contrast.best
    cards = (pair[::-1] if contrast.strays_over else pair for pair in pairs if pair[0] != pair[1])
    kind = "in_hand_unwanted" if contrast.strays_over else "in_hand_wanted"
    held = (said(kind, contrast.more(more, f"with {a}", f"with {b}"), card=a, loser=b) for a, b in cards)
    clauses = next(filter(None, held), []) + contrast.straying()
    return (Idea.PASS_WELL if isinstance(best, Pass) else Idea.SWAP_WELL, clauses) if clauses else None


def _bomb_cause(contrast: Contrast, view: SpecialView) -> Cause | None:
    if view.trick.is_void:
        keeper = contrast.other if contrast.strays_over else contrast.best
        kept = said("shed" if contrast.strays_over else "give_up", contrast.kept_card_wins(keeper))
        return (Idea.TIME_THE_BOMB, said("bombed") + kept) if kept else None
    bomb = _played_as(contrast, view, BOMB)
    if bomb is contrast.best and (now := contrast.takes_more_now(contrast.other)):
        return Idea.TIME_THE_BOMB, said("bomb_voids", now) + contrast.straying()
    if bomb is contrast.other and contrast.strays_over and (straying := contrast.straying()):
        return Idea.TIME_THE_BOMB, said("bomb_escapes") + straying
    return None


def _cloud_counts(view: SpecialView) -> bool:
    is_lying = CLOUD.place_in(view.trick) is not None and not view.trick.is_void
    return is_lying and (view.tricks_wanted(view.seat) or 0) >= 0


def _cloud_cause(contrast: Contrast, view: SpecialView) -> Cause | None:
    """The cause where the Cloud's change of bid decides.

    A seat that needs one trick must not take it, and one on target may.
    """
    need, is_lying = view.tricks_wanted(view.seat), _cloud_counts(view)
    cloud = None if view.trick.is_void else _played_as(contrast, view, CLOUD)
    for sample, fitting_need in ((contrast.best, 0), (contrast.other, 1)):
        if need == fitting_need and (is_lying or cloud is sample) and (now := contrast.who_takes_more(sample)):
            return Idea.MIND_THE_CLOUD, said("cloud_shifts", n=need) + now
    return None


def _fairy_cause(contrast: Contrast, view: SpecialView) -> Cause | None:
    for card, partner in ((FAIRY, DRAGON), (DRAGON, FAIRY)):
        if not (sample := _played_as(contrast, view, card)):
            continue
        if partner in view.trick.faces and not view.trick.is_void and (now := _now(contrast)):
            return Idea.DRAGON_AND_FAIRY, said("fairy_tames") + now
        if card == FAIRY and partner in contrast.unseen and sample is contrast.best and contrast.strays_over:
            kept = said("shed", contrast.kept_card_wins(contrast.other))
            return (Idea.DRAGON_AND_FAIRY, said("still_unseen", card=DRAGON) + kept) if kept else None
        if card == DRAGON and partner in contrast.unseen and sample is contrast.other:
            ripens = said("ripens", contrast.more(contrast.best, f"later {sample.move}", "now", by=0.15))
            return (Idea.DRAGON_AND_FAIRY, said("still_unseen", card=FAIRY) + ripens) if ripens else None
    return None


def _second_chance(contrast: Contrast, view: SpecialView) -> Cause | None:
    """The cause where the Witch or the Juggler is played for what follows its trick."""
    if len(view.hand) < 2 or _now(contrast) or not (straying := contrast.straying()):
        return None
    if _counts_as(view, contrast.best, WITCH):
        return Idea.SWAP_WELL, said("witch_swaps") + straying
    return (Idea.PASS_WELL, said("juggler_passes") + straying) if _counts_as(view, contrast.best, JUGGLER) else None


def _choice_kept(contrast: Contrast, view: SpecialView) -> Cause | None:
    spent, played = (view.faces_of(card_of(sample)) for sample in (contrast.other, contrast.best))
    if len(spent) < 2 or len(played) != 1 or _counts_as(view, contrast.other, CLOUD):
        return None
    if contrast.takes_more_now(contrast.best) or not (straying := contrast.straying()):
        return None
    return Idea.KEEP_THE_CHOICE, said("keeps_choice") + straying
