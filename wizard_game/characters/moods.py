"""The expression on each portrait."""

from enum import StrEnum
from itertools import takewhile

from wizard_game.characters.public import seen_by_all
from wizard_game.characters.turning_points import (
    Fate,
    awaits_cloud,
    fates_by_last_trick,
    last_seal_moved,
    new_leader,
)
from wizard_game.core.events import RoundScored
from wizard_game.core.view import View
from wizard_game.games.extreme.moves import BlackWizardTaken, Predicted, SealMoved
from wizard_game.games.extreme.seals import Seal, Transfer
from wizard_game.games.extreme.view import ExtremeView
from wizard_game.games.wizard.special.bomb import BOMB
from wizard_game.games.wizard.special.cloud import CLOUD
from wizard_game.games.wizard.special.dragon import DRAGON
from wizard_game.games.wizard.special.fairy import FAIRY
from wizard_game.games.wizard.view import WizardView


class Mood(StrEnum):
    RESTING = "resting"
    THINKING = "thinking"
    PLEASED = "pleased"
    STUNG = "stung"
    TRIUMPHANT = "triumphant"


def moods_at(view: View) -> tuple[Mood, ...]:
    """Each seat's mood.

    By seat. A reaction outranks thinking, or a trick's taker, who leads next, would never show one.
    """
    reactions = _reactions(seen_by_all(view))
    return tuple(
        reactions.get(seat, Mood.THINKING if seat == view.to_move else Mood.RESTING) for seat in range(view.players)
    )


def _reactions(view: View) -> dict[int, Mood]:
    if isinstance(view.log[-1], RoundScored):
        return _to_the_end(view) if view.finished else _to_the_score(view)
    if view.trick.cards:
        return {}
    if not view.tricks:
        return _to_a_prediction(view)
    if isinstance(view, ExtremeView):
        moods = _to_a_trick_for_seals(view)
    else:
        assert isinstance(view, WizardView)
        moods = _to_a_trick_for_bids(view)
    for seat, fate in fates_by_last_trick(view).items():
        if fate is not Fate.MADE:
            moods[seat] = Mood.STUNG
        elif len(view.tricks) == view.hand_size > 1:
            moods[seat] = Mood.TRIUMPHANT
    return moods


def _to_the_end(view: View) -> dict[int, Mood]:
    places = view.rules.places(view.results)
    by_place = {max(places): Mood.STUNG, 1: Mood.TRIUMPHANT}
    return {seat: by_place[place] for seat, place in enumerate(places) if place in by_place}


def _to_the_score(view: View) -> dict[int, Mood]:
    """The seats' moods on a round's scores. A miss stings only if somebody did better."""
    result, moods = view.results[-1], {}
    points = [view.rules.point_sign * score for score in result.scores]
    for seat, perfect in enumerate(result.perfect):
        if perfect or points[seat] < max(points):
            moods[seat] = Mood.PLEASED if perfect else Mood.STUNG
    if (leader := new_leader(view)) is not None:
        moods[leader] = Mood.TRIUMPHANT
    return moods


def _to_a_prediction(view: View) -> dict[int, Mood]:
    if isinstance(last := view.log[-1], BlackWizardTaken):
        return {last.seat: Mood.PLEASED}
    moods: dict[int, Mood] = {}
    events = view.log[:-1] if isinstance(last, Predicted) else view.log
    for event in takewhile(lambda event: isinstance(event, SealMoved), reversed(events)):
        match event:
            case SealMoved(Transfer(_, int(victim), int(robber))):
                moods |= {victim: Mood.STUNG, robber: Mood.PLEASED}
    return moods


def _to_a_trick_for_seals(view: ExtremeView) -> dict[int, Mood]:
    trick, moved = view.tricks[-1], last_seal_moved(view)
    if moved and moved.seal is Seal.BLACK:
        gloating = {} if view.black_wizard is None else {view.black_wizard: Mood.PLEASED}
        return {trick.winner: Mood.STUNG, **gloating}
    return {trick.winner: Mood.PLEASED} if moved or view.seals.fitting(trick) else {}


def _to_a_trick_for_bids(view: WizardView) -> dict[int, Mood]:
    trick, won = view.tricks[-1], view.tricks_won

    def denied(seat: int) -> Mood:
        bid = view.bids[seat]
        return Mood.STUNG if bid is None or won[seat] < bid else Mood.PLEASED

    if (bomb := BOMB.place_in(trick)) is not None:
        return {trick.seats[bomb]: Mood.PLEASED, trick.winner: denied(trick.winner)}
    taker, bid, moods = trick.winner, view.bids[trick.winner], {}
    if bid is not None and not awaits_cloud(view):
        moods[taker] = Mood.PLEASED if won[taker] <= bid else Mood.STUNG
    elif CLOUD.place_in(trick) is not None:
        moods[taker] = Mood.STUNG
    if FAIRY in trick.faces and (dragon := DRAGON.place_in(trick)) is not None:
        moods[trick.seats[dragon]] = denied(trick.seats[dragon])
        if moods.get(taker) is not Mood.STUNG:
            moods[taker] = Mood.TRIUMPHANT
    return moods
